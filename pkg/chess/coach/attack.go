package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// hangs finds a first move that simply takes a piece: nothing can take back, or the
// piece is worth three of its taker.
func (c combination) hangs(i int) *finding {
	pos, m := c.positions[0], c.moves[0]
	victim := pos.Captured(m)
	if recapture := m.To == c.lastCapture && value(victim) <= c.owed; i > 0 || victim.Role == chess.NoRole || recapture || c.incidental(victim) {
		return nil
	}
	defended := slices.ContainsFunc(c.positions[1].LegalMoves(), func(reply chess.Move) bool { return reply.To == m.To })
	switch {
	case c.mates && len(pos.Attackers(m.To, victim.Color)) > 0, // safe to take only because of the mate
		!c.mates && 2*c.points < material.Exchange(pos, m)-c.owed, // mostly won back
		victim.Role == chess.Pawn && c.positions[1].InCheck(),     // the king is the point
		defended && (c.owed > 0 || value(victim) < 3*worth(pos, m.From)):
		return nil
	}
	return &finding{[]chess.Piece{victim}, value(victim)}
}

// fork finds a piece that attacks two at once, of which one falls. On the way to a
// mate, the king is all that matters.
func (c combination) fork(i int) *finding {
	if c.mates {
		return nil
	}
	pos, from := c.positions[i+1], c.moves[i].To
	targets := threatened(pos, from)
	if i == 0 && len(targets) == 1 && c.points <= 2 && pos.InCheck() {
		targets = append(targets, loosePawns(pos, from)...)
	}
	if len(targets) < 2 {
		return nil
	}
	if defence, _, _ := c.answer(i); defence.To == from && c.desperado(i, defence.From) {
		return &finding{pieces(pos, targets[:2]...), worth(pos, defence.From)} // parried only at a high price
	}
	for _, s := range targets {
		// Another piece may do the taking, if it could not before and the fork stands, or
		// if the one that forks takes last.
		isNew := len(c.positions[i].Attackers(s, c.attacker)) == 0
		takesLast := i+4 < len(c.moves) && c.moves[i+4] == chess.Move{From: from, To: s}
		byAnother := c.takes(i, chess.NoSquare, s) && (isNew && c.moves[i+1].To != from || takesLast)
		if c.takes(i, from, s) || c.desperado(i, s) || byAnother {
			other := s
			if s == targets[0] {
				other = targets[1]
			}
			return &finding{pieces(pos, targets[0], other), worth(pos, s)}
		}
	}
	return nil
}

// pin finds a piece that is attacked where it is pinned: it falls, or the one behind it,
// or mate is threatened on its square.
func (c combination) pin(i int) *finding {
	pos, moved := c.positions[i+1], c.moves[i].To
	defence, next, ok := c.answer(i)
	for _, a := range pins(pos, c.attacker) {
		switch {
		case !ok || !attacks(pos, moved, a.front):
		case defence.To == a.slider && defence.From != a.front: // the pin is broken at once
		case defence.From == a.front && next.From == a.slider && next.To == a.back:
			return &finding{pieces(pos, a.front, a.back), worth(pos, a.back)}
		case pos.PieceAt(a.front).Role != chess.Pawn && (c.falls(i, a.front) || c.takenInPlace(i, a)):
			return &finding{pieces(pos, a.front, a.back), worth(pos, a.front)}
		case a.slider != moved && pos.PieceAt(a.back).Role == chess.King && matesOn(pos, a.front):
			return &finding{targets: pieces(pos, a.front, a.back)}
		}
	}
	return nil
}

// skewer finds a piece that must step aside, and leaves a lesser one to be taken.
func (c combination) skewer(i int) *finding {
	pos := c.positions[i+1]
	defence, _, ok := c.answer(i)
	for _, a := range alignments(pos, c.attacker) {
		if ok && !c.mates && a.slider == c.moves[i].To && worth(pos, a.front) >= worth(pos, a.back) && pos.PieceAt(a.back).Role != chess.Pawn &&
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
		if a.front != m.From || a.back == m.To || !attacks(pos, a.slider, a.back) || len(checkers(pos)) > 1 {
			continue
		}
		inDanger, takenAtOnce := slices.Contains(threatened(pos, a.slider), a.back), ok && next.From == a.slider && next.To == a.back
		if inDanger && (c.takes(i, a.slider, a.back) || c.desperado(i, a.back)) || pos.InCheck() && takenAtOnce {
			return &finding{pieces(pos, a.back), worth(pos, a.back)}
		}
		// While the defence sees to the piece uncovered, the one that moved does the damage.
		flees := ok && defence.From == a.back && c.damage(i) > 1
		if pos.PieceAt(a.back).Role == chess.King || inDanger && (flees || c.winsDefendedPawn(i)) {
			return &finding{pieces(pos, a.back), c.damage(i)}
		}
	}
	return c.openedWithCheck(i)
}

// winsDefendedPawn reports whether the whole gain is a pawn that move i takes, though it has a defender.
func (c combination) winsDefendedPawn(i int) bool {
	pos, m := c.positions[i], c.moves[i]
	return c.points == 1 && i == len(c.moves)-1 && pos.Captured(m).Role == chess.Pawn && len(pos.Attackers(m.To, c.attacker.Other())) > 0
}

// openedWithCheck finds a check that uncovers an attack, and so gains the time to carry it out.
func (c combination) openedWithCheck(i int) *finding {
	m := c.moves[i]
	defence, next, ok := c.answer(i)
	if !ok || !c.positions[i+1].InCheck() || next.From == m.To || next.To == m.To || next.To == defence.To || !between(next.From, m.From, next.To) {
		return nil
	}
	victim := c.positions[i+2].Captured(next)
	if victim.Role == chess.NoRole || victim.Role == chess.Pawn && !c.endsInMate(i+2) {
		return nil
	}
	return &finding{[]chess.Piece{victim}, value(victim)}
}

// damage returns the most that the piece of move i takes, there or with its next move.
func (c combination) damage(i int) int {
	points := material.Taken(c.positions[i], c.moves[i])
	if _, next, ok := c.answer(i); ok && next.From == c.moves[i].To {
		points = max(points, material.Taken(c.positions[i+2], next))
	}
	return points
}

func (c combination) doubleCheck(i int) *finding {
	pos := c.positions[i+1]
	if len(checkers(pos)) < 2 {
		return nil
	}
	return &finding{pieces(pos, pos.King(pos.Turn())), c.damage(i)}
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
	if next := c.positions[min(i+2, len(c.positions)-1)]; !occupies(c.attacker, next, m.To) && len(c.won) > 0 {
		return &finding{targets: pieces(c.positions[i], m.From)} // the new piece is taken: the prize is what that costs
	}
	return &finding{pieces(c.positions[i], m.From), min(material.Taken(c.positions[i], m), c.points)}
}
