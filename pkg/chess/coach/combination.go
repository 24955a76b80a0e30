package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// A combination is a line that mates or wins material for the side that starts
// it, the attacker. Move i is played in position i.
type combination struct {
	moves     []chess.Move // up to the mate or the last capture that counts
	positions []chess.Position
	attacker  chess.Color
	mates     bool
	owed      int // what the attacker has just lost to a capture
	points    int // what it wins beyond that
}

func matingCombination(pos chess.Position, line []chess.Move) combination {
	return combination{moves: line, positions: replay(pos, line), attacker: pos.Turn(), mates: true}
}

// winningCombination cuts a line after the attacker's last capture or promotion within some half-moves.
func winningCombination(pos chess.Position, line []chess.Move, plies int) combination {
	c := combination{positions: replay(pos, line[:plies]), attacker: pos.Turn()}
	for i := 0; i < len(c.positions)-1; i += 2 {
		if material.Taken(c.positions[i], line[i]) > 0 {
			c.moves = line[: i+1 : i+1]
		}
	}
	return c
}

// A finding is a motif at work in a combination.
type finding struct {
	targets []chess.Piece
	prize   int // the worth of the piece that it wins; 0 if it only prepares the gain
}

// A pattern finds a motif if the attacker's move i starts it, and the line goes
// on to profit by it.
type pattern struct {
	motif Motif
	find  func(c combination, i int) *finding
}

// patterns are in the order in which motifs that win as much are named.
var patterns = [...]pattern{
	{Hangs, combination.hangs}, {Fork, combination.fork}, {Skewer, combination.skewer}, {DiscoveredAttack, combination.discovery},
	{Pin, combination.pin}, {Pin, combination.pinnedDefender}, {RemovesDefender, combination.removal}, {Deflection, combination.deflection},
	{TrappedPiece, combination.trap}, {Promotion, combination.promotion},
	{DoubleCheck, combination.doubleCheck}, {Attraction, combination.attraction}, {Sacrifice, combination.sacrifice},
}

// reasons lists the motifs of the combination, from the one that wins the most.
func (c combination) reasons() (reasons []Reason) {
	var prizes [Stalemate]int
	has := func(motif Motif) bool {
		return slices.ContainsFunc(reasons, func(r Reason) bool { return r.Motif == motif })
	}
	for i := 0; i < len(c.moves); i += 2 {
		for _, p := range patterns {
			// A pinned or forked piece has nowhere to go either.
			if has(p.motif) || p.motif == TrappedPiece && (has(Pin) || has(Fork)) {
				continue
			}
			if f := p.find(c, i); f != nil {
				reasons, prizes[p.motif] = append(reasons, Reason{Motif: p.motif, Moves: c.moves, Targets: f.targets}), f.prize
			}
		}
	}
	if c.mates {
		return reasons
	}
	if has(Hangs) {
		reasons[0].Moves = c.moves[:1:1]
	}
	// The greatest loss must be told, even if no tactic wins it.
	if lost := c.greatestLoss(); lost != nil && lost.prize > slices.Max(prizes[:]) {
		reasons, prizes[LosesMaterial] = append(reasons, Reason{Motif: LosesMaterial, Moves: c.moves, Targets: lost.targets}), lost.prize
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return prizes[b.Motif] - prizes[a.Motif] })
	return reasons
}

// greatestLoss returns the dearest piece that the defender loses once even trades
// are set aside, and the piece that it gets for it, if any.
func (c combination) greatestLoss() *finding {
	var lost, won []chess.Piece
	for i := 1; i < len(c.positions); i++ {
		before, after := c.positions[i-1], c.positions[i]
		if piece := taken(before, after); piece.Role != chess.NoRole && piece.Color == c.attacker {
			won = append(won, piece)
		} else if piece.Role != chess.NoRole {
			lost = append(lost, piece)
		}
	}
	for _, role := range [...]chess.Role{chess.Pawn, chess.Knight, chess.Rook, chess.Queen} {
		if c.owed == material.Points(role) {
			won = append(won, chess.Piece{Role: role, Color: c.attacker})
		}
	}
	lost = slices.DeleteFunc(lost, func(piece chess.Piece) bool {
		i := slices.IndexFunc(won, func(other chess.Piece) bool { return byWorth(piece, other) == 0 })
		if i >= 0 {
			won = slices.Delete(won, i, i+1)
		}
		return i >= 0
	})
	if len(lost) == 0 {
		return nil
	}
	dearest := slices.MaxFunc(lost, byWorth)
	f := &finding{[]chess.Piece{dearest}, min(material.Points(dearest.Role), c.points)}
	if len(won) > 0 {
		f.targets = append(f.targets, slices.MaxFunc(won, byWorth))
	}
	return f
}

func byWorth(a, b chess.Piece) int { return material.Points(a.Role) - material.Points(b.Role) }

func taken(before, after chess.Position) chess.Piece {
	for _, m := range before.LegalMoves() {
		if next, _ := before.Play(m); next == after {
			return before.Captured(m)
		}
	}
	return chess.Piece{}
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

// desperado reports whether the piece on a square answers move i by taking a
// lesser one, and is taken back.
func (c combination) desperado(i int, s chess.Square) bool {
	defence, next, ok := c.answer(i)
	pos := c.positions[i+1]
	return ok && defence.From == s && next.To == defence.To && worth(pos, s) > worth(pos, defence.To)
}

// falls reports whether the piece on a square after move i is soon lost.
func (c combination) falls(i int, s chess.Square) bool {
	return c.takes(i, chess.NoSquare, s) || c.desperado(i, s)
}

// endsInMate reports whether move i is the mate.
func (c combination) endsInMate(i int) bool { return c.mates && i == len(c.moves)-1 }
