package opening

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// The table has a row for each line:
//
//	moves | ECO | English name | French name
//
// A row goes on from the last row that is indented one space less. It keeps that
// row's names if it has none, and its family if the English name starts with +.
//
// After a move, ":45" is roughly how often players choose it there, as a weight
// (usualWeight if no row says), and "?" keeps it out of the book: it is dubious, or
// an oddity that would puzzle a learner.
var (
	//go:embed e4.txt
	kingsPawn string
	//go:embed d4.txt
	queensPawn string
	//go:embed flank.txt
	flank string
)

const usualWeight = 10

// table holds what is known of each position, by its key, so that transpositions
// count.
type table map[uint64]*entry

type entry struct {
	opening Opening // zero if lines only pass through
	choices []choice
}

type choice struct {
	move    chess.Move
	weight  int // 0 if no row gives one
	avoided bool
}

func key(p *chess.Position) uint64 { return (*core.Position)(p).Key() }

var theTable = sync.OnceValue(func() table {
	t, _, err := parseTable(kingsPawn + queensPawn + flank)
	if err != nil {
		panic(err) // a test reads the same text
	}
	return t
})

// row is a line of the table, once played.
type row struct {
	Opening
	moves   []chess.Move
	end     chess.Position
	avoided bool // one of its moves is kept out of the book
}

func parseTable(text string) (table, []row, error) {
	t := table{}
	var rows []row
	parents := []row{{end: chess.StartingPosition()}}
	for line := range strings.Lines(text) {
		depth := len(line) - len(strings.TrimLeft(line, " "))
		fields := strings.Split(strings.TrimSpace(line), " | ")
		if depth >= len(parents) || len(fields) != 2 && len(fields) != 4 {
			return nil, nil, fmt.Errorf("opening: row %q is out of shape", line)
		}
		l := parents[depth]
		l.rename(fields[1], fields[2:])
		for word := range strings.FieldsSeq(fields[0]) {
			if err := t.play(&l, word); err != nil {
				return nil, nil, fmt.Errorf("opening: row %q: %w", line, err)
			}
		}
		t.entry(&l.end).opening = l.Opening
		parents, rows = append(parents[:depth+1], l), append(rows, l)
	}
	return t, rows, nil
}

func (o *Opening) rename(eco string, names []string) {
	if o.ECO = eco; len(names) == 0 {
		return
	}
	english, french := names[0], names[1]
	if variation, found := strings.CutPrefix(english, "+ "); found {
		family := o.Family()
		english, french = family.English+": "+variation, family.French+" : "+french
	}
	o.English, o.French = english, french
}

func (t table) entry(p *chess.Position) *entry {
	if t[key(p)] == nil {
		t[key(p)] = &entry{}
	}
	return t[key(p)]
}

// play records a move of a row, and makes it.
func (t table) play(r *row, word string) error {
	p := &r.end
	san, digits, _ := strings.Cut(word, ":")
	weight, err := strconv.Atoi(cmp.Or(digits, "0"))
	if err != nil {
		return err
	}
	m, err := p.ParseSAN(san, chess.English)
	if err != nil {
		return err
	}
	e := t.entry(p)
	i := slices.IndexFunc(e.choices, func(c choice) bool { return c.move == m })
	if i < 0 {
		i, e.choices = len(e.choices), append(e.choices, choice{move: m})
	}
	c := &e.choices[i]
	c.weight, c.avoided = max(c.weight, weight), c.avoided || strings.HasSuffix(san, "?")
	r.moves, r.avoided = append(slices.Clip(r.moves), m), r.avoided || c.avoided
	*p, err = p.Play(m)
	return err
}
