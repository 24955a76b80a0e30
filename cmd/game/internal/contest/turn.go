package contest

import (
	"errors"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *contest[C, A]) Turn() error {
	if c.answering() && c.proposal == nil {
		guess, err := c.ai.Guess(c.state.Computer.History())
		if err == nil {
			err = c.Record(store.Event{Kind: proposalEvent, Value: guess.String()})
		}
		if err != nil {
			return err
		}
	}
	c.redraw(turnRows + c.guesser.extraRows())
	switch {
	case c.awaitsSecret():
		return c.askSecret()
	case c.answering():
		return c.askAnswer()
	}
	if c.mode == guessing.DuelMode && c.state.Computer.Status() == guessing.Failed && c.state.Player.Played() == c.ComputerAttempts {
		c.Console.Say(computerIsOut.With(c.Words.NoneLeft))
	}
	return c.guesser.askNumbered(c.commands()...)
}

func (c *contest[C, A]) askSecret() error {
	c.Console.Say(secretTip)
	advise := func() (text.Message, error) {
		return secretAdvice.With(c.rules.ShowCode(c.rules.Random(c.Random))), nil
	}
	advice := c.AdviceCommand(advise).Described(adviceUsage, adviceHelp)
	advice.Word = advice.Word.Or(play.ClueWord) // there is nothing to deduce yet
	return c.Ask(play.Question{
		Prompt: secretPrompt, Example: c.CodeExample, Digits: true, Commands: c.commands(advice),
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

func (c *contest[C, A]) askAnswer() error {
	if c.guesser != nil {
		c.guesser.SayPending()
	}
	guess := *c.proposal
	c.Console.Say(proposalLine.With(c.Words.Capitalized, c.state.Computer.Played()+1, c.ComputerAttempts, c.rules.ShowCode(guess)))
	example, advice, err := c.answerGuidance(guess)
	if err != nil {
		return err
	}
	return c.Ask(play.Question{
		Prompt: c.AnswerPrompt, Example: example, Digits: c.AnswersInDigits, Read: c.readAnswer,
		Commands: c.commands(
			play.Show(func() { c.Console.Say(c.AnswerMethod) }, play.ClueWord).Described(clueUsage, answerClueHelp),
			c.AdviceCommand(func() (text.Message, error) { return advice, nil }).Described(adviceUsage, adviceHelp),
		),
	})
}

func (c *contest[C, A]) readAnswer(line console.Line) error {
	guess := *c.proposal
	secret, typed := c.typedSecret()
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
		return c.explainContradiction(conflict)
	}
	return err
}

// answerGuidance returns an answer that would be accepted, and the advice to give.
func (c *contest[C, A]) answerGuidance(guess C) (example, advice text.Message, err error) {
	if secret, typed := c.typedSecret(); typed {
		example = c.rules.TypeAnswer(c.rules.Score(secret, guess))
		return example, answerAdvice.With(example, c.rules.ShowCode(secret)), nil
	}
	answer, err := c.rules.PossibleAnswer(c.state.Computer.History(), guess)
	return c.rules.TypeAnswer(answer), text.Join("\n", c.AnswerHelp, c.Principle), err
}

func (c *contest[C, A]) explainContradiction(conflict *guessing.ContradictionError) text.Message {
	effect := NoSecretLeft
	if conflict.Position > 0 {
		effect = noDigitLeft.With(conflict.Position)
	}
	earlier := conflict.Attempts[:len(conflict.Attempts)-1]
	if len(earlier) == 0 {
		return AnswerImpossible.With(effect)
	}
	return contradicts.With(c.Words.Name(earlier...), effect, earlier[len(earlier)-1])
}

// commands adds to a question's own commands those of every prompt of the game.
func (c *contest[C, A]) commands(own ...play.Command) []play.Command {
	// Answers checked against a typed secret are right, and need no taking back.
	if _, typed := c.typedSecret(); c.state.Computer != nil && !typed {
		undone := func(attempt int) text.Message { return backTo.With(c.Words.Name(attempt)) }
		own = append(own, UndoCommand(c.ActiveGame, c.state.Computer.Played(), undone).Described(undoUsage, undoHelp.With(c.Words.Name(2))))
	}
	own = append(own, RedrawCommand(c.Console, c.sayHistory))
	own = append(own, DifficultyCommands(c.ActiveGame, c.begun())...)
	return append(own, c.rulesCommand(), ResignCommand(c.ActiveGame, ResignHelp))
}

func (c *contest[C, A]) rulesCommand() play.Command {
	points := GuesserPoints.With(c.Words.One)
	if c.mode == guessing.DefenderMode {
		points = defenderPoints.With(c.Words.One)
	}
	return RulesCommand(c.ActiveGame, c.goal(), c.size(), c.Principle, points)
}
