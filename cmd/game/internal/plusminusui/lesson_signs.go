package plusminusui

import (
	"strings"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/plusminus"
)

// playSigns teaches what +, - and = mean, on one digit and then on a row.
func playSigns(s *play.Session) error {
	l := &lesson{Session: s, title: signsTitle}
	err := l.run(
		l.fitExercise(plusTask, "7", "5"),
		l.fitExercise(minusTask, "2", "4"),
		l.fitExercise(rowTask, "823", "527"),
		l.answerExercise("381", "561"),
		l.fitExercise(twoRowsTask, "62", "53", "71"),
	)
	if err == nil {
		l.end(signsMoral)
	}
	return err
}

// fitExercise asks for any code that fits the answers to some guesses.
func (l *lesson) fitExercise(task text.Message, secret string, guesses ...string) exercise {
	v := l.view(len(secret))
	turns := v.turnsAgainst(secret, guesses...)
	step, _ := plusminus.Deduce(v.Rules, turns, nil)
	e := exercise{
		task: task, picture: l.board(v, turns), prompt: codePrompt, example: text.Literal(guesses[0]), clue: explainStep(step, turns),
		judge: func(typed string) (text.Message, bool, error) {
			code, err := v.ReadCode(typed)
			if err != nil {
				return text.Message{}, false, err
			}
			if objection, found := v.objection(code, turns); found {
				return objection, false, nil
			}
			return v.praiseFit(code, turns), true, nil
		},
	}
	if v.Digits == 1 {
		e.prompt = digitPrompt
	}
	return e
}

func (v view) praiseFit(code plusminus.Code, turns []plusminus.Turn) text.Message {
	advice, _ := plusminus.Advise(v.Rules, turns)
	switch {
	case settled(advice.Ranges):
		return onlyFit.With(code)
	case v.Digits == 1:
		return digitFits.With(code, listDigits(advice.Ranges[0]))
	}
	return codeFits.With(code)
}

// answerExercise has the learner give the signs.
func (l *lesson) answerExercise(secret, guess string) exercise {
	v := l.view(len(secret))
	turn := v.turnsAgainst(secret, guess)[0]
	hidden, _ := v.ParseCode(secret)
	spaced := func(digits string) string { return strings.Join(strings.Split(digits, ""), " ") }
	return exercise{
		task: answerTask, picture: []text.Message{yourSecretRow.With(spaced(secret)), myGuessRow.With(spaced(guess))},
		prompt: signsPrompt, signs: true, example: text.Literal(strings.Repeat("=", v.Digits)), clue: answerMethod,
		judge: func(typed string) (text.Message, bool, error) {
			answer, err := v.ReadAnswer(typed)
			if err != nil || answer == turn.Answer {
				return rightSigns.With(answer), err == nil, err
			}
			position := firstDifference(answer, turn.Answer)
			comparison := map[byte]text.Message{'+': yoursIsGreater, '-': yoursIsSmaller, '=': yoursIsEqual}[signAt(turn.Answer, position)]
			return text.Join(" ", lookAt.With(nthDigit(position)), comparison.With(digitAt(hidden, position), digitAt(turn.Guess, position))), false, nil
		},
	}
}
