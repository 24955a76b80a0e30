package plusminusui

import (
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/plusminus"
)

// playHalving teaches to aim at the middle, on one digit and then in a game.
func playHalving(s *play.Session) error {
	l := &lesson{Session: s, title: halvingTitle}
	err := l.run(
		l.middleExercise(firstMiddleTask, plusminus.Range{Low: 0, High: 9}),
		l.middleExercise(upperMiddleTask, plusminus.Range{Low: 5, High: 9}),
		l.middleExercise(lowerMiddleTask, plusminus.Range{Low: 0, High: 2}),
	)
	if err != nil {
		return err
	}
	return l.guidedGame()
}

// largerSide returns the sign that leaves the most digits of a range after a guess, and those digits.
func largerSide(r plusminus.Range, guess int) (sign string, left plusminus.Range) {
	if guess-r.Low > r.High-guess {
		return "-", plusminus.Range{Low: r.Low, High: guess - 1}
	}
	return "+", plusminus.Range{Low: guess + 1, High: r.High}
}

func size(r plusminus.Range) int { return r.High - r.Low + 1 }

func isMiddle(r plusminus.Range, digit int) bool {
	_, left := largerSide(r, digit)
	return size(left) == size(r)/2
}

func (l *lesson) middleExercise(task text.Message, r plusminus.Range) exercise {
	return exercise{
		task: task, picture: []text.Message{l.digitLine(r)}, prompt: digitPrompt, example: text.Literal(r.Low), clue: middleClue,
		judge: func(typed string) (text.Message, bool, error) {
			code, err := l.view(1).ReadCode(typed)
			digit, _ := strconv.Atoi(code.String())
			sign, left := largerSide(r, digit)
			switch {
			case err != nil:
				return text.Message{}, false, err
			case digit < r.Low || digit > r.High:
				return alreadyRuledOut.With(digit, listDigits(r)), false, nil
			case isMiddle(r, digit):
				return goodMiddle.With(digit, size(left), size(r)), true, nil
			}
			return offMiddle.With(digit, sign, size(left), listDigits(left)), false, nil
		},
	}
}

// digitLine shows the digits that are still possible, each in its own column.
func (l *lesson) digitLine(r plusminus.Range) text.Message {
	if l.Console.Plain {
		return listDigits(r)
	}
	digits := make([]text.Message, 10)
	for digit := range digits {
		if digits[digit] = l.Console.Paint(console.Bold, text.Literal(digit)); digit < r.Low || digit > r.High {
			digits[digit] = l.Console.Paint(console.Faint, text.Literal("."))
		}
	}
	return text.Join(" ", digits...).Between("  ", "")
}

// guidedGame is a search with the possible digits in sight. A guess that is
// ruled out is explained, and not played.
func (l *lesson) guidedGame() error {
	const digits, rowsShown = 3, 5
	v := l.view(digits)
	secret := v.Random(l.Random)
	var turns []plusminus.Turn
	recent := func() []text.Message { return l.board(v, turns)[max(0, len(turns)-rowsShown):] }
	for len(turns) == 0 || turns[len(turns)-1].Guess != secret {
		advice, err := plusminus.Advise(v.Rules, turns)
		if err != nil {
			return err
		}
		e := exercise{task: guidedTask, picture: recent(), prompt: guidedPrompt.With(len(turns) + 1), example: text.Literal("000")}
		e.clue = digitsAdvice.With(advice.Guess, showRanges(advice.Ranges))
		if len(turns) > 0 {
			e.picture = append(e.picture, text.Literal(""))
		}
		for position, r := range advice.Ranges {
			e.picture = append(e.picture, text.Labelled.With(possibleAt.With(position+1), l.digitLine(r)))
		}
		e.judge = func(typed string) (text.Message, bool, error) {
			guess, err := v.ReadCode(typed)
			if err != nil {
				return text.Message{}, false, err
			}
			if objection, found := v.objection(guess, turns); found {
				return objection, false, nil
			}
			turns = append(turns, plusminus.Turn{Guess: guess, Answer: v.Score(secret, guess)})
			if guess == secret {
				return guidedFound.With(secret, len(turns)), true, nil
			}
			return judgeAim(guess, advice), true, nil
		}
		if err := l.run(e); err != nil {
			return err
		}
	}
	l.end(halvingMoral, recent()...)
	return nil
}

// judgeAim names the first digit of a guess that is not in the middle of its range.
func judgeAim(guess plusminus.Code, advice plusminus.Advice) text.Message {
	for position, r := range advice.Ranges {
		if digit, _ := strconv.Atoi(digitAt(guess, position)); !isMiddle(r, digit) {
			return couldAimBetter.With(nthDigit(position), r.Low, r.High, digitAt(advice.Guess, position), digit)
		}
	}
	return wellAimed.With(guess)
}
