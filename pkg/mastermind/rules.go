package mastermind

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/guessing"
)

// Rules is the size of a game. It implements [guessing.Rules].
type Rules struct {
	Pegs, Colors int
	// NoRepeats bars a colour from being twice in a secret. Guesses may repeat,
	// unless a [Variant] forbids it.
	NoRepeats bool
}

// String returns the size, such as "5 pegs, 6 colours".
func (r Rules) String() string {
	size := fmt.Sprintf("%d pegs, %d colours", r.Pegs, r.Colors)
	if r.NoRepeats {
		return size + ", no repeats"
	}
	return size
}

// RepeatError reports a colour that is twice in a secret under NoRepeats, or in
// a guess under [Variant.DistinctGuesses].
type RepeatError struct {
	Color Color
}

func (e *RepeatError) Error() string {
	return fmt.Sprintf("colour %v is repeated, which these rules forbid", e.Color)
}

// FeedbackError reports feedback that no guess of that many pegs can earn.
type FeedbackError struct {
	Feedback Feedback
	Pegs     int
}

func (e *FeedbackError) Error() string {
	return fmt.Sprintf("feedback %v is impossible with %d pegs: want two counts that total 0 to %d, other than %d,1",
		e.Feedback, e.Pegs, e.Pegs, e.Pegs-1)
}

// Validate returns a [*guessing.RangeError] if the size is out of range.
// NoRepeats needs at least as many colours as pegs. It stops at [MaxColors]: a game
// of more symbols is validated, and played, as a [Variant].
func (r Rules) Validate() error { return r.validate(MaxColors) }

func (r Rules) validate(most int) error {
	if r.Pegs < MinPegs || r.Pegs > MaxPegs {
		return &guessing.RangeError{Name: "pegs", Value: r.Pegs, Min: MinPegs, Max: MaxPegs}
	}
	fewest := MinColors
	if r.NoRepeats {
		fewest = r.Pegs
	}
	if r.Colors < fewest || r.Colors > most {
		return &guessing.RangeError{Name: "colors", Value: r.Colors, Min: fewest, Max: most}
	}
	return nil
}

// Check says why a code cannot be played as a guess, or returns nil.
func (r Rules) Check(guess Code) error {
	if guess.Len() != r.Pegs {
		return &guessing.LengthError{Got: guess.Len(), Want: r.Pegs}
	}
	for i, color := range guess.pegs[:guess.length] {
		if int(color) >= r.Colors {
			return colorError(color.String(), i+1, r.Colors)
		}
	}
	return nil
}

// CheckSecret says why a code cannot be the secret, or returns nil.
func (r Rules) CheckSecret(secret Code) error {
	if err := r.Check(secret); err != nil {
		return err
	}
	if color, repeated := secret.firstRepeat(); repeated && r.NoRepeats {
		return &RepeatError{Color: color}
	}
	return nil
}

func (c Code) firstRepeat() (Color, bool) {
	for i, color := range c.pegs[:c.length] {
		if slices.Contains(c.pegs[:i], color) {
			return color, true
		}
	}
	return 0, false
}

func (r Rules) checkFeedback(f Feedback) error {
	// With every other peg in place, the last one has nowhere else to go.
	lastMisplaced := f.Exact == r.Pegs-1 && f.Misplaced == 1
	if f.Exact < 0 || f.Misplaced < 0 || f.Misplaced > r.Pegs-f.Exact || lastMisplaced {
		return &FeedbackError{Feedback: f, Pegs: r.Pegs}
	}
	return nil
}

// Score is the package's [Score], for [guessing.Rules].
func (Rules) Score(secret, guess Code) Feedback { return Score(secret, guess) }

// Solves reports whether feedback means that the secret is found.
func (r Rules) Solves(f Feedback) bool { return f.Exact == r.Pegs }

// Random draws a secret, each with the same chance. Rules that are not valid
// give the zero Code.
func (r Rules) Random(random *rand.Rand) Code { return r.random(random, MaxColors) }

func (r Rules) random(random *rand.Rand, most int) Code {
	if r.validate(most) != nil {
		return Code{}
	}
	secret := Code{length: uint8(r.Pegs)}
	for {
		for i := range r.Pegs {
			secret.pegs[i] = Color(random.IntN(r.Colors))
		}
		if r.CheckSecret(secret) == nil {
			return secret
		}
	}
}

// Secrets yields every possible secret in colour order: RR, RV, ..., VR, VV, ...
func (r Rules) Secrets() iter.Seq[Code] { return r.secrets(MaxColors) }

func (r Rules) secrets(most int) iter.Seq[Code] {
	return func(yield func(Code) bool) {
		if r.validate(most) != nil {
			return
		}
		code := Code{length: uint8(r.Pegs)}
		for more := true; more; more = code.advance(Color(r.Colors)) {
			if r.NoRepeats {
				if _, repeated := code.firstRepeat(); repeated {
					continue
				}
			}
			if !yield(code) {
				return
			}
		}
	}
}

// advance steps to the next code like an odometer, and reports whether there is one.
func (c *Code) advance(colors Color) bool {
	for i := c.Len() - 1; i >= 0; i-- {
		if c.pegs[i]++; c.pegs[i] < colors {
			return true
		}
		c.pegs[i] = 0
	}
	return false
}
