package screens

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// markedHistory returns a round's turns as the easy hints showed them. They tell
// more than the counts, so the solver must reason from them.
func markedHistory(round *mastermind.Round) []mastermind.MarkedTurn {
	secret, _ := round.Secret()
	var history []mastermind.MarkedTurn
	for _, turn := range round.History() {
		history = append(history, mastermind.MarkedTurn{Guess: turn.Guess, Answer: mastermind.PlacedMarks(secret, turn.Guess)})
	}
	return history
}

func (g pegGame) advice(round *mastermind.Round) (solver.Advice, error) {
	if g.Hints == mastermind.EasyHints {
		return solver.Advise(g.Rules, markedHistory(round))
	}
	return solver.Advise(g.Rules, round.History())
}

func (g pegGame) advise(round *mastermind.Round) (text.Message, error) {
	advice, err := g.advice(round)
	if advice.Remaining == 1 {
		return text.OnlySecretAdvice.With(g.showCode(advice.Guess)), err
	}
	message := text.PegsAdvice.With(g.showCode(advice.Guess), advice.Remaining, advice.WorstCase)
	if !advice.Possible {
		message = text.ProbeAdvice.With(message)
	}
	return message, err
}

// devilSecret returns the secret to which the devil switches to answer a guess.
func (g pegGame) devilSecret(round *mastermind.Round, guess mastermind.Code) (secret mastermind.Code, err error) {
	if g.Hints == mastermind.EasyHints {
		_, secret, err = solver.DevilAnswer(g.Rules, markedHistory(round), guess)
	} else {
		_, secret, err = solver.DevilAnswer(g.Rules, round.History(), guess)
	}
	return secret, err
}

func (g pegGame) possibleAnswer(history []mastermind.Turn, guess mastermind.Code) (mastermind.Feedback, error) {
	answer, _, err := solver.DevilAnswer(g.Rules, history, guess)
	return answer, err
}

func (g pegGame) comments(round *mastermind.Round) ([]solver.Comment, error) {
	if g.Hints == mastermind.EasyHints {
		return solver.Review(g.Rules, markedHistory(round))
	}
	return solver.Review(g.Rules, round.History())
}

// review is the coach: it goes over a round, guess by guess.
func (g pegGame) review(title text.Message, round *mastermind.Round) error {
	c := g.t.Console
	c.Say(title)
	if round == nil || round.Played() == 0 {
		c.Say(text.ReviewNothing)
		return nil
	}
	comments, err := g.comments(round)
	lines := g.historyLines(round)
	for i, comment := range comments {
		c.Say(lines[i], text.ReviewLeft.With(comment.Before, comment.After))
		if len(comment.Ignored) > 0 {
			c.Say(text.ReviewIgnored.With(attemptNumbers(comment.Ignored)))
		}
		switch {
		case comment.Better.Len() == 0:
			c.Say(text.ReviewGood)
		case comment.Before == 1:
			c.Say(text.ReviewMissed.With(g.showCode(comment.Better)))
		case comment.BetterWorstCase == comment.WorstCase:
			c.Say(text.ReviewCouldWin.With(g.showCode(comment.Better)))
		default:
			c.Say(text.ReviewBetter.With(g.showCode(comment.Better), comment.BetterWorstCase, comment.WorstCase))
		}
	}
	return err
}
