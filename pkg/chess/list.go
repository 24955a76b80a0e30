package chess

import (
	"strings"
	"unicode"
)

// ParseBoard reads the list form, with either quote and any spacing. An error is
// a [*PositionError]. Whether the position is possible is for [Board.Position]
// to say.
func ParseBoard(s string) (Board, error) {
	var b Board
	r := listReader{rest: fold(s)}
	r.expect("[")
	ranks := r.list(func(row int) {
		r.rank = max(0, 8-row)
		files := r.list(func(file int) {
			if piece := r.cell(); row < 8 && file < 8 {
				b.Cells[row][file] = piece
			}
		})
		if files != 8 && row < 8 {
			r.fail(&PositionError{Flaw: BadRankLength, Rank: r.rank, Count: files})
		}
		r.rank = 0
	})
	if ranks != 8 {
		r.fail(&PositionError{Flaw: BadRankCount, Count: ranks})
	}
	r.expect(",")
	b.Turn = r.counter()
	r.accept(",")
	r.expect("]")
	if r.skipSpace(); r.rest != "" {
		r.failHere()
	}
	if r.err != nil {
		return Board{}, r.err
	}
	return b, nil
}

// listReader keeps its first error and reads nothing after it.
type listReader struct {
	rest string
	rank int
	err  error
}

func (r *listReader) fail(err error) {
	if r.err == nil {
		r.err, r.rest = err, ""
	}
}

func (r *listReader) failHere() {
	r.fail(&PositionError{Flaw: BadSyntax, Rank: r.rank, Text: excerpt(r.rest)})
}

func (r *listReader) skipSpace() { r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace) }

func (r *listReader) accept(token string) (found bool) {
	r.skipSpace()
	r.rest, found = strings.CutPrefix(r.rest, token)
	return found
}

func (r *listReader) expect(token string) {
	if !r.accept(token) {
		r.failHere()
	}
}

// list reads items between brackets and returns how many there were.
func (r *listReader) list(item func(index int)) (n int) {
	r.expect("[")
	for r.err == nil && !r.accept("]") {
		item(n)
		n++
		if !r.accept(",") {
			r.expect("]")
			break
		}
	}
	return n
}

func (r *listReader) cell() Piece {
	r.expect("[")
	if r.accept("]") {
		return Piece{}
	}
	quote := `"`
	if !r.accept(quote) {
		quote = "'"
		r.expect(quote)
	}
	code, rest, _ := strings.Cut(r.rest, quote)
	piece, err := ParsePiece(code)
	if err != nil {
		r.fail(&PositionError{Flaw: BadPiece, Rank: r.rank, Text: excerpt(code)})
		return Piece{}
	}
	r.rest = rest
	r.expect("]")
	return piece
}

func (r *listReader) counter() int {
	end := strings.IndexAny(r.rest, ",]")
	if end < 0 {
		end = len(r.rest)
	}
	n, err := parseCounter(strings.TrimSpace(r.rest[:end]))
	r.rest = r.rest[end:]
	if err != nil {
		r.fail(err)
	}
	return n
}
