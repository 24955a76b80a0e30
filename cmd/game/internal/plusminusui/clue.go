package plusminusui

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/plusminus"
)

// clues are [contest.Notes] with no grid: a column of the board is easily read as it is.
type clues struct{ view }

func (v view) NewNotes() contest.Notes[plusminus.Code, plusminus.Answer] { return clues{v} }

func (clues) ForgetClues()                       {}
func (clues) Commands() []play.Command           { return nil }
func (clues) Apply(store.Event) error            { return play.ErrUnknownEvent }
func (clues) Grid() []text.Message               { return nil }
func (clues) Remark(plusminus.Code) text.Message { return text.Message{} }

func (c clues) Clue(round *plusminus.Round, asked []int) (text.Message, error) {
	history := round.History()
	var told []plusminus.Step
	for _, played := range asked {
		if step, err := plusminus.Deduce(c.Rules, history[:played], told); err == nil {
			told = append(told, step)
		}
	}
	step, err := plusminus.Deduce(c.Rules, history, told)
	if errors.Is(err, plusminus.ErrNothingNew) {
		advice, err := plusminus.Advise(c.Rules, history)
		if settled(advice.Ranges) {
			return contest.AllKnown(c.session, c.ShowCode(advice.Guess)), err
		}
		return nothingMore.With(showRanges(advice.Ranges)), err
	}
	return explainStep(step, history), err
}

// explainStep reads out the signs that prove a step, then what they leave.
func explainStep(step plusminus.Step, history []plusminus.Turn) text.Message {
	position := step.Position - 1
	sentences := []text.Message{lookAt.With(nthDigit(position))}
	for _, attempt := range step.Attempts {
		sentences = append(sentences, readSign(attempt, history[attempt-1], position))
	}
	conclusion := digitsRemain.With(listDigits(step.Range))
	if step.Range.Low == step.Range.High {
		conclusion = digitIs.With(step.Range.Low)
	}
	return text.Join("\n  ", append(sentences, conclusion)...)
}

// readSign says what the sign at one position of an attempt means.
func readSign(attempt int, turn plusminus.Turn, position int) text.Message {
	meaning := map[byte]text.Message{'+': gotPlus, '-': gotMinus, '=': gotEqual}[signAt(turn.Answer, position)]
	return meaning.With(attempt, digitAt(turn.Guess, position))
}

func settled(ranges []plusminus.Range) bool {
	return !slices.ContainsFunc(ranges, func(r plusminus.Range) bool { return r.Low < r.High })
}
