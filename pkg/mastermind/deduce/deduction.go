package deduce

import (
	"fmt"
	"slices"

	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
)

// Deduction is one use of a technique, with all that it takes to say why it
// holds. Lines and pegs are numbered from 1.
type Deduction struct {
	Technique Technique
	// Facts follow from the Lines and from what was Known. A deduction with no
	// fact is the contradiction that ends a Chain.
	Facts []Fact
	// Forced places each peg that the Facts leave with one colour.
	Forced []Fact
	Lines  []int // in order
	Known  Grid

	// Tallies are the counts that the technique reads: one for each line.
	Tallies []Tally
	// Color is the colour that [NoMisplaced] or [MisplacedFound] is about. In a
	// contradiction, it is the colour that [OnlyPlace] finds too many pegs of, and
	// Peg is the one that [OnlyColor] finds no colour for.
	Color mastermind.Color
	Peg   int

	// With [Suppose], Chain leads from the Supposed fact to a contradiction.
	Supposed Fact
	Chain    []Deduction
	// With [Enumerate], Secrets is how many secrets fit the lines.
	Secrets int
}

// String returns the technique, its lines and its facts, such as "no-match [1]: [R absent]".
func (d Deduction) String() string {
	switch {
	case d.Technique == Suppose:
		return fmt.Sprintf("suppose %v, then %v: %v", d.Supposed, d.Chain, slices.Concat(d.Facts, d.Forced))
	case len(d.Facts) == 0:
		return fmt.Sprintf("%v %v: impossible", d.Technique, d.Lines)
	}
	return fmt.Sprintf("%v %v: %v", d.Technique, d.Lines, slices.Concat(d.Facts, d.Forced))
}

// Measure is one of the ways to count the pegs of a line.
type Measure int

// The measures.
const (
	Matches   Measure = iota // the exact and the misplaced pegs together
	Exact                    // right colour, right place
	Misplaced                // right colour, wrong place
	measures  = iota
)

var measureNames = codec.Enum[Measure]{Kind: "measure", Names: []string{"matches", "exact", "misplaced"}}

// String returns "matches", "exact" or "misplaced".
func (m Measure) String() string { return measureNames.Name(m) }

// MarshalText returns the measure's name.
func (m Measure) MarshalText() ([]byte, error) { return measureNames.MarshalName(m) }

// UnmarshalText reads a measure's name.
func (m *Measure) UnmarshalText(text []byte) error { return measureNames.UnmarshalName(text, m) }

// Tally sorts the pegs of a line by whether they count towards one measure, for
// all that is known. Of the pegs of one colour, the first ones match first. With
// the easy hints there is no measure, and Sure holds the pegs whose marks are read.
type Tally struct {
	Line    int
	Guess   mastermind.Code
	Measure Measure
	Total   int // how many pegs count, as the answer says

	Sure, Open, Out []int // the pegs that do count, that may, and that do not
	// Shared are the open pegs that the other line has too or, with [AddExact],
	// those whose colour most of the lines have in that place.
	Shared []int
}

// String returns the tally, such as "line 2, RVBJ: 2 exact, sure [1], open [3 4]".
func (t Tally) String() string {
	return fmt.Sprintf("line %d, %v: %d %v, sure %v, open %v", t.Line, t.Guess, t.Total, t.Measure, t.Sure, t.Open)
}

// Need returns how many of the open pegs count.
func (t Tally) Need() int { return t.Total - len(t.Sure) }
