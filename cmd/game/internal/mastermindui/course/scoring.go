package course

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// The exercises of this file show the secret, and are about the answer to a guess.

// counting returns an exercise on a guess shown under its secret, with no judge yet.
func (t teacher) counting(task text.Message, secret, guess mastermind.Code) exercise {
	return exercise{
		task: task, picture: still(t.labelled([]text.Message{secretLabel, guessLabel}, secret, guess)),
		clue: saying(countingClue),
	}
}

// countOne asks how many pegs of a guess earn one mark.
func (t teacher) countOne(task text.Message, secretLetters, guessLetters string, mark mastermind.Mark) exercise {
	secret, guess := t.code(secretLetters), t.code(guessLetters)
	e, answer := t.counting(task, secret, guess), mastermind.Score(secret, guess)
	want, praise := answer.Exact, rightExact
	if e.prompt, e.example = exactPrompt, text.Literal(0); mark == mastermind.Misplaced {
		e.prompt, want, praise = misplacedPrompt, answer.Misplaced, rightMisplaced
	}
	e.judge = func(line console.Line) (text.Message, bool, error) {
		n, err := play.ParseNumber(line, 0, t.Pegs)
		if err != nil || n == want {
			return praise.With(n), err == nil, err
		}
		return text.Join("\n", notThat.With(n), t.pegByPeg(secret, guess)), false, nil
	}
	return e
}

// countBoth asks for the answer to a guess.
func (t teacher) countBoth(task text.Message, secretLetters, guessLetters string) exercise {
	secret, guess := t.code(secretLetters), t.code(guessLetters)
	e := t.counting(task, secret, guess)
	e.prompt, e.example = answerPrompt, t.TypeFeedback(mastermind.Feedback{Exact: 2})
	e.judge = func(line console.Line) (text.Message, bool, error) {
		answer, err := t.ReadFeedback(line.Text())
		if err != nil || answer == mastermind.Score(secret, guess) {
			return rightAnswer.With(pegs.InWords(answer)), err == nil, err
		}
		return text.Join("\n", notThat.With(pegs.InWords(answer)), t.pegByPeg(secret, guess)), false, nil
	}
	return e
}

// reachAnswer asks for any guess that gets the same answer as a model.
func (t teacher) reachAnswer(task text.Message, secretLetters, model string) exercise {
	secret := t.code(secretLetters)
	want := mastermind.Score(secret, t.code(model))
	return exercise{
		task: task.With(pegs.InWords(want), t.TypeCode(t.code("JJB"))), picture: still(t.labelled([]text.Message{secretLabel}, secret)),
		prompt: guessPrompt, example: t.TypeCode(t.code("JJB")), clue: saying(reachClue),
		judge: t.judgeCode(func(guess mastermind.Code) (text.Message, bool) {
			got := mastermind.Score(secret, guess)
			if got == want {
				return rightGuess.With(t.TypeCode(guess), pegs.InWords(got)), true
			}
			return text.Join("\n", guessGets.With(t.ShowCode(guess), pegs.InWords(got)), t.pegByPeg(secret, guess)), false
		}),
	}
}
