package course

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// The exercises of this file hide the secret, and show some lines.

// deducing returns an exercise on some lines, with no judge yet. Its clues are
// their deductions in turn: those that give one of some kinds of fact, if any are named.
func (t teacher) deducing(task text.Message, history []mastermind.Turn, kinds ...deduce.Kind) exercise {
	chain, _ := deduce.Explain(t.Rules, history) // the answers are true
	chain = slices.DeleteFunc(chain, func(d deduce.Deduction) bool {
		return len(kinds) > 0 && !slices.ContainsFunc(d.Facts, func(f deduce.Fact) bool { return slices.Contains(kinds, f.Kind) })
	})
	asked := 0
	return exercise{task: task, picture: still(t.board(history)), clue: func() text.Message {
		asked++
		return t.Show(chain[(asked-1)%len(chain)])
	}}
}

// findFit asks for any code that fits the lines.
func (t teacher) findFit(task text.Message, secret string, guesses ...string) exercise {
	history := t.history(secret, guesses)
	e := t.deducing(task, history)
	e.prompt, e.example = secretPrompt, t.TypeCode(history[0].Guess)
	e.judge = t.judgeCode(func(code mastermind.Code) (text.Message, bool) {
		if objection, found := t.objection(code, history); found {
			return objection, false
		}
		if len(t.possible(history)) == 1 {
			return onlyFit.With(t.TypeCode(code)), true
		}
		return codeFits.With(t.TypeCode(code)), true
	})
	return e
}

// findAbsent asks for a colour that no possible secret has.
func (t teacher) findAbsent(task text.Message, secret string, guesses ...string) exercise {
	history := t.history(secret, guesses)
	e := t.deducing(task, history, deduce.Absent)
	e.prompt, e.example = colorPrompt, t.TypeColor(mastermind.Red)
	e.judge = func(line console.Line) (text.Message, bool, error) {
		color, err := t.ReadColor(line.Text())
		if err != nil {
			return text.Message{}, false, err
		}
		for _, code := range t.possible(history) {
			if slices.Contains(colorsOf(code), color) {
				return mayBePresent.With(t.ShowCode(code), t.Count(color, 1)), false, nil
			}
		}
		return rightFact.With(t.Facts(deduce.Fact{Kind: deduce.Absent, Color: color})), true, nil
	}
	return e
}

// findPlace asks for the place that a colour has in every possible secret.
func (t teacher) findPlace(task text.Message, color mastermind.Color, secret string, guesses ...string) exercise {
	history := t.history(secret, guesses)
	e := t.deducing(task, history)
	e.prompt, e.example = placePrompt, text.Literal(1)
	e.judge = func(line console.Line) (text.Message, bool, error) {
		place, err := play.ParseNumber(line, 1, t.Pegs)
		if err != nil {
			return text.Message{}, false, err
		}
		for i, turn := range history {
			if turn.Guess.At(place-1) == color && turn.Answer.Exact == 0 {
				return wouldBeExact.With(i+1, t.ShowCode(turn.Guess), t.Count(color, 1), clue.InPlaces(place)), false, nil
			}
		}
		for _, code := range t.possible(history) {
			if code.At(place-1) != color {
				return mayBeElsewhere.With(t.ShowCode(code), t.Count(color, 1), clue.InPlaces(place)), false, nil
			}
		}
		return rightFact.With(t.Facts(deduce.Fact{Kind: deduce.At, Color: color, N: place})), true, nil
	}
	return e
}

func colorsOf(code mastermind.Code) (colors []mastermind.Color) {
	for i := range code.Len() {
		colors = append(colors, code.At(i))
	}
	return colors
}
