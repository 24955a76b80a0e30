package solver

import (
	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// Method is a way to choose guesses. The three heuristics choose among all codes;
// ties go to a code that may be the secret, then to the first in colour order.
type Method int

// The methods.
const (
	Knuth   = Method(search.Knuth)   // leaves the fewest secrets in the worst case
	Parts   = Method(search.Parts)   // can get the most different answers
	Entropy = Method(search.Entropy) // gains the most information
	Expert  = Method(search.Expert)  // plays from a small book, or searches within a fixed budget of work
	Optimal = Method(search.Optimal) // needs the fewest guesses in all, by exhaustive search
)

var methods = codec.Enum[Method]{Kind: "Method", Names: []string{
	Knuth: "knuth", Parts: "parts", Entropy: "entropy", Expert: "expert", Optimal: "optimal",
}}

// String returns the method's name in lower case.
func (m Method) String() string { return methods.Name(m) }

// UnmarshalJSON reads a number, which must be a method.
func (m *Method) UnmarshalJSON(data []byte) error { return methods.UnmarshalNumber(data, m) }
