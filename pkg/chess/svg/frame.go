package svg

import (
	"fmt"
	"strings"

	"example.com/game/pkg/chess"
)

// The squares print as white and a light grey, on which a black piece stays clear.
const (
	lightSquare = "#fbf5e8"
	darkSquare  = "#cdb08a"
)

// The coordinates are strokes in a box of 6 by 10, so that no font is needed.
var (
	fileLetters = [8]string{
		"M1 4.6Q5.2 3 5.2 6V10M5.2 6.6Q.6 6.2 .6 8.4 .8 11.2 5.2 9",
		"M.8 .8V10M.8 5.4Q5.6 2.2 5.6 7T.8 8.6",
		"M5.2 4.8Q.6 2.6 .6 7T5.2 9.2",
		"M5.2 .8V10M5.2 5.4Q.4 2.2 .4 7T5.2 8.6",
		"M.6 6.8H5.4Q5.2 4 3 4 .6 4 .6 7 .6 11.4 5.2 9.3",
		"M5 1Q2.6 .2 2.6 3V10M.8 4.2H4.8",
		"M5.2 4V10.2Q5.2 13.6 1 12.2M5.2 5.4Q.4 2.2 .4 6.8T5.2 8.2",
		"M.8 .8V10M.8 5.6Q5.2 2.2 5.2 6.4V10",
	}
	rankDigits = [8]string{
		"M1.4 2.6L3.6 1V10",
		"M.6 3Q1 1 3 1 7.4 1.8 3.4 6.4L.6 10H5.6",
		"M.7 2C6 -1.4 7 5.2 2.6 5.2 7.6 5.2 6 12.4 .5 9",
		"M4.4 10V1L.2 7.4H6",
		"M5.2 1H1.3L.9 5C7.4 2.6 7 12.6 .6 9.3",
		"M5 1.3Q.5 -.2 .5 6.6 .5 10 3 10 5.6 10 5.6 7 5.6 2.6 .6 5.8",
		"M.5 1H5.6L2.2 10",
		"M3 5.2C-.4 4.2 .2 1 3 1S6.4 4.2 3 5.2C-.8 6.2 -.2 10 3 10S6.8 6.2 3 5.2",
	}
)

func frameID(bottom chess.Color) string {
	return [...]string{chess.White: "board-w", chess.Black: "board-b"}[bottom]
}

// defineFrame writes an empty board with its coordinates, as seen from one side.
func defineFrame(out *strings.Builder, bottom chess.Color) {
	fmt.Fprintf(out, `<g id="%s"><path d="M-.5-.1h8.6v8.6H-.5z" fill="#fff"/><path d="M0 0h8v8H0z" fill="%s"/><path d="`, frameID(bottom), lightSquare)
	for square := range 64 {
		if x, y := square%8, square/8; (x+y)%2 == 1 {
			fmt.Fprintf(out, "M%d %dh1v1h-1z", x, y)
		}
	}
	fmt.Fprintf(out, `" fill="%s"/><g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round" stroke-width="1.15">`, darkSquare)
	out.WriteString(`<path d="M-.02-.02h8.04v8.04H-.02z" stroke-width=".04"/>`)
	const glyph = `<path transform="translate(%.2f %.2f) scale(.028)" d="%s"/>`
	for i := range 8 {
		x, y := place(chess.SquareAt(i, i+1), bottom)
		fmt.Fprintf(out, glyph, float64(x)+0.42, 8.1, fileLetters[i])
		fmt.Fprintf(out, glyph, -0.34, float64(y)+0.35, rankDigits[i])
	}
	out.WriteString("</g></g>")
}

// place returns the column and the row at which a square is drawn.
func place(square chess.Square, bottom chess.Color) (x, y int) {
	if bottom == chess.Black {
		return 7 - square.File(), square.Rank() - 1
	}
	return square.File(), 8 - square.Rank()
}
