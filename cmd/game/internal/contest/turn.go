package contest

import (
	"errors"
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *Contest[C, A]) Turn() error {
	c.redraw()
	if c.awaitsSecret() {
		return c.askSecret()
	}
	if next, _ := c.standing(); next == c.Mine {
		return c.askGuess()
	}
	if c.proposal == nil {
		guess, err := c.ai.Guess(c.Theirs.History())
		if err == nil {
			err = c.Record(store.Event{Kind: proposalEvent, Value: guess.String()})
		}
		if err != nil {
			return err
		}
	}
	return c.askAnswer()
}

func (c *Contest[C, A]) askSecret() error {
	c.Console.Say(secretTip)
	advise := func() (text.Message, error) {
		return secretAdvice.With(c.rules.ShowCode(c.rules.Random(c.Random))), nil
	}
	return c.Ask(play.Question{
		Prompt: secretPrompt, Example: c.CodeExample, Digits: true,
		Commands: c.commands(advise),
		Read: func(line console.Line) error {
			event := store.Event{Kind: secretEvent}
			if line != "" {
				secret, err := c.rules.ReadSecret(line.Text())
				if err != nil {
					return err
				}
				event.Secret = secret.String()
			}
			err := c.Record(event)
			if err == nil {
				c.Console.Say(c.answeringTip())
			}
			return err
		},
	})
}

func (c *Contest[C, A]) askGuess() error {
	return c.Ask(play.Question{
		Prompt: guessPrompt.With(c.Mine.Played()+1, c.Attempts), Example: c.CodeExample, Digits: true,
		Commands: c.commands(func() (text.Message, error) { return c.rules.Advise(c.Mine) }),
		Read: func(line console.Line) error {
			guess, err := c.rules.ReadCode(line.Text())
			if err == nil {
				err = c.Record(store.Event{Kind: GuessEvent, Value: guess.String()})
			}
			if err == nil {
				secret, _ := c.Mine.Secret()
				last := c.Mine.History()[c.Mine.Played()-1]
				c.Console.Say(guessAnswered.With(c.rules.ShowCode(guess), c.rules.ShowHint(secret, last)))
			}
			return err
		},
	})
}

func (c *Contest[C, A]) askAnswer() error {
	guess := *c.proposal
	c.Console.Say(proposalLine.With(c.Theirs.Played()+1, c.Attempts, c.rules.ShowCode(guess)))
	secret, typed := c.Theirs.Secret()
	example, advice, err := c.answerGuidance(guess)
	if err != nil {
		return err
	}
	return c.Ask(play.Question{
		Prompt: c.AnswerPrompt, Example: example, Digits: c.AnswersInDigits,
		Commands: c.commands(func() (text.Message, error) { return advice, nil }),
		Read: func(line console.Line) error {
			answer, err := c.rules.ReadAnswer(line.Text())
			if line == "" && typed {
				answer, err = c.rules.Score(secret, guess), nil
				c.Console.Say(answerGiven.With(c.rules.ShowAnswer(answer)))
			}
			if err == nil {
				err = c.Record(store.Event{Kind: answerEvent, Value: answer.String()})
			}
			if wrong, ok := errors.AsType[*guessing.WrongAnswerError[A]](err); ok {
				return c.rules.ExplainWrongAnswer(secret, guess, wrong.Got, wrong.Want)
			}
			if conflict, ok := errors.AsType[*guessing.ContradictionError](err); ok {
				return explainContradiction(conflict)
			}
			return err
		},
	})
}

// answerGuidance returns an answer that would be accepted, and what "conseil" says.
func (c *Contest[C, A]) answerGuidance(guess C) (example, advice text.Message, err error) {
	if secret, typed := c.Theirs.Secret(); typed {
		example = text.Literal(c.rules.Score(secret, guess))
		return example, answerAdvice.With(example, c.rules.ShowCode(secret)), nil
	}
	answer, err := c.rules.PossibleAnswer(c.Theirs.History(), guess)
	return text.Literal(answer), c.Terms.Help, err
}

func explainContradiction(conflict *guessing.ContradictionError) text.Message {
	effect := NoSecretLeft
	if conflict.Position > 0 {
		effect = noDigitLeft.With(conflict.Position)
	}
	earlier := conflict.Attempts[:len(conflict.Attempts)-1]
	if len(earlier) == 0 {
		return AnswerImpossible.With(effect)
	}
	return contradicts.With(AttemptNumbers(earlier), effect, earlier[len(earlier)-1])
}

// AttemptNumbers names some attempts: "les essais 1 et 3".
func AttemptNumbers(attempts []int) text.Message {
	return attemptNumbers.With(len(attempts), text.List(attempts))
}

func (c *Contest[C, A]) commands(advise func() (text.Message, error)) []play.Command {
	commands := []play.Command{c.ResignCommand(), c.AdviceCommand(advise)}
	if c.Theirs == nil {
		return commands
	}
	// Answers checked against a typed secret are right, and need no taking back.
	if _, typed := c.Theirs.Secret(); !typed {
		commands = append(commands, UndoCommand(c.Sitting, c.Theirs.Played(), undone))
	}
	return commands
}

// undoWord is "annuler [N]", where N is the last attempt unless it is given.
func UndoCommand(t *play.Sitting, played int, done text.Message) play.Command {
	return play.Command{Names: play.UndoNames, TakesArgument: true, Answers: true, Run: func(argument console.Line) (err error) {
		attempt := played
		if played == 0 {
			err = nothingToUndo
		} else if argument != "" {
			attempt, err = play.ParseNumber(argument, 1, played)
		}
		if err == nil {
			err = t.Record(store.Event{Kind: play.UndoEvent, Value: strconv.Itoa(attempt)})
		}
		if err == nil {
			t.Console.Say(done.With(attempt))
		}
		return err
	}}
}
