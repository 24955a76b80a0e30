package puzzle

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"example.com/game/pkg/chess"
)

// Read streams the puzzles of a file in constant memory, and checks every move. The
// file is the CSV of Lichess, PGN with a FEN tag in each game, or EPD.
//
// A bad puzzle gives a [*RecordError], and the next ones are still read. Any other
// error is the last item.
func Read(file io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		const headSize = 64 << 10
		text := bufio.NewReaderSize(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), headSize)
		head, err := text.Peek(headSize)
		if err != nil && !errors.Is(err, io.EOF) && len(head) == 0 {
			yield(Record{}, err)
			return
		}
		switch table, isTable := findTable(string(head)); {
		case !isTable:
			readGames(text, yield)
		case table.fen < 0 || table.moves < 0:
			yield(Record{}, ErrColumns)
		default:
			table.read(text, yield)
		}
	}
}

// ErrColumns means that the header of a CSV file lacks a column that every puzzle needs.
var ErrColumns = errors.New("puzzle: the header must name the columns FEN and Moves")

// A RecordError reports a puzzle of a file that cannot be used.
type RecordError struct {
	Line int    // of a CSV file, from 1; otherwise 0
	Game int    // its number in a PGN or EPD file, from 1; otherwise 0
	Name string // the file's identifier for it, if any
	Text string // the move or the rating that is wrong, if any
	// Err is one of the errors below, an error of package chess, or a [*pgn.Error].
	Err error
}

// What can be wrong with a puzzle of a file, besides its position and its moves.
var (
	ErrNoPosition = errors.New("no position is given")
	ErrNoSolution = errors.New("the solution is missing or cut short")
	ErrRating     = errors.New("a rating is a number from 1 to 4000")
)

func (e *RecordError) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("puzzle: line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("puzzle: game %d: %v", e.Game, e.Err)
}

// Unwrap returns the cause.
func (e *RecordError) Unwrap() error { return e.Err }

// describe sets what a file says of a puzzle that leads to a position.
func (r *Record) describe(rating, labels string, end chess.Position) *RecordError {
	var ok bool
	if r.Puzzle.Rating, ok = parseRating(rating); !ok {
		return &RecordError{Text: rating, Err: ErrRating}
	}
	if r.Labels = labels; labels != "" {
		r.Puzzle.Themes = themesNamed(labels, mated(end))
	}
	return nil
}

// parseRating reads a number as a spreadsheet may write it: "1798", "1 798", "1,798",
// "1798,0" or "1.798E+03". An empty cell is 0.
func parseRating(text string) (rating int, ok bool) {
	if text == "" {
		return 0, true
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || value < 10 {
		plain := strings.NewReplacer(" ", "", "'", "", "’", "", ",", ".").Replace(norm.NFKC.String(text))
		if len(plain) >= 5 && plain[1] == '.' && !strings.ContainsAny(plain, "eE") { // no rating is under 10: these are thousands
			plain = plain[:1] + plain[2:]
		}
		value, err = strconv.ParseFloat(plain, 64)
	}
	if err != nil || !(value >= 1 && value <= highestRating) {
		return 0, false
	}
	return int(math.Round(value)), true
}
