package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// A combination is a line that wins material for the side that starts it, the
// attacker. Move i is played in position i.
type combination struct {
	moves     []chess.Move
	positions []chess.Position
	attacker  chess.Color
}

// newCombination cuts a line after the attacker's last capture or promotion.
func newCombination(pos chess.Position, line []chess.Move) combination {
	c := combination{positions: []chess.Position{pos}, attacker: pos.Turn()}
	for i, m := range line {
		if i%2 == 0 && material.Taken(pos, m) > 0 {
			c.moves = line[: i+1 : i+1]
		}
		pos, _ = pos.Play(m)
		c.positions = append(c.positions, pos)
	}
	return c
}

// hangs explains a first move that simply takes a piece.
func (c combination) hangs() []Reason {
	pos, m := c.positions[0], c.moves[0]
	reasons := []Reason{{Motif: Hangs, Moves: c.moves, Targets: []chess.Piece{pos.Captured(m)}}}
	if targets := pinnedGuard(c.positions[1], m.To); targets != nil {
		reasons = append(reasons, Reason{Motif: Pin, Moves: c.moves, Targets: targets})
	}
	return reasons
}

// A pattern returns the targets of a motif if the attacker's move i starts it,
// and the line goes on to profit by it.
type pattern func(c combination, i int) []chess.Piece

// reasons lists the motifs of the combination in the order that they are played.
func (c combination) reasons() (found []Reason) {
	patterns := []pattern{
		Fork: combination.fork, Pin: combination.pin, Skewer: combination.skewer, DiscoveredAttack: combination.discovery,
		RemovesDefender: combination.removal, TrappedPiece: combination.trap, Promotion: combination.promotion,
	}
	for i := 0; i < len(c.moves); i += 2 {
		for motif := Fork; motif <= Promotion; motif++ {
			// A pinned or forked piece has nowhere to go either.
			if slices.ContainsFunc(found, func(r Reason) bool { return r.Motif == motif }) || motif == TrappedPiece && found != nil {
				continue
			}
			if targets := patterns[motif](c, i); targets != nil {
				found = append(found, Reason{Motif: motif, Moves: c.moves, Targets: targets})
			}
		}
	}
	if found == nil {
		return []Reason{{Motif: LosesMaterial, Moves: c.moves}}
	}
	return found
}

// takes reports whether, after its move i, the attacker soon takes the piece that
// is then on target: with the piece on from, or with any if that is NoSquare.
func (c combination) takes(i int, from, target chess.Square) bool {
	for j := i + 2; j <= i+4 && j < len(c.moves); j += 2 {
		if answer := c.moves[j-1]; answer.From == target || answer.To == from {
			return false
		}
		if m := c.moves[j]; m.To == target {
			return from == chess.NoSquare || m.From == from
		}
	}
	return false
}

// answer returns the defence to move i, and the attacker's next move.
func (c combination) answer(i int) (defence, next chess.Move, ok bool) {
	if i+2 >= len(c.moves) {
		return defence, next, false
	}
	return c.moves[i+1], c.moves[i+2], true
}

// sellsItself reports whether the piece on a square answers move i by taking a
// lesser one, and is taken back.
func (c combination) sellsItself(i int, s chess.Square) bool {
	defence, next, ok := c.answer(i)
	pos := c.positions[i+1]
	return ok && defence.From == s && next.To == defence.To && worth(pos, s) > worth(pos, defence.To)
}

func (c combination) fork(i int) []chess.Piece {
	pos, from := c.positions[i+1], c.moves[i].To
	targets := threatened(pos, from)
	for _, prize := range targets {
		if len(targets) > 1 && (c.takes(i, from, prize) || c.sellsItself(i, prize)) {
			if prize == targets[0] {
				prize = targets[1]
			}
			return pieces(pos, targets[0], prize)
		}
	}
	return nil
}

func (c combination) pin(i int) []chess.Piece {
	pos, moved := c.positions[i+1], c.moves[i].To
	defence, next, ok := c.answer(i)
	for _, a := range alignments(pos, c.attacker) {
		pinned := pos.PieceAt(a.front).Color != c.attacker && worth(pos, a.back) > worth(pos, a.front) && atRisk(pos, a.slider, a.back)
		if !ok || !pinned || !attacks(pos, moved, a.front) {
			continue
		}
		exposes := defence.From == a.front && next.From == a.slider && next.To == a.back
		if exposes || pos.PieceAt(a.front).Role != chess.Pawn && (c.takes(i, chess.NoSquare, a.front) || c.sellsItself(i, a.front)) {
			return pieces(pos, a.front, a.back)
		}
	}
	return nil
}

func (c combination) skewer(i int) []chess.Piece {
	pos := c.positions[i+1]
	defence, _, ok := c.answer(i)
	for _, a := range alignments(pos, c.attacker) {
		if ok && a.slider == c.moves[i].To && worth(pos, a.front) >= worth(pos, a.back) && pos.PieceAt(a.back).Role != chess.Pawn &&
			atRisk(pos, a.slider, a.front) && defence.From == a.front && c.takes(i, a.slider, a.back) {
			return pieces(pos, a.front, a.back)
		}
	}
	return nil
}

func (c combination) discovery(i int) []chess.Piece {
	pos, m := c.positions[i+1], c.moves[i]
	defence, next, ok := c.answer(i)
	for _, a := range alignments(c.positions[i], c.attacker) {
		if a.front != m.From || !attacks(pos, a.slider, a.back) || !slices.Contains(threatened(pos, a.slider), a.back) {
			continue
		}
		// While the defence sees to the piece uncovered, the one that moved does the damage.
		distracts := pos.PieceAt(a.back).Role == chess.King || ok && defence.From == a.back
		strikes := material.Taken(c.positions[i], m) > 1 || ok && next.From == m.To && material.Taken(c.positions[i+2], next) > 1
		if c.takes(i, a.slider, a.back) || c.sellsItself(i, a.back) || distracts && strikes {
			return pieces(pos, a.back)
		}
	}
	return nil
}

// removal finds a piece that was attacked and guarded, and falls once its guard
// has been taken, or drawn away by a capture or a check.
func (c combination) removal(i int) []chess.Piece {
	pos, m := c.positions[i], c.moves[i]
	defence, next, ok := c.answer(i)
	if !ok || next.To == m.To || next.To == defence.To || next.From == m.To || worth(pos, next.To) < 3 || !attacks(pos, next.From, next.To) {
		return nil
	}
	guards := pos.Attackers(next.To, c.attacker.Other())
	drawnAway := slices.Contains(guards, defence.From) && (defence.To == m.To || c.positions[i+1].InCheck()) && !attacks(c.positions[i+2], defence.To, next.To)
	if (slices.Contains(guards, m.To) || drawnAway) && material.Exchange(c.positions[i+2], next) > max(0, material.Exchange(pos, next)) {
		return pieces(pos, next.To)
	}
	return nil
}

func (c combination) trap(i int) []chess.Piece {
	pos := c.positions[i+1]
	for _, s := range threatened(pos, c.moves[i].To) {
		if !pos.InCheck() && (c.takes(i, chess.NoSquare, s) || c.sellsItself(i, s)) && cornered(pos, s) {
			return pieces(pos, s)
		}
	}
	return nil
}

func (c combination) promotion(i int) []chess.Piece {
	if c.moves[i].Promotion == chess.NoRole {
		return nil
	}
	return pieces(c.positions[i], c.moves[i].From)
}
