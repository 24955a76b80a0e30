package plusminusui

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/plusminus"
)

// tileStyle colours a digit by its sign.
func tileStyle(sign byte) console.Style {
	const black, orange, blue, green = 16, 215, 117, 77
	switch sign {
	case '+':
		return console.Ink(black, orange).Or(console.Black, console.Yellow)
	case '-':
		return console.Ink(black, blue).Or(console.Black, console.Cyan)
	}
	return console.Ink(black, green).Or(console.Black, console.Green)
}

// Layout puts each digit on a tile with its sign, so that a position is read down
// its column.
func (v view) Layout(width int) contest.Layout[plusminus.Code, plusminus.Answer] {
	c := v.session.Console
	margin, gap := " ", " "
	if 5*v.Digits-1 > width || !c.Colored() {
		margin = ""
	}
	if 3*v.Digits-1 > width {
		gap = ""
	}
	tile := func(digit, sign string) text.Message { return text.Literal(digit+sign).Between(margin, margin) }
	row := func(digits []string, style console.Style) text.Message {
		tiles := make([]text.Message, len(digits))
		for i, digit := range digits {
			tiles[i] = c.Paint(style, tile(digit, " "))
		}
		return text.Join(gap, tiles...)
	}
	return contest.Layout[plusminus.Code, plusminus.Answer]{
		Code:  func(code plusminus.Code) text.Message { return row(strings.Split(code.String(), ""), console.Bold) },
		Blank: func(symbol string) text.Message { return row(slices.Repeat([]string{symbol}, v.Digits), console.Faint) },
		Turn: func(_ plusminus.Code, turn plusminus.Turn) text.Message {
			digits, signs := turn.Guess.String(), turn.Answer.String()
			tiles := make([]text.Message, len(digits))
			for i := range tiles {
				tiles[i] = c.Paint(tileStyle(signs[i]), tile(digits[i:i+1], signs[i:i+1]))
			}
			return text.Join(gap, tiles...)
		},
	}
}
