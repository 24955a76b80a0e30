package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// Material is counted once a line has gone on for so many half-moves, and again
// for a few more: what is won back by then was never won.
const (
	soon, late = 8, 12
	proof      = 4
)

// A ledger follows the material along a line, for the side that starts it.
type ledger struct {
	moves      []chess.Move
	positions  []chess.Position // before each move, and after the last
	balance    []int            // in each position
	taken      []chess.Piece    // by each move
	owed       chess.Piece      // what that side has just lost to a capture, if anything
	lastSquare chess.Square     // where
}

func newLedger(pos chess.Position, line []chess.Move) ledger {
	l := ledger{positions: replay(pos, line), balance: []int{0}}
	l.moves = line[:len(l.positions)-1]
	for i, m := range l.moves {
		l.balance = append(l.balance, l.balance[i]+(1-2*(i%2))*material.Taken(l.positions[i], m))
		victim := l.positions[i].Captured(m)
		if i > 0 && l.moves[i-1].To == m.To && l.moves[i-1].Promotion != chess.NoRole {
			victim.Role = chess.Pawn // it never got to be more
		}
		l.taken = append(l.taken, victim)
	}
	return l
}

// forgetFirstCapture counts the material from after the first move.
func (l *ledger) forgetFirstCapture() {
	points := l.balance[1]
	for i := 1; i < len(l.balance); i++ {
		l.balance[i] -= points
	}
	l.taken[0] = chess.Piece{}
}

func (l ledger) side() chess.Color { return l.positions[0].Turn() }

// reply returns the ledger of the other side, from the second move on. The line has a first.
func (l ledger) reply() ledger {
	r := ledger{moves: l.moves[1:], positions: l.positions[1:], taken: l.taken[1:], owed: l.taken[0], lastSquare: l.moves[0].To}
	for _, points := range l.balance[1:] {
		r.balance = append(r.balance, -points)
	}
	return r
}

// calm reports whether no exchange is under way in position i. The last one counts as calm.
func (l ledger) calm(i int) bool {
	return i == len(l.moves) || !l.positions[i].InCheck() && material.Taken(l.positions[i], l.moves[i]) == 0
}

// recaptureDue reports whether, in position i, an in-between move (zwischenzug) is only
// delaying the recapture of a piece.
func (l ledger) recaptureDue(i int) bool {
	for j := max(i-1, 1); j <= i && j+2 < len(l.moves); j++ {
		square := l.moves[j-1].To
		if l.taken[j-1].Role > chess.Pawn && l.moves[j].To != square && l.moves[j+1].From != square && l.moves[j+2].To == square {
			return true
		}
	}
	return false
}

// nextCalm returns the first calm position from i on.
func (l ledger) nextCalm(i int) int {
	for i = min(i, len(l.moves)); !l.calm(i); {
		i++
	}
	return i
}

// at returns the balance in a calm position. Where the line stops, a capture may be pending.
func (l ledger) at(i int) int {
	if i < len(l.moves) || i == 0 {
		return l.balance[i]
	}
	capture, pending := material.Prey(l.positions[i])
	switch {
	case i%2 == 1:
		return l.balance[i] - pending
	case capture.To == l.moves[i-1].To: // taking back is sure, a new gain is not
		return l.balance[i] + min(pending, l.balance[i-1]-l.balance[i])
	}
	return l.balance[i]
}

// settled returns the least and the most that the balance is, once so many half-moves have been played.
func (l ledger) settled(plies int) (least, most int) {
	first := l.nextCalm(plies)
	least, most = l.at(first), l.at(first)
	for i := first + 1; i <= min(plies+proof, len(l.moves)-1); i++ {
		if l.calm(i) && !l.recaptureDue(i) {
			least, most = min(least, l.at(i)), max(most, l.at(i))
		}
	}
	return least, most
}

// gain returns what is won for good within so many half-moves, and how many of them win most of it.
func (l ledger) gain(plies int) (points, needed int) {
	// kept[i] is the least balance from move i on, while it is not the turn to take back.
	last := min(plies, len(l.moves))
	kept := make([]int, last+1)
	kept[last], _ = l.settled(plies)
	for i := last - 1; i >= 0; i-- {
		if kept[i] = kept[i+1]; l.calm(i + 1) {
			kept[i] = min(kept[i], l.at(i+1))
		} else if i%2 == 0 {
			kept[i] = min(kept[i], l.balance[i+1])
		}
	}
	wins := func(i int) bool { return material.Taken(l.positions[i], l.moves[i]) > 0 && l.exchange(i) > 0 }
	for i := 0; i < last; i += 2 {
		if wins(i) {
			points = max(points, kept[i])
		}
	}
	for i := 0; i < last && points > 0; i += 2 {
		if wins(i) && 3*kept[i] >= 2*points {
			end := l.exchangeEnd(i)
			return kept[i], end - 1 + end%2
		}
	}
	return 0, 0
}

// exchangeEnd returns the position in which the captures on the square of move i are over.
func (l ledger) exchangeEnd(i int) int {
	end := i + 1
	for end < len(l.moves) && l.moves[end].To == l.moves[i].To {
		end++
	}
	return end
}

// exchange returns what those captures change in the balance.
func (l ledger) exchange(i int) int { return l.balance[l.exchangeEnd(i)] - l.balance[i] }

// spoils returns the pieces that each side has taken by position i, less the even
// trades, the dearest first.
func (l ledger) spoils(i int) (won, lost []chess.Piece) {
	if l.owed.Role != chess.NoRole {
		lost = append(lost, l.owed)
	}
	for j := 0; j < i; j++ {
		switch piece := l.taken[j]; {
		case piece.Role == chess.NoRole:
		case j+2 <= i && l.exchangeEnd(j) == j+2 && value(piece) == value(l.taken[j+1]):
			j++ // an even trade on one square: neither piece may cancel one taken elsewhere
		case j%2 == 0:
			won = append(won, piece)
		default:
			lost = append(lost, piece)
		}
	}
	return without(won, lost), without(lost, won)
}

// without returns some pieces, the dearest first, less one of equal worth for each of
// some others. A knight cancels a knight before it cancels a bishop.
func without(pieces, others []chess.Piece) []chess.Piece {
	pieces = slices.SortedStableFunc(slices.Values(pieces), func(a, b chess.Piece) int { return value(b) - value(a) })
	for _, other := range others {
		i := slices.IndexFunc(pieces, func(piece chess.Piece) bool { return piece.Role == other.Role })
		if i < 0 {
			i = slices.IndexFunc(pieces, func(piece chess.Piece) bool { return value(piece) == value(other) })
		}
		if i >= 0 {
			pieces = slices.Delete(pieces, i, i+1)
		}
	}
	return pieces
}

func value(piece chess.Piece) int { return material.Points(piece.Role) }
