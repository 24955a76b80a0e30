package deduce

import "example.com/game/pkg/internal/codec"

// Technique is a way of reasoning that a person can learn and use again. A line
// is a guess and its answer; its matches are its exact and misplaced pegs together.
type Technique int

// The techniques. Later releases may add some.
const (
	// These read the marks of the easy hints, which stand at their pegs.

	AbsentMark    Technique = iota // a peg marked absent is one too many of its colour
	ExactMark                      // a peg marked exact is in its place
	MisplacedMark                  // a peg marked misplaced belongs elsewhere

	// These read the counts of one line.

	NoMatch        // the line has no match, so its colours are absent
	NoExact        // the line has no exact peg, so each of its pegs is ruled out where it stands
	NoMisplaced    // the line has no misplaced peg, so a colour of it is in its place or nowhere
	MatchesFound   // the line's matches are all known, so its other pegs match nothing
	ExactFound     // the line's exact pegs are all known, so the others are not exact
	MisplacedFound // the line's misplaced pegs are all known, so no other is misplaced
	MatchesLeft    // just enough of the line's pegs can match, so they all do
	ExactLeft      // just enough of the line's pegs can be exact, so they all are
	MisplacedLeft  // just enough of the line's pegs can be misplaced, so they all are
	ExactBlocked   // a colour in some place would leave the line too few exact pegs
	CountColor     // more of one colour would make too many matches, or fewer too few
	NoRoom         // the line's matches and the other known colours fill the secret
	MissingColor   // the pegs that the line does not match can only be of one colour

	// These read no line, only what is known.

	OnlyColor // a peg has one colour left, or none: only in a [Deduction.Chain]
	OnlyPlace // a colour has just enough places left
	AllColors // the known colours fill the secret

	// These read lines together.

	CompareLines // the pegs that two lines share count in both
	AddMatches   // the matches of two lines fill the secret
	AddExact     // two or three lines need all the exact pegs that each place can give them

	// These are for when nothing else works.

	Suppose   // the opposite of a fact leads to a contradiction
	Enumerate // every secret that fits the lines agrees: there is no short proof
)

var techniques = codec.Enum[Technique]{Kind: "technique", Names: []string{
	"absent-mark", "exact-mark", "misplaced-mark",
	"no-match", "no-exact", "no-misplaced", "matches-found", "exact-found", "misplaced-found",
	"matches-left", "exact-left", "misplaced-left", "exact-blocked", "count-color", "no-room", "missing-color",
	"only-color", "only-place", "all-colors", "compare-lines", "add-matches", "add-exact", "suppose", "enumerate",
}}

// String returns the technique's name, such as "no-exact".
func (t Technique) String() string { return techniques.Name(t) }

// MarshalText returns the technique's name.
func (t Technique) MarshalText() ([]byte, error) { return techniques.MarshalName(t) }

// UnmarshalText reads a technique's name.
func (t *Technique) UnmarshalText(text []byte) error { return techniques.UnmarshalName(text, t) }
