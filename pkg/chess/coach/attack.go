package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// This file has the patterns that attack a piece; defender.go, those that undo its defence.

// hangs finds a first move that simply takes a piece.
func (c combination) hangs(i int) *finding {
	pos, m := c.positions[0], c.moves[0]
	victim := pos.Captured(m)
	if i > 0 || c.mates || victim.Role == chess.NoRole {
		return nil
	}
	// A pawn that falls along the way is not what hangs.
	if won := material.Exchange(pos, m) - c.owed; won <= 0 || won == 1 && c.points > 2 {
		return nil
	}
	return &finding{[]chess.Piece{victim}, material.Points(victim.Role)}
}

// fork finds a piece that attacks two at once, of which one falls.
func (c combination) fork(i int) *finding {
	pos, from := c.positions[i+1], c.moves[i].To
	targets := threatened(pos, from)
	for _, s := range targets {
		if len(targets) > 1 && (c.takes(i, from, s) || c.desperado(i, s)) {
			other := s
			if s == targets[0] {
				other = targets[1]
			}
			return &finding{pieces(pos, targets[0], other), worth(pos, s)}
		}
	}
	return nil
}

// pin finds a piece that is attacked where it is pinned: it falls, or else the one behind it.
func (c combination) pin(i int) *finding {
	pos, moved := c.positions[i+1], c.moves[i].To
	defence, next, ok := c.answer(i)
	for _, a := range pins(pos, c.attacker) {
		switch {
		case !ok || !attacks(pos, moved, a.front):
		case defence.From == a.front && next.From == a.slider && next.To == a.back:
			return &finding{pieces(pos, a.front, a.back), worth(pos, a.back)}
		case pos.PieceAt(a.front).Role != chess.Pawn && c.falls(i, a.front):
			return &finding{pieces(pos, a.front, a.back), worth(pos, a.front)}
		}
	}
	return nil
}

// skewer finds a piece that must step aside, and leaves a lesser one to be taken.
func (c combination) skewer(i int) *finding {
	pos := c.positions[i+1]
	defence, _, ok := c.answer(i)
	for _, a := range alignments(pos, c.attacker) {
		if ok && a.slider == c.moves[i].To && worth(pos, a.front) >= worth(pos, a.back) && pos.PieceAt(a.back).Role != chess.Pawn &&
			atRisk(pos, a.slider, a.front) && defence.From == a.front && c.takes(i, a.slider, a.back) {
			return &finding{pieces(pos, a.front, a.back), worth(pos, a.back)}
		}
	}
	return nil
}

// discovery finds a move that uncovers the attack of the piece behind.
func (c combination) discovery(i int) *finding {
	pos, m := c.positions[i+1], c.moves[i]
	defence, next, ok := c.answer(i)
	for _, a := range alignments(c.positions[i], c.attacker) {
		if a.front != m.From || !attacks(pos, a.slider, a.back) || !slices.Contains(threatened(pos, a.slider), a.back) {
			continue
		}
		if c.takes(i, a.slider, a.back) || c.desperado(i, a.back) {
			return &finding{pieces(pos, a.back), worth(pos, a.back)}
		}
		// While the defence sees to the piece uncovered, the one that moved does the damage.
		check, damage := pos.PieceAt(a.back).Role == chess.King, material.Taken(c.positions[i], m)
		if ok && next.From == m.To {
			damage = max(damage, material.Taken(c.positions[i+2], next))
		}
		if check && c.mates || (check || ok && defence.From == a.back) && damage > 1 {
			return &finding{pieces(pos, a.back), damage}
		}
	}
	return nil
}

func (c combination) doubleCheck(i int) *finding {
	pos := c.positions[i+1]
	if len(checkers(pos)) < 2 {
		return nil
	}
	return &finding{targets: pieces(pos, pos.King(pos.Turn()))}
}

// trap finds an attacked piece that has no safe square, and falls.
func (c combination) trap(i int) *finding {
	pos := c.positions[i+1]
	for _, s := range threatened(pos, c.moves[i].To) {
		if !c.mates && !pos.InCheck() && c.falls(i, s) && cornered(pos, s) {
			return &finding{pieces(pos, s), worth(pos, s)}
		}
	}
	return nil
}

func (c combination) promotion(i int) *finding {
	m := c.moves[i]
	if m.Promotion == chess.NoRole {
		return nil
	}
	return &finding{pieces(c.positions[i], m.From), min(material.Taken(c.positions[i], m), c.points)}
}
