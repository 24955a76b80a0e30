package review

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/coach"
)

// A practice is where to work on a kind of mistake: the argument of AP, that of TA, or both.
type practice struct{ lesson, theme text.Message }

func practiceFor(motif coach.Motif) practice {
	switch motif {
	case coach.MissesMate, coach.HastensMate, coach.ForcedMate, coach.MateThreat:
		motif = coach.AllowsMate
	case coach.MissesPerpetual, coach.AllowsPerpetual, coach.KingShelter:
		motif = coach.KingAttack
	case coach.WeakPawns, coach.MissesTrade:
		motif = coach.BadTrade
	case coach.MissesPassedPawn:
		motif = coach.PassedPawn
	}
	return practice{lessonWords[motif], themeWords[motif]}
}
