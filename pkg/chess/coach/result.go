package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// hopeless is the score from which a mate is only a matter of time.
const hopeless robot.Score = -2000

// endOfGame explains a move that allows a mate or a stalemate, or misses a mate.
func (c comparison) endOfGame() []Reason {
	reply := c.played.reply()
	reasons := mating(reply, -c.Played.Score)
	switch {
	case reasons == nil && c.Played.Score == 0 && c.Best.Score > 0:
		reasons = stalemate(reply)
	case reasons != nil && c.Best.Score <= hopeless:
		reasons[0].Motif = HastensMate
	}
	mate := mating(c.better, c.Best.Score)
	if mate == nil {
		return reasons
	}
	missed := Reason{Motif: MissesMate, Moves: mate[0].Moves, Mate: mate[0].Mate}
	if lost := c.lostMaterial(soon); reasons == nil && lost.points > 1 && c.Played.Score < clearlyAhead {
		return slices.Concat([]Reason{missed}, lost.reasons)
	}
	return append(reasons, missed)
}

// perpetualCheck explains a move that allows a draw by endless checks, or misses one.
func (c comparison) perpetualCheck() []Reason {
	if moves := perpetual(c.played.reply()); moves != nil && c.Played.Score == 0 {
		return []Reason{{Motif: AllowsPerpetual, Moves: moves}}
	}
	if moves := perpetual(c.better); moves != nil && c.Best.Score == 0 {
		return []Reason{{Motif: MissesPerpetual, Moves: moves}}
	}
	return nil
}

// perpetual returns the start of a line in which the side to move soon gives nothing but checks.
func perpetual(l ledger) []chess.Move {
	const shown = 3 // checks
	start := len(l.moves) + len(l.moves)%2
	for start >= 2 && l.positions[start-1].InCheck() {
		start -= 2
	}
	end := start + 2*shown - 1
	if start > 4 || end > len(l.moves) {
		return nil
	}
	return l.moves[:end:end]
}
