package puzzle

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"example.com/game/pkg/chess"
)

// A table is the layout of a CSV file. A column that the file lacks is -1.
type table struct {
	separator                      string
	firstRow                       int // the number of its line
	id, fen, moves, rating, themes int
}

// findTable looks for the header in the start of a file, below any title. Rows that
// have lost their header are read in the order that Lichess publishes.
func findTable(head string) (_ table, found bool) {
	const mostTitleLines = 20
	lines := newLineScanner(strings.NewReader(head))
	for number := 1; number <= mostTitleLines && lines.Scan(); number++ {
		for _, separator := range []string{",", ";", "\t", "|"} {
			cells := splitRow(nil, lines.Text(), separator)
			column := func(names ...string) int {
				return slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(names, columnKey(cell)) })
			}
			t := table{separator, number + 1, column("puzzleid", "id"), column("fen"), column("moves"), column("rating"), column("themes")}
			if len(cells) > 1 && (t.fen >= 0 || t.moves >= 0 && t.id >= 0) {
				return t, true
			}
			if len(cells) > 2 && isLichessRow(cells) {
				return table{separator, number, 0, 1, 2, 3, 7}, true
			}
		}
	}
	return table{}, false
}

// columnKey makes "Puzzle ID" and "puzzle_id" the same as "PuzzleId".
func columnKey(name string) string {
	return strings.ToLower(strings.NewReplacer(" ", "", "_", "", "-", "").Replace(name))
}

func isLichessRow(cells []string) bool {
	_, badPosition := chess.ParseFEN(cells[1])
	_, badMoves := parseWords[chess.Move](cells[2])
	return badPosition == nil && badMoves == nil && cells[2] != ""
}

// read takes each line as a row, so that a stray quote spoils no other.
func (t table) read(file io.Reader, yield func(Record, error) bool) {
	lines := newLineScanner(file)
	var cells []string
	for number := 1; lines.Scan(); number++ {
		cells = splitRow(cells[:0], lines.Text(), t.separator)
		if number < t.firstRow || t.isFiller(cells) {
			continue
		}
		record, bad := t.record(cells)
		var err error
		if bad != nil {
			bad.Line, bad.Name = number, cell(cells, t.id)
			record, err = Record{}, bad
		}
		if !yield(record, err) {
			return
		}
	}
	if err := lines.Err(); err != nil {
		yield(Record{}, err)
	}
}

// isFiller reports whether a row is empty, or is the header again.
func (t table) isFiller(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) || strings.EqualFold(cell(cells, t.fen), "fen")
}

// record reads a row, whose position comes before the opponent's blunder, the first of its moves.
func (t table) record(cells []string) (Record, *RecordError) {
	if cell(cells, t.fen) == "" {
		return Record{}, &RecordError{Err: ErrNoPosition}
	}
	pos, err := chess.ParseFEN(cell(cells, t.fen))
	if err != nil {
		return Record{}, &RecordError{Err: err}
	}
	r := Record{Name: cell(cells, t.id)}
	moves := make([]chess.Move, 0, 6)
	for word := range strings.FieldsSeq(cell(cells, t.moves)) {
		m, err := pos.ParseUCI(word)
		if err == nil {
			pos, err = pos.Play(m)
		}
		if err != nil {
			return Record{}, &RecordError{Text: word, Err: err}
		}
		if moves = append(moves, m); len(moves) == 1 {
			r.Puzzle.Position = pos
		}
	}
	if len(moves) == 0 || len(moves)%2 == 1 {
		return Record{}, &RecordError{Err: ErrNoSolution}
	}
	r.Puzzle.LastMove, r.Puzzle.Moves = moves[0], moves[1:]
	bad := r.describe(cell(cells, t.rating), cell(cells, t.themes), pos)
	return r, bad
}

func cell(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// splitRow appends the cells of a line, trimmed. Few lines need the slower parser of quotes.
func splitRow(cells []string, line, separator string) []string {
	parts := strings.SplitSeq(line, separator)
	if strings.Contains(line, `"`) {
		quoted := csv.NewReader(strings.NewReader(line))
		quoted.Comma, quoted.LazyQuotes, quoted.TrimLeadingSpace = rune(separator[0]), true, separator != "\t"
		row, _ := quoted.Read() // lazy quotes accept anything
		parts = slices.Values(row)
	}
	for part := range parts {
		cells = append(cells, strings.TrimSpace(part))
	}
	return cells
}

// newLineScanner is a scanner of lines that may also end in a lone carriage return.
func newLineScanner(file io.Reader) *bufio.Scanner {
	const longestLine = 1 << 20
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 64<<10), longestLine)
	lines.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		advance, line, err = bufio.ScanLines(data, atEOF)
		if advance == 0 && len(data) > 0 {
			line = data[:len(data)-1] // the last byte may be half of a CR LF
		}
		if i := bytes.IndexByte(line, '\r'); i >= 0 {
			return i + 1, line[:i], nil
		}
		if advance == 0 {
			return 0, nil, err
		}
		return advance, line, err
	})
	return lines
}
