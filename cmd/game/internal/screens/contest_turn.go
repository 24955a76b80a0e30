package screens

import (
	"errors"
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *contest[C, A]) turn() error {
	c.redraw()
	if c.awaitsSecret() {
		return c.askSecret()
	}
	if next, _ := c.standing(); next == c.mine {
		return c.askGuess()
	}
	if c.proposal == nil {
		guess, err := c.ai.Guess(c.theirs.History())
		if err == nil {
			err = c.record(store.Event{Kind: proposalEvent, Value: guess.String()})
		}
		if err != nil {
			return err
		}
	}
	return c.askAnswer()
}

func (c *contest[C, A]) askSecret() error {
	c.Console.Say(text.SecretTip)
	advise := func() (text.Message, error) {
		return text.SecretAdvice.With(c.rules.showCode(c.rules.Random(c.Random))), nil
	}
	return c.ask(question{
		prompt: text.SecretPrompt, example: c.codeExample, digits: true,
		words: c.words(advise),
		read: func(line console.Line) error {
			event := store.Event{Kind: secretEvent}
			if line != "" {
				secret, err := c.rules.readSecret(line.Text())
				if err != nil {
					return err
				}
				event.Secret = secret.String()
			}
			err := c.record(event)
			if err == nil {
				c.Console.Say(c.answeringTip())
			}
			return err
		},
	})
}

func (c *contest[C, A]) askGuess() error {
	return c.ask(question{
		prompt: text.GuessPrompt.With(c.mine.Played()+1, c.attempts), example: c.codeExample, digits: true,
		words: c.words(func() (text.Message, error) { return c.rules.advise(c.mine) }),
		read: func(line console.Line) error {
			guess, err := c.rules.readCode(line.Text())
			if err == nil {
				err = c.record(store.Event{Kind: guessEvent, Value: guess.String()})
			}
			if err == nil {
				secret, _ := c.mine.Secret()
				last := c.mine.History()[c.mine.Played()-1]
				c.Console.Say(text.GuessAnswered.With(c.rules.showCode(guess), c.rules.showHint(secret, last)))
			}
			return err
		},
	})
}

func (c *contest[C, A]) askAnswer() error {
	guess := *c.proposal
	c.Console.Say(text.Proposal.With(c.theirs.Played()+1, c.attempts, c.rules.showCode(guess)))
	secret, typed := c.theirs.Secret()
	example, advice, err := c.answerGuidance(guess)
	if err != nil {
		return err
	}
	return c.ask(question{
		prompt: c.answerPrompt, example: example, digits: c.answersInDigits,
		words: c.words(func() (text.Message, error) { return advice, nil }),
		read: func(line console.Line) error {
			answer, err := c.rules.readAnswer(line.Text())
			if line == "" && typed {
				answer, err = c.rules.Score(secret, guess), nil
				c.Console.Say(text.AnswerGiven.With(c.rules.showAnswer(answer)))
			}
			if err == nil {
				err = c.record(store.Event{Kind: answerEvent, Value: answer.String()})
			}
			if wrong, ok := errors.AsType[*guessing.WrongAnswerError[A]](err); ok {
				return c.rules.explainWrongAnswer(secret, guess, wrong.Got, wrong.Want)
			}
			if conflict, ok := errors.AsType[*guessing.ContradictionError](err); ok {
				return explainContradiction(conflict)
			}
			return err
		},
	})
}

// answerGuidance returns an answer that would be accepted, and what "conseil" says.
func (c *contest[C, A]) answerGuidance(guess C) (example, advice text.Message, err error) {
	if secret, typed := c.theirs.Secret(); typed {
		example = text.Literal(c.rules.Score(secret, guess))
		return example, text.AnswerAdvice.With(example, c.rules.showCode(secret)), nil
	}
	answer, err := c.rules.possibleAnswer(c.theirs.History(), guess)
	return text.Literal(answer), c.terms.help, err
}

func explainContradiction(conflict *guessing.ContradictionError) text.Message {
	effect := text.NoSecretLeft
	if conflict.Position > 0 {
		effect = text.NoDigitLeft.With(conflict.Position)
	}
	earlier := conflict.Attempts[:len(conflict.Attempts)-1]
	if len(earlier) == 0 {
		return text.AnswerImpossible.With(effect)
	}
	return text.Contradicts.With(attemptNumbers(earlier), effect, earlier[len(earlier)-1])
}

func attemptNumbers(attempts []int) text.Message {
	return text.AttemptNumbers.With(len(attempts), text.List(attempts))
}

func (c *contest[C, A]) words(advise func() (text.Message, error)) []word {
	words := []word{c.resignWord(), c.adviceWord(advise)}
	if c.theirs == nil {
		return words
	}
	// Answers checked against a typed secret are right, and need no taking back.
	if _, typed := c.theirs.Secret(); !typed {
		words = append(words, c.undoWord(c.theirs.Played(), text.Undone))
	}
	return words
}

// undoWord is "annuler [N]", where N is the last attempt unless it is given.
func (t *sitting) undoWord(played int, done text.Message) word {
	return word{names: undoNames, takesArgument: true, answers: true, run: func(argument console.Line) (err error) {
		attempt := played
		if played == 0 {
			err = text.NothingToUndo
		} else if argument != "" {
			attempt, err = parseNumber(argument, 1, played)
		}
		if err == nil {
			err = t.record(store.Event{Kind: undoEvent, Value: strconv.Itoa(attempt)})
		}
		if err == nil {
			t.Console.Say(done.With(attempt))
		}
		return err
	}}
}
