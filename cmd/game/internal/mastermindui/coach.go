package mastermindui

import (
	"example.com/game/cmd/game/internal/contest"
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

func (g pegGame) Advise(round *mastermind.Round) (text.Message, error) {
	advice, err := g.advice(round)
	if advice.Remaining == 1 {
		return onlySecretAdvice.With(g.ShowCode(advice.Guess)), err
	}
	message := pegsAdvice.With(g.ShowCode(advice.Guess), advice.Remaining, advice.WorstCase)
	if !advice.Possible {
		message = probeAdvice.With(message)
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

func (g pegGame) PossibleAnswer(history []mastermind.Turn, guess mastermind.Code) (mastermind.Feedback, error) {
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
		c.Say(reviewNothing)
		return nil
	}
	comments, err := g.comments(round)
	lines := g.historyLines(round)
	for i, comment := range comments {
		c.Say(lines[i], reviewLeft.With(comment.Before, comment.After))
		if len(comment.Ignored) > 0 {
			c.Say(reviewIgnored.With(contest.AttemptNumbers(comment.Ignored)))
		}
		switch {
		case comment.Better.Len() == 0:
			c.Say(reviewGood)
		case comment.Before == 1:
			c.Say(reviewMissed.With(g.ShowCode(comment.Better)))
		case comment.BetterWorstCase == comment.WorstCase:
			c.Say(reviewCouldWin.With(g.ShowCode(comment.Better)))
		default:
			c.Say(reviewBetter.With(g.ShowCode(comment.Better), comment.BetterWorstCase, comment.WorstCase))
		}
	}
	return err
}
