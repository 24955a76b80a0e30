package plusminusui

import (
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/plusminus"
)

// view reads and shows the digits and the signs of a game of one size.
type view struct {
	plusminus.Rules
	session *play.Session
}

func (v view) example() text.Message { return text.Literal(strings.Repeat("1234567890", 2)[:v.Digits]) }

func (v view) ReadCode(typed string) (plusminus.Code, error) {
	code, err := v.ParseCode(typed)
	return code, contest.RowCause(err, wrongDigitCount, notADigit)
}

func (v view) ReadSecret(typed string) (plusminus.Code, error) { return v.ReadCode(typed) }

func (v view) ReadAnswer(typed string) (plusminus.Answer, error) {
	answer, err := v.ParseAnswer(typed)
	return answer, contest.RowCause(err, wrongSignCount, notASign)
}

func (v view) ShowCode(code plusminus.Code) text.Message {
	return v.session.Console.Paint(console.Bold, text.Literal(code))
}

func (v view) ShowAnswer(answer plusminus.Answer) text.Message {
	names := map[rune]text.Message{'+': signGreater, '-': signSmaller, '=': signEqual}
	var signs, words []text.Message
	for _, sign := range answer.String() {
		signs = append(signs, v.session.Console.Paint(tileStyle(byte(sign)), text.Literal(string(sign))))
		words = append(words, names[sign])
	}
	return v.session.SpelledOut(text.Join("", signs...), words)
}

func (v view) ShowTurnAnswer(_ plusminus.Code, turn plusminus.Turn) text.Message {
	return v.ShowAnswer(turn.Answer)
}

func (view) TypeCode(code plusminus.Code) text.Message { return text.Literal(code) }

func (view) TypeAnswer(answer plusminus.Answer) text.Message { return text.Literal(answer) }

func (view) ExplainWrongAnswer(secret, guess plusminus.Code, got, want plusminus.Answer) text.Message {
	i := firstDifference(got, want)
	return wrongSign.With(i+1, digitAt(secret, i), digitAt(guess, i), string(signAt(want, i)))
}

// firstDifference returns the first position, from 0, at which two answers differ. They must.
func firstDifference(a, b plusminus.Answer) (position int) {
	for signAt(a, position) == signAt(b, position) {
		position++
	}
	return position
}

// digitAt returns a string, because the log shows a message's integers, and the digit may be secret.
func digitAt(code plusminus.Code, position int) string { return code.String()[position : position+1] }

func signAt(answer plusminus.Answer, position int) byte { return answer.String()[position] }

// nthDigit names a position, from 0: "le 2e chiffre".
func nthDigit(position int) text.Message {
	if position == 0 {
		return firstDigit
	}
	return laterDigit.With(position + 1)
}

// showRanges lists the digits possible at each position: "3, 5 à 9, 0".
func showRanges(ranges []plusminus.Range) text.Message {
	shown := make([]text.Message, len(ranges))
	for i, r := range ranges {
		if shown[i] = digitRange.With(r.Low, r.High); r.Low == r.High {
			shown[i] = text.Literal(r.Low)
		}
	}
	return text.Join(", ", shown...)
}

// listDigits spells a range out: "5, 6 ou 7".
func listDigits(r plusminus.Range) text.Message {
	var digits []int
	for digit := r.Low; digit <= r.High; digit++ {
		digits = append(digits, digit)
	}
	return text.Alternatives(digits)
}
