package solver

import (
	"fmt"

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
	Expert  = Method(search.Expert)  // searches as far as a fixed budget of work allows
	Optimal = Method(search.Optimal) // needs the fewest guesses in all, by exhaustive search
)

var methodNames = [...]string{Knuth: "knuth", Parts: "parts", Entropy: "entropy", Expert: "expert", Optimal: "optimal"}

// String returns the method's name in lower case.
func (m Method) String() string {
	if m < Knuth || m > Optimal {
		return fmt.Sprintf("Method(%d)", int(m))
	}
	return methodNames[m]
}
