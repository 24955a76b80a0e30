package coach

import (
	"slices"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// A sign is a weakness that a line leaves with the side that starts it.
type sign struct {
	degree  int // 0 if there is none
	plies   int // the half-moves that show it, the first included
	targets []chess.Piece
}

// A weakness is what makes a move bad when it loses no material.
type weakness struct {
	motif Motif
	find  func(l ledger, score robot.Score) sign
}

// weaknesses are in the order in which they are told: the surest cause first.
var weaknesses = [...]weakness{
	{AllowsPerpetual, perpetualSuffered}, {PassedPawn, passedPawn}, {LosesCastling, castlingLost}, {KingShelter, shelterLost},
	{KingAttack, kingAttacked}, {KingInvades, kingInvades}, {WeakPawns, pawnsWeakened}, {BadTrade, trade}, {LosesTime, timeLost},
}

// quiet explains a move by a weakness that the better move does not leave.
func (c comparison) quiet() []Reason {
	if draw := perpetual(c.better, 0, c.Best.Score); draw.degree > 0 && c.Played.Score < 0 {
		return []Reason{{Motif: MissesPerpetual, Moves: c.better.moves[:draw.plies:draw.plies]}}
	}
	for _, w := range weaknesses {
		if s := w.find(c.played, c.Played.Score); s.degree > 0 && w.find(c.better, c.Best.Score).degree == 0 {
			return []Reason{{Motif: w.motif, Moves: c.played.moves[1:s.plies:s.plies], Targets: s.targets}}
		}
	}
	return nil
}

func (l ledger) side() chess.Color { return l.positions[0].Turn() }

// after returns the first calm position from so many half-moves on, and its index.
func (l ledger) after(plies int) (chess.Position, int) {
	i := l.nextCalm(plies)
	return l.positions[i], i
}

// first returns how many half-moves it takes for something to hold, or 0 if it does not within so many.
func (l ledger) first(within int, holds func(chess.Position) bool) int {
	return 1 + slices.IndexFunc(l.positions[1:min(within+1, len(l.positions))], holds)
}

func perpetualSuffered(l ledger, score robot.Score) sign { return perpetual(l, 1, score) }

// perpetual finds a draw by checks that start with move i, or with the same side's next.
func perpetual(l ledger, i int, score robot.Score) sign {
	const checks = 3
	for start := i; start <= i+2 && score == 0; start += 2 {
		n := 0
		for start+2*n < len(l.moves) && l.positions[start+2*n+1].InCheck() {
			n++
		}
		if n >= checks && start+2*n >= len(l.moves) {
			return sign{degree: 1, plies: start + 2*checks - 1}
		}
	}
	return sign{}
}

// passedPawn finds an opposing pawn that becomes passed, or a passed pawn that gets far.
func passedPawn(l ledger, _ robot.Score) sign {
	const far = 6
	opponent := l.side().Other()
	furthest := func(pos chess.Position) (rank int) {
		for _, s := range pawns(pos, opponent) {
			if passed(pos, s) {
				rank = max(rank, rankFor(opponent, s))
			}
		}
		return rank
	}
	start := furthest(l.positions[0])
	goal := max(far, start+1)
	plies := l.first(soon, func(pos chess.Position) bool { return furthest(pos) >= goal })
	if early, i := l.after(3); start == 0 && furthest(early) > 0 && furthest(l.positions[l.nextCalm(soon)]) > 0 {
		plies = l.first(i, func(pos chess.Position) bool { return furthest(pos) > 0 })
	}
	if plies == 0 {
		return sign{}
	}
	return sign{1, plies, []chess.Piece{{Role: chess.Pawn, Color: opponent}}}
}

// passed reports whether no opposing pawn can stop the one on a square.
func passed(pos chess.Position, s chess.Square) bool {
	side := pos.PieceAt(s).Color
	return !slices.ContainsFunc(pawns(pos, side.Other()), func(other chess.Square) bool {
		return filesApart(s, other) <= 1 && rankFor(side, other) > rankFor(side, s)
	})
}

func filesApart(a, b chess.Square) int { return max(a.File()-b.File(), b.File()-a.File()) }

// castlingLost finds a king that could still castle, and steps away while the opposing queen is there.
func castlingLost(l ledger, _ robot.Score) sign {
	side, letters := l.side(), "KQABCDEFGH"
	if side == chess.Black {
		letters = strings.ToLower(letters)
	}
	if rights := strings.Fields(l.positions[0].FEN())[2]; !strings.ContainsAny(rights, letters) {
		return sign{}
	}
	for i := 0; i < min(5, len(l.moves)); i += 2 {
		if pos, m := l.positions[i], l.moves[i]; m.From == pos.King(side) {
			if pos.IsCastling(m) || !has(pos, side.Other(), chess.Queen) {
				break
			}
			return sign{degree: 1, plies: i + 1}
		}
	}
	return sign{}
}

func has(pos chess.Position, side chess.Color, role chess.Role) bool {
	for s := range chess.NoSquare {
		if pos.PieceAt(s) == (chess.Piece{Role: role, Color: side}) {
			return true
		}
	}
	return false
}

// shelterLost finds a pawn that leaves its place before a castled king, or is taken
// there, while the opposing queen is there.
func shelterLost(l ledger, _ robot.Score) sign {
	side := l.side()
	king := l.positions[0].King(side)
	shelter := func(pos chess.Position) (count int) {
		for _, s := range pawns(pos, side) {
			if filesApart(s, king) <= 1 && rankFor(side, s) <= 3 {
				count++
			}
		}
		return count
	}
	start := shelter(l.positions[0])
	end, i := l.after(3)
	if central := king.File() == 3 || king.File() == 4; central || rankFor(side, king) > 2 || shelter(end) >= start || !has(end, side.Other(), chess.Queen) {
		return sign{}
	}
	return sign{degree: 1, plies: max(l.first(i, func(pos chess.Position) bool { return shelter(pos) < start }), min(2, len(l.moves)))}
}

// kingAttacked finds a king that the opposing pieces start checking.
func kingAttacked(l ledger, _ robot.Score) sign {
	checks := 0
	for i := 2; i < min(soon+1, len(l.positions)); i += 2 {
		if !l.positions[i].InCheck() || l.positions[i].PieceAt(l.moves[i-1].To).Role == chess.Pawn {
			continue
		}
		if checks++; checks == 2 && (has(l.positions[i], l.side().Other(), chess.Queen) || has(l.positions[i], l.side().Other(), chess.Rook)) {
			return sign{degree: 1, plies: i}
		}
	}
	return sign{}
}

// kingInvades finds an opposing king that walks into the other half of the board.
func kingInvades(l ledger, _ robot.Score) sign {
	opponent := l.side().Other()
	goal := max(5, rankFor(opponent, l.positions[0].King(opponent))+1)
	plies := l.first(soon, func(pos chess.Position) bool { return rankFor(opponent, pos.King(opponent)) >= goal })
	if plies == 0 || has(l.positions[plies], l.side(), chess.Queen) || l.positions[plies-1].InCheck() || len(pawns(l.positions[plies], l.side())) == 0 {
		return sign{}
	}
	return sign{degree: 1, plies: plies}
}

// pawnsWeakened finds pawns that are left doubled.
func pawnsWeakened(l ledger, _ robot.Score) sign {
	doubled := func(pos chess.Position) int {
		var files []int
		for _, s := range pawns(pos, l.side()) {
			files = append(files, s.File())
		}
		slices.Sort(files)
		return len(files) - len(slices.Compact(files))
	}
	start := doubled(l.positions[0])
	if end, i := l.after(3); doubled(end) > start && doubled(l.positions[l.nextCalm(soon)]) > start {
		return sign{degree: 1, plies: l.first(i, func(pos chess.Position) bool { return doubled(pos) > start })}
	}
	return sign{}
}

// trade finds two pieces of equal worth that are traded at once.
func trade(l ledger, _ robot.Score) sign {
	for i := 0; i <= 1 && i+1 < len(l.moves); i++ {
		taken, takenBack := l.positions[i].Captured(l.moves[i]), l.positions[i+1].Captured(l.moves[i+1])
		if taken.Role > chess.Pawn && value(taken) == value(takenBack) && l.moves[i].To == l.moves[i+1].To {
			if i == 0 {
				taken, takenBack = takenBack, taken
			}
			return sign{1, i + 2, []chess.Piece{taken, takenBack}}
		}
	}
	return sign{}
}

// timeLost finds a piece that the answer attacks, and that has to move away.
func timeLost(l ledger, _ robot.Score) sign {
	if len(l.moves) < 3 || l.balance[3] != l.balance[1] {
		return sign{}
	}
	pos, s := l.positions[2], l.moves[2].From
	if pos.InCheck() || !slices.Contains(threatened(pos, l.moves[1].To), s) {
		return sign{}
	}
	return sign{1, 3, pieces(pos, s)}
}
