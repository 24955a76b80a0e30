package deduce

import (
	"fmt"

	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/internal/codeset"
)

// Kind is what a [Fact] says of a colour.
type Kind int

// The kinds. Of two facts that are as easy to find, the earlier kind is told first.
const (
	Absent  Kind = iota // the secret has no peg of the colour
	At                  // peg N, from 1, has the colour
	Exactly             // N pegs have the colour
	AtLeast             // N pegs or more have the colour
	NotAt               // peg N, from 1, has another colour
	AtMost              // N pegs or fewer have the colour
)

var kinds = codec.Enum[Kind]{Kind: "kind", Names: []string{"absent", "at", "exactly", "at-least", "not-at", "at-most"}}

// String returns the kind's name, such as "at-least".
func (k Kind) String() string { return kinds.Name(k) }

// MarshalText returns the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return kinds.MarshalName(k) }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return kinds.UnmarshalName(text, k) }

// Fact is a statement about the secret. Facts compare with ==.
type Fact struct {
	Kind  Kind
	Color mastermind.Color
	N     int // a peg or a number of pegs, from 1; 0 with [Absent]
}

// String returns the fact, such as "R absent", "V at 2" or "B at-least 1".
func (f Fact) String() string {
	if f.Kind == Absent && f.N == 0 {
		return fmt.Sprint(f.Color, f.Kind)
	}
	return fmt.Sprint(f.Color, f.Kind, f.N)
}

// MarshalText returns the form of [Fact.String].
func (f Fact) MarshalText() ([]byte, error) {
	text := []byte(f.String())
	return text, new(Fact).UnmarshalText(text)
}

// UnmarshalText reads the form of [Fact.String].
func (f *Fact) UnmarshalText(text []byte) error {
	for _, fact := range allFacts(mastermind.Rules{Pegs: mastermind.MaxPegs, Colors: mastermind.MaxSymbols}) {
		if fact.String() == string(text) {
			*f = fact
			return nil
		}
	}
	return fmt.Errorf(`%q is not a fact: want a colour's letter, one of %v and, except after "absent", 1 to %d`,
		text, kinds.Names, mastermind.MaxPegs)
}

// allFacts lists what can be said under some rules, by kind. Of two facts about
// one colour, the one that implies the other comes first.
func allFacts(rules mastermind.Rules) []Fact {
	facts := make([]Fact, 0, len(kinds.Names)*rules.Pegs*rules.Colors)
	for color := range mastermind.Color(rules.Colors) {
		facts = append(facts, Fact{Absent, color, 0})
	}
	for kind := At; kind <= AtMost; kind++ {
		for i := range rules.Pegs {
			n := i + 1
			if kind == AtLeast {
				n = rules.Pegs - i
			}
			for color := range mastermind.Color(rules.Colors) {
				facts = append(facts, Fact{kind, color, n})
			}
		}
	}
	return facts
}

// secrets returns the secrets of which the fact is true.
func (f Fact) secrets(space *codeset.Space) codeset.Set {
	atLeast := space.AtLeast[f.Color]
	switch f.Kind {
	case At:
		return space.At[f.N-1][f.Color]
	case NotAt:
		return space.All.Without(space.At[f.N-1][f.Color])
	case AtLeast:
		return atLeast[f.N]
	case AtMost:
		return space.All.Without(atLeast[f.N+1])
	}
	return atLeast[f.N].Without(atLeast[f.N+1])
}
