package plusminusui

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/plusminus"
)

// Clue is "indice". asked holds the attempts played at each earlier clue.
func (g digitGame) Clue(round *plusminus.Round, asked []int) (text.Message, error) {
	history := round.History()
	if len(history) == 0 {
		return text.Message{}, contest.TooEarlyForAClue
	}
	var told []plusminus.Step
	for _, played := range asked {
		if step, err := plusminus.Deduce(g.Rules, history[:min(played, len(history))], told); err == nil {
			told = append(told, step)
		}
	}
	step, err := plusminus.Deduce(g.Rules, history, told)
	if errors.Is(err, plusminus.ErrNothingNew) {
		advice, err := plusminus.Advise(g.Rules, history)
		if settled(advice.Ranges) {
			return contest.AllTold.With(g.ShowCode(advice.Guess)), err
		}
		return nothingMore.With(showRanges(advice.Ranges)), err
	}
	return contest.SeeAttempts.With(stateStep(step), contest.AttemptNumbers(step.Attempts)), err
}

func stateStep(step plusminus.Step) text.Message {
	digit, low, high := nthDigit.With(step.Position), step.Range.Low, step.Range.High
	if step.Position == 1 {
		digit = firstDigit
	}
	switch {
	case low == high:
		return digitIs.With(digit, low)
	case low+1 == high:
		return digitIsEither.With(digit, low, high)
	case low == 0:
		return digitIsBelow.With(digit, high+1)
	case high == 9:
		return digitIsAbove.With(digit, low-1)
	}
	return digitIsBetween.With(digit, low, high)
}

func settled(ranges []plusminus.Range) bool {
	return !slices.ContainsFunc(ranges, func(r plusminus.Range) bool { return r.Low < r.High })
}

// showRanges lists the digits possible at each position: "3, 5 à 9, 0".
func showRanges(ranges []plusminus.Range) text.Message {
	shown := make([]text.Message, len(ranges))
	for i, r := range ranges {
		if shown[i] = digitRange.With(r.Low, r.High); r.Low == r.High {
			shown[i] = text.Literal(r.Low)
		}
	}
	return text.Join(", ", shown...)
}

// Review is "analyse": a summary of a round, then a word on each guess.
func (g digitGame) Review(title text.Message, round *plusminus.Round) error {
	c := g.t.Console
	c.Say(title)
	if round == nil || round.Played() == 0 {
		c.Say(contest.NothingToReview)
		return nil
	}
	comments, err := plusminus.Review(g.Rules, round.History())
	if err != nil {
		return err
	}
	var summary contest.ReviewSummary
	var details []text.Message
	for i, turn := range round.History() {
		comment, won := comments[i], g.Solves(turn.Answer)
		summary.Note(comment.Better != plusminus.Code{}, len(comment.Ignored) > 0, settled(comment.Left) && !won)
		details = append(details, reviewedTurn.With(i+1, g.ShowCode(turn.Guess), g.ShowAnswer(turn.Answer)))
		if !won {
			details = append(details, digitsLeft.With(showRanges(comment.Left)))
		}
		if len(comment.Ignored) > 0 {
			details = append(details, contest.ReviewRuledOut.With(contest.AttemptNumbers(comment.Ignored)))
		}
		details = append(details, g.verdict(comment))
	}
	c.Say(summary.Lines(contest.AttemptNumbers)...)
	c.Blank()
	c.Say(details...)
	return nil
}

func (g digitGame) verdict(comment plusminus.Comment) text.Message {
	switch better := g.ShowCode(comment.Better); {
	case comment.Better == plusminus.Code{}:
		return contest.ReviewGood
	case comment.BetterWorstCase == 0:
		return onlyOneLeft.With(better)
	case comment.BetterWorstCase == comment.WorstCase:
		return couldHaveWon.With(better)
	default:
		return aimAtTheMiddle.With(better, comment.BetterWorstCase, comment.WorstCase)
	}
}
