package course

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// teacher makes exercises, and explains what is wrong with an answer.
type teacher struct{ clue.Wording }

func newTeacher(c *console.Console, rules mastermind.Rules) teacher {
	return teacher{clue.Wording{View: pegs.NewView(c, rules)}}
}

// code reads a lesson's own letters, which are valid.
func (t teacher) code(letters string) mastermind.Code {
	code, _ := t.ParseCode(letters)
	return code
}

func turnAgainst(secret, guess mastermind.Code) mastermind.Turn {
	return mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)}
}

func (t teacher) history(secret string, guesses []string) (turns []mastermind.Turn) {
	for _, guess := range guesses {
		turns = append(turns, turnAgainst(t.code(secret), t.code(guess)))
	}
	return turns
}

// possible returns the secrets that fit some true answers.
func (t teacher) possible(history []mastermind.Turn) []mastermind.Code {
	secrets, _ := solver.Remaining(t.Rules, history)
	return secrets
}

// board draws some lines under the names of the colours.
func (t teacher) board(history []mastermind.Turn) []text.Message {
	return slices.Concat(t.Legend(), t.Draw(pegs.NewBoard(history)))
}

// labelled draws codes one above the other, so that their pegs can be compared.
func (t teacher) labelled(labels []text.Message, codes ...mastermind.Code) []text.Message {
	c, rows, width := t.Console, t.Legend(), 0
	for _, label := range labels {
		width = max(width, c.Columns(label))
	}
	for i, code := range codes {
		drawn := t.ShowCode(code)
		if c.Redraws() {
			drawn = t.Layout(mastermind.NumericHints, c.Width()).Code(code)
		}
		rows = append(rows, text.Join(" ", c.Pad(labels[i], width), drawn))
	}
	return rows
}

// pegByPeg says, a line each, how the pegs of a guess count against a secret.
func (t teacher) pegByPeg(secret, guess mastermind.Code) text.Message {
	var lines []text.Message
	marks := mastermind.PlacedMarks(secret, guess)
	for i := range guess.Len() {
		color := guess.At(i)
		var elsewhere []int
		held := 0
		for j := range secret.Len() {
			if secret.At(j) == color {
				if held++; guess.At(j) != color {
					elsewhere = append(elsewhere, j+1)
				}
			}
		}
		verdict := isAbsent
		switch {
		case marks.At(i) == mastermind.Exact:
			verdict = isExact
		case marks.At(i) == mastermind.Misplaced:
			verdict = isMisplaced.With(clue.InPlaces(elsewhere...))
		case held > 0:
			verdict = isSurplus.With(held)
		}
		lines = append(lines, pegLine.With(t.Placed(guess, []int{i + 1}), verdict))
	}
	return text.Join("\n", lines...)
}

// objection says which line rules a code out as the secret, and why, if one does.
func (t teacher) objection(code mastermind.Code, history []mastermind.Turn) (_ text.Message, found bool) {
	for i, turn := range history {
		if would := mastermind.Score(code, turn.Guess); would != turn.Answer {
			cause := breaksLine.With(t.ShowCode(code), i+1, t.ShowCode(turn.Guess), pegs.InWords(would))
			return text.Join("\n", cause, t.pegByPeg(code, turn.Guess), lineSays.With(i+1, pegs.InWords(turn.Answer))), true
		}
	}
	return text.Message{}, false
}

// judgeCode makes a judge of codes into one of lines.
func (t teacher) judgeCode(judge func(mastermind.Code) (text.Message, bool)) func(console.Line) (text.Message, bool, error) {
	return func(line console.Line) (text.Message, bool, error) {
		code, err := t.ReadCode(line.Text())
		if err != nil {
			return text.Message{}, false, err
		}
		reply, right := judge(code)
		return reply, right, nil
	}
}

func still(rows []text.Message) func() []text.Message { return func() []text.Message { return rows } }

func saying(message text.Message) func() text.Message { return func() text.Message { return message } }
