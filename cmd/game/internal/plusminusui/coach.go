package plusminusui

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

func (v view) Advise(round *plusminus.Round) (text.Message, error) {
	advice, err := plusminus.Advise(v.Rules, round.History())
	return digitsAdvice.With(v.ShowCode(advice.Guess), showRanges(advice.Ranges)), err
}

func (v view) PossibleAnswer(history []plusminus.Turn, guess plusminus.Code) (plusminus.Answer, error) {
	advice, err := plusminus.Advise(v.Rules, history) // its guess may be the secret
	return v.Score(advice.Guess, guess), err
}

func (v view) Review(title text.Message, round *plusminus.Round) error {
	c := v.session.Console
	c.Say(title)
	if round == nil || round.Played() == 0 {
		c.Say(attemptWords.NoneToReview)
		return nil
	}
	comments, err := plusminus.Review(v.Rules, round.History())
	if err != nil {
		return err
	}
	summary := contest.ReviewSummary{Found: round.Status() == guessing.Found}
	var details []text.Message
	for i, turn := range round.History() {
		comment, won := comments[i], v.Solves(turn.Answer)
		summary.Add(comment.Better != plusminus.Code{}, len(comment.Ignored) > 0, settled(comment.Left) && !won)
		details = append(details, v.listTurn(i+1, turn))
		if !won {
			details = append(details, digitsLeft.With(showRanges(comment.Left)))
		}
		if len(comment.Ignored) > 0 {
			details = append(details, contest.ReviewRuledOut.With(attemptWords.Name(comment.Ignored...)))
		}
		details = append(details, v.verdict(comment))
	}
	c.Say(summary.Lines(attemptWords)...)
	c.Blank()
	c.Say(details...)
	return nil
}

func (v view) listTurn(number int, turn plusminus.Turn) text.Message {
	return listedTurn.With(number, v.ShowCode(turn.Guess), v.ShowAnswer(turn.Answer))
}

func (v view) verdict(comment plusminus.Comment) text.Message {
	switch better := v.ShowCode(comment.Better); {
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
