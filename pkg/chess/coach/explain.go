package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// hopeless is the score from which a mate is only a matter of time.
const hopeless robot.Score = -2000

// Explain says why a move was a mistake: what happens after it, and not after the
// better move. The greatest loss comes first. It returns none for a good move, or
// if the two lines differ in nothing that a player could see.
func Explain(v robot.Verdict) []Reason {
	if v.Grade == robot.Good || v.Position.Validate(v.Played.Move()) != nil {
		return nil
	}
	c := compare(v)
	if reasons := c.endOfGame(); reasons != nil {
		return reasons
	}
	// The sooner a difference shows, the surer it is, and the easier to learn from.
	near, far, quiet := c.material(soon), c.material(late), c.quiet(2)
	early := c.shortened().material(soon)
	grave, serious := v.Grade == robot.Blunder, v.Grade >= robot.Mistake || v.Best.Score-v.Played.Score >= clearlyAhead
	// An inaccuracy is too slight to be blamed on more than the move itself.
	ownDoing := showsWithin(quiet, 1) && quiet[0].Motif != PassedPawn && v.Position.Captured(v.Best.Move()).Role == chess.NoRole
	for _, candidate := range []struct {
		reasons []Reason
		trusted bool
	}{
		// Material that surely goes, and draws.
		{near.reasons, near.obvious()},
		{c.missedCapture(), true},
		{c.perpetualCheck(), true},
		{far.reasons, serious && far.points > 1 && (!far.missed() || c.winsPinnedPiece())},
		{c.sacrificeAllowed(), grave},
		{near.reasons, grave && near.byTactic()},
		{c.pieceForPawns(), serious},
		{c.tacticAllowed(), grave},
		{c.pinExploited(), grave},
		{early.reasons, serious && early.points > 2},

		// What shows within a move or two.
		{quiet, ownDoing || serious},
		{near.reasons, showsWithin(near.reasons, 3)},
		{c.leftHanging(), serious},
		{c.quiet(3), serious},
		{c.missedPassedPawn(), serious},
		{c.missedThreat(), serious},
		{c.allowedThreat(), serious},
		{c.missedTrade(), serious},

		// What takes a long line, which another engine may well not follow.
		{far.reasons, serious && (far.points > 3 || showsWithin(far.reasons, 3)) || grave && far.points > 1},
		{c.quiet(soon), grave},
		{near.reasons, grave},
		{far.reasons, grave},
		{c.leftUntaken(), serious},
		{c.likelyLoss(), serious},
		{early.reasons, serious && early.obvious()},
	} {
		if candidate.trusted && candidate.reasons != nil {
			return candidate.reasons
		}
	}
	return nil
}

func showsWithin(reasons []Reason, plies int) bool {
	return reasons != nil && len(reasons[0].Moves) <= plies
}

// A comparison sets the line of the move played beside that of the better move.
type comparison struct {
	robot.Verdict
	played, better ledger
}

// compare leaves out a capture that both moves make: it is no merit of either.
func compare(v robot.Verdict) comparison {
	c := comparison{v, newLedger(v.Position, v.Played.Moves), newLedger(v.Position, v.Best.Moves)}
	if len(c.better.moves) > 0 && c.played.moves[0].To == c.better.moves[0].To && c.played.balance[1] == c.better.balance[1] {
		c.played.forgetFirstCapture()
		c.better.forgetFirstCapture()
	}
	return c
}

// shortened keeps three moves of the better line, so that an accident far along it
// does not hide what happens at once.
func (c comparison) shortened() comparison {
	const plies = 6
	v := c.Verdict
	v.Best.Moves = c.better.moves[:c.better.nextCalm(plies)]
	return compare(v)
}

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
