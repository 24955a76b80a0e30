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

	owed        int           // what the attacker has just lost to a capture
	lastCapture chess.Square  // where
	points      int           // what it wins beyond that
	won, lost   []chess.Piece // by the attacker: see [ledger.spoils]
	followUp    []chess.Move  // from the end of moves to the capture of won[0], if that comes later
}

func matingCombination(l ledger) combination {
	return combination{moves: l.moves, positions: l.positions, attacker: l.side(), mates: true, owed: -l.balance[0], lastCapture: l.lastSquare}
}

// attackingCombination returns the start of a line whose profit is not yet in material.
func attackingCombination(l ledger, plies int) combination {
	plies = min(plies, len(l.moves))
	return combination{moves: l.moves[:plies:plies], positions: l.positions, attacker: l.side(), owed: -l.balance[0], lastCapture: l.lastSquare, points: 1}
}

// winningCombination returns the part of a line that wins material within so many
// half-moves. It has no points if there is none.
func winningCombination(l ledger, plies int) combination {
	points, needed := l.gain(plies)
	c := combination{moves: l.moves[:needed:needed], positions: l.positions, attacker: l.side(), owed: -l.balance[0], lastCapture: l.lastSquare, points: points}
	c.won, c.lost = l.spoils(l.nextCalm(needed))
	if len(c.won) > 0 {
		c.followUp = l.moves[needed:max(needed, slices.Index(l.taken, c.won[0])+1)]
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

// lastIdea is the last move in which to look for a tactic: later ones only finish the work.
const lastIdea = 2

// patterns are in the order in which motifs that win as much are named.
var patterns = [...]pattern{
	{Hangs, combination.hangs}, {Fork, combination.fork}, {Skewer, combination.skewer}, {DiscoveredAttack, combination.discovery},
	{Pin, combination.pin}, {Pin, combination.pinnedDefender}, {RemovesDefender, combination.removal}, {Deflection, combination.deflection},
	{Overload, combination.overload},
	{TrappedPiece, combination.trap}, {Promotion, combination.promotion},
	{DoubleCheck, combination.doubleCheck}, {Attraction, combination.attraction}, {Sacrifice, combination.sacrifice},
}

// reasons lists the motifs of the combination, from the one that wins the most.
func (c combination) reasons() (reasons []Reason) {
	if len(c.moves) == 0 {
		return nil
	}
	var prizes [Overload + 1]int
	has := func(motif Motif) bool {
		return slices.ContainsFunc(reasons, func(r Reason) bool { return r.Motif == motif })
	}
	for i := 0; i < len(c.moves); i += 2 {
		for _, p := range patterns {
			switch {
			case has(p.motif), i > lastIdea && p.motif != Promotion && !c.mates:
				continue
			case (p.motif == TrappedPiece || p.motif == RemovesDefender) && (has(Pin) || has(Fork)): // they would tell the same again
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
		reasons, prizes[LosesMaterial] = append(reasons, Reason{Motif: LosesMaterial, Moves: slices.Concat(c.moves, c.followUp), Targets: lost.targets}), lost.prize
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return prizes[b.Motif] - prizes[a.Motif] })
	return reasons
}

// quietMoves counts the attacker's moves that take nothing and threaten nothing.
func (c combination) quietMoves() (count int) {
	for i := 0; i < len(c.moves); i += 2 {
		if material.Taken(c.positions[i], c.moves[i]) == 0 && !threatens(c.positions[i+1], c.moves[i].To) {
			count++
		}
	}
	return count
}

// avoidable reports whether a gain rests on one choice of moves among many. After each
// quiet move the defender has several answers, which often keep the material and
// lose in another way. A pinned piece leaves no such choice.
func (c combination) avoidable(points int) bool {
	quiet := c.quietMoves()
	return (quiet > 1 || quiet == 1 && points == 1) && c.pin(0) == nil
}

// direct reports whether a gain takes three moves at most, and is not of a piece that
// the defender chose to put in the way.
func (c combination) direct() bool {
	last := len(c.moves) - 1
	if c.points == 0 || last > 4 {
		return false
	}
	return c.quietMoves() == 0 || occupies(c.attacker.Other(), c.positions[0], c.moves[last].To)
}

// greatestLoss returns the dearest piece that the defender loses, and the one that it gets for it, if any.
func (c combination) greatestLoss() *finding {
	if len(c.won) == 0 {
		return nil
	}
	return &finding{slices.Concat(c.won[:1], c.lost[:min(1, len(c.lost))]), min(value(c.won[0]), c.points)}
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

// takenInPlace reports whether a piece that is pinned after move i is taken before the
// pin ends. It cannot run, so the attacker need not hurry.
func (c combination) takenInPlace(i int, pin alignment) bool {
	for j := i + 2; j < len(c.moves) && slices.Contains(pins(c.positions[j], c.attacker), pin); j += 2 {
		if c.moves[j].To == pin.front {
			return worth(c.positions[j], pin.front) > worth(c.positions[j], c.moves[j].From)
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
	if !ok {
		return false
	}
	pos := c.positions[i+1]
	return defence.From == s && next.To == defence.To && worth(pos, s) > worth(pos, defence.To)
}

// falls reports whether the piece on a square after move i is soon lost.
func (c combination) falls(i int, s chess.Square) bool {
	return c.takes(i, chess.NoSquare, s) || c.desperado(i, s) || i+1 < len(c.moves) && c.moves[i+1].From != s && c.desperado(i+2, s)
}

// endsInMate reports whether move i is the mate.
func (c combination) endsInMate(i int) bool { return c.mates && i == len(c.moves)-1 }

// incidental reports whether a piece is only a pawn that falls on the way to more.
func (c combination) incidental(piece chess.Piece) bool {
	return piece.Role == chess.Pawn && (c.mates || c.points > 2 || len(c.won) > 0 && c.won[0].Role != chess.Pawn)
}
