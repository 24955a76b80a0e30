package svg

import (
	"fmt"
	"strings"

	"example.com/game/pkg/chess"
)

// figure is a piece, drawn in a square of 100 units.
type figure struct {
	// shapes are filled and outlined, from back to front.
	shapes []string
	// lines are the details inside: black on a white piece, and white on a black one.
	lines string
}

func circle(x, y, radius float64) string {
	return fmt.Sprintf("M%g %ga%g %[3]g 0 1 0 %g 0a%[3]g %[3]g 0 1 0 %[5]g 0z", x-radius, y, radius, 2*radius, -2*radius)
}

func figureOf(role chess.Role) figure {
	switch role {
	case chess.Pawn:
		return figure{shapes: []string{
			"M50 20a11 11 0 0 0-7 19.5c-5 2-8 5-8 9h8.5c0 11-5 18-12 23.5-4 3-5.5 7-5.5 11v4h48v-4" +
				"c0-4-1.5-8-5.5-11-7-5.5-12-12.5-12-23.5h8.5c0-4-3-7-8-9A11 11 0 0 0 50 20z",
		}}
	case chess.Knight:
		return figure{
			shapes: []string{
				"M33 87c-1-11 4-17 11-23 5-4 8-9 7-16-3 5-8 7-13 9-4 2-6 6-10 10-3 2-6 1-5-3-4 3-10 0-11-6" +
					"-1-4 3-9 6-15 3-6 4-11 10-16l-1-14 11 8 7-10 4 10c23 2 36 24 35 66z",
			},
			lines: "M30 37q3-4 7-3-2 4-7 3zM18.5 56l1-2M54 29c14 5 23 21 23 51",
		}
	case chess.Bishop:
		return figure{
			shapes: []string{
				"M43 70c-1 7-9 7-17 7-6 0-10 2-12 5l4 6c4-3 9-2 16-2 8 0 13-2 16-6 3 4 8 6 16 6 7 0 12-1 16 2l4-6" +
					"c-2-3-6-5-12-5-8 0-16 0-17-7z",
				"M50 20C39 27 31 36 31 46c0 6 3 10 7 13l-4 10c4 4 28 4 32 0l-4-10c4-3 7-7 7-13 0-10-8-19-19-26z",
				circle(50, 15, 5),
			},
			lines: "M50 34v16M43 41h14M40 58.5h20M39 65h22",
		}
	case chess.Rook:
		return figure{
			shapes: []string{"M25 17h11v8h8.5v-8h11v8H64v-8h11v16l-8 7v26l6 6v6h6v9H21v-9h6v-6l6-6V40l-8-7z"},
			lines:  "M29 33h42M35 40h30M35 66h30M30 72h40M28 78.5h44",
		}
	case chess.Queen:
		return figure{
			shapes: []string{
				"M22 60L13 28l18 24-1-32 13 30 7-34 7 34 13-30-1 32 18-24-9 32c-2 4-6 7-6 12 0 4 4 7 4 11" +
					"-5 6-47 6-52 0 0-4 4-7 4-11 0-5-4-8-6-12z",
				circle(13, 25, 4.5), circle(30, 17, 4.5), circle(50, 13.5, 4.5), circle(70, 17, 4.5), circle(87, 25, 4.5),
			},
			lines: "M26 61c10-4.5 38-4.5 48 0M31 70c8-3 30-3 38 0M29 79c9-3 33-3 42 0",
		}
	}
	return figure{
		shapes: []string{
			"M48.5 7h3v5.5H57v3h-5.5V27h-3V15.5H43v-3h5.5z",
			"M50 25c-6 0-9 4-9 10 0 7 6 13 9 22 3-9 9-15 9-22 0-6-3-10-9-10z",
			"M50 58c-3-12-11-22-22-22-9 0-15 6-15 13 0 9 8 14 13 19v15c6 6 42 6 48 0V68" +
				"c5-5 13-10 13-19 0-7-6-13-15-13-11 0-19 10-22 22z",
		},
		lines: "M28 67c10-5 34-5 44 0M29 74c10-4 32-4 42 0M29 81c10-4 32-4 42 0M50 58v5",
	}
}

// blackKingLines open up a figure that would otherwise be a black mass.
const blackKingLines = "M28 60c-5-4-9-7-9-11 0-4 4-7 9-7 7 0 12 7 15 16M72 60c5-4 9-7 9-11 0-4-4-7-9-7-7 0-12 7-15 16" +
	"M50 31c-4 0-4 6 0 13 4-7 4-13 0-13"

// pieceID is two letters, such as "wK".
func pieceID(piece chess.Piece) string {
	return [...]string{chess.White: "w", chess.Black: "b"}[piece.Color] + [...]string{
		chess.Pawn: "P", chess.Knight: "N", chess.Bishop: "B", chess.Rook: "R", chess.Queen: "Q", chess.King: "K",
	}[piece.Role]
}

// definePiece writes a piece as a group of the size of one square.
func definePiece(out *strings.Builder, piece chess.Piece) {
	f, fill, detail := figureOf(piece.Role), "#fff", "#000"
	if piece.Color == chess.Black {
		fill, detail = detail, fill
		if piece.Role == chess.King {
			f.lines += blackKingLines
		}
	}
	fmt.Fprintf(out, `<g id="%s" transform="scale(.01)" fill="%s" stroke="#000" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round">`, pieceID(piece), fill)
	for _, shape := range f.shapes {
		fmt.Fprintf(out, `<path d="%s"/>`, shape)
	}
	if f.lines != "" {
		fmt.Fprintf(out, `<path d="%s" fill="none" stroke="%s" stroke-width="2.8"/>`, f.lines, detail)
	}
	out.WriteString("</g>")
}
