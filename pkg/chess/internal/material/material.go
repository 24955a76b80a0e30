// Package material counts what a move or a line wins, in pawns, as a beginner is
// taught to: 1, 3, 3, 5 and 9.
package material

import "example.com/game/pkg/chess"

// Points returns a piece's worth. The king is worth more than any other.
func Points(r chess.Role) int {
	return [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 100}[r]
}

// Taken returns what a legal move wins at once, by a capture or a promotion.
func Taken(pos chess.Position, m chess.Move) int {
	points := Points(pos.Captured(m).Role)
	if m.Promotion != chess.NoRole {
		points += Points(m.Promotion) - Points(chess.Pawn)
	}
	return points
}

// Exchange returns what a legal move wins once both sides have captured on its
// square for as long as it pays. Unlike the search's estimate, it knows pins.
func Exchange(pos chess.Position, m chess.Move) int {
	after, _ := pos.Play(m)
	var cheapest chess.Move
	for _, reply := range after.LegalMoves() {
		if reply.To == m.To && (cheapest == chess.Move{} || after.PieceAt(reply.From).Role < after.PieceAt(cheapest.From).Role) {
			cheapest = reply
		}
	}
	if cheapest == (chess.Move{}) {
		return Taken(pos, m)
	}
	return Taken(pos, m) - max(0, Exchange(after, cheapest))
}

// Prey returns the capture that wins the most by exchange, and how much: 0 if none wins.
func Prey(pos chess.Position) (capture chess.Move, points int) {
	for _, m := range pos.LegalMoves() {
		if Taken(pos, m) > points {
			if won := Exchange(pos, m); won > points {
				capture, points = m, won
			}
		}
	}
	return capture, points
}

// A gain counts if it is made within reach half-moves and lasts for proof more.
const reach, proof = 7, 4

// Horizon is how many half-moves of a line [Gain] can use.
const Horizon = reach + proof + 1

// Gain returns what the side to move wins for good in a line, and the number of
// half-moves that it takes. Both are 0 if it wins nothing.
func Gain(pos chess.Position, line []chess.Move) (points, plies int) {
	counts := tally(pos, line)
	for i, c := range counts {
		kept := c.points
		for _, later := range counts[i+1:] {
			if later.plies <= c.plies+proof || later == counts[i+1] {
				kept = min(kept, later.points)
			}
		}
		if c.plies <= reach && kept > points {
			points, plies = kept, c.plies
		}
	}
	return points, plies
}

// Balance returns what the side to move has won, or lost, at the [Horizon] of a line.
func Balance(pos chess.Position, line []chess.Move) int {
	counts := tally(pos, line)
	return counts[len(counts)-1].points
}

// A count is the first mover's gain after some half-moves.
type count struct{ points, plies int }

// tally counts the material at each lull of a line, where no exchange is under
// way, as far as the [Horizon].
func tally(pos chess.Position, line []chess.Move) (counts []count) {
	line = line[:min(len(line), Horizon)]
	points, sign := 0, 1
	for i, m := range line {
		next, err := pos.Play(m)
		if err != nil {
			break
		}
		taken := Taken(pos, m)
		if i > 0 && taken == 0 && !pos.InCheck() {
			counts = append(counts, count{points, i})
		}
		points, sign, pos = points+sign*taken, -sign, next
	}
	_, pending := Prey(pos)
	return append(counts, count{points + min(0, sign*pending), len(line)})
}
