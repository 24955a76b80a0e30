package coach

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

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
	if v.Grade == robot.Inaccuracy && v.Best.Score-v.Played.Score < clearlyAhead {
		return c.slightMistake()
	}
	if reasons := c.materialMistake(); reasons != nil {
		return reasons
	}
	return firstOf(c.quietMistake(), c.materialGap(), when(v.Grade == robot.Blunder, c.quiet(soon)))
}

// slightMistake blames a move only for what it does itself, or allows at once.
func (c comparison) slightMistake() []Reason {
	near, quiet := c.material(soon), c.quiet(2)
	ownDoing := showsWithin(quiet, 1) && quiet[0].Motif != PassedPawn && c.Position.Captured(c.Best.Move()).Role == chess.NoRole
	return firstOf(
		when(near.obvious(), near.reasons),
		c.missedCapture(),
		c.perpetualCheck(),
		when(ownDoing, quiet),
		when(showsWithin(near.reasons, 3), near.reasons),
	)
}

// materialMistake looks for material, or a draw. The more there is and the sooner it
// shows, the surer the reason, and the easier to learn from.
func (c comparison) materialMistake() []Reason {
	near, far, early := c.material(soon), c.material(late), c.shortened().material(soon)
	return firstOf(
		when(near.obvious(), near.reasons),
		c.missedCapture(),
		c.perpetualCheck(),
		when(far.points > 1 && (!far.missed() || c.winsPinnedPiece()), far.reasons),

		// A tactic teaches more than a count.
		when(c.Grade == robot.Blunder, c.sacrificeAllowed()),
		when(near.byTactic(), near.reasons),
		c.pieceForPawns(),
		c.tacticAllowed(),
		c.pinExploited(),

		when(early.points > 1, early.reasons),
		when(far.points > 1, far.reasons),
		near.reasons,
		when(showsWithin(far.reasons, 3), far.reasons),
		c.leftUntaken(),
		c.likelyLoss(),
	)
}

// quietMistake looks for what shows within a move or two, where the count of material is level.
func (c comparison) quietMistake() []Reason {
	return firstOf(c.quiet(2), c.leftHanging(), c.quiet(3), c.missedPassedPawn(), c.missedThreat(), c.allowedThreat(), c.missedTrade())
}

// firstOf returns the first explanation that is not empty.
func firstOf(explanations ...[]Reason) []Reason {
	for _, reasons := range explanations {
		if len(reasons) > 0 {
			return reasons
		}
	}
	return nil
}

func when(trusted bool, reasons []Reason) []Reason {
	if !trusted {
		return nil
	}
	return reasons
}

func showsWithin(reasons []Reason, plies int) bool {
	return reasons != nil && len(reasons[0].Moves) <= plies
}
