package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// MaxThreads is the most threads that [Build] accepts.
const MaxThreads = 1024

// Options tune [Build]. The zero value is ready for use.
type Options struct {
	First   mastermind.Code // the first guess; the zero Code leaves it to the method
	Threads int             // 0 means one for each processor
	// Progress, if set, is called often, from any thread but never twice at once.
	Progress func(Progress)
}

// Progress tells how far [Build] has gone.
type Progress struct {
	Done      float64 // the share of the steps that is done, from 0 to 1; steps vary in length
	Positions int64   // the positions examined
}

// Strategy is a whole decision tree.
type Strategy struct {
	Secrets int // how many secrets the rules allow
	Total   int // the guesses needed, summed over all secrets
	Max     int // the most guesses needed

	root *search.Node
}

// Build works out the strategy of a method. It stops with the context's error
// as soon as the context ends: [Optimal] never finishes on the largest
// sizes, for which see [Prove].
func Build(ctx context.Context, rules mastermind.Rules, method Method, options Options) (*Strategy, error) {
	builder, err := NewBuilder(mastermind.Variant{Rules: rules}, method, options)
	if err != nil {
		return nil, err
	}
	strategy, _, err := builder.Run(ctx)
	return strategy, err
}

// ErrOffStrategy reports a history that a [Strategy] never reaches.
var ErrOffStrategy = errors.New("the history is not a path of the strategy")

// Guess returns the strategy's next guess, or [ErrOffStrategy]. It makes a
// Strategy a [guessing.Guesser].
func (s *Strategy) Guess(history []mastermind.Turn) (mastermind.Code, error) {
	node := s.root
	if node == nil {
		return mastermind.Code{}, ErrOffStrategy
	}
	for _, turn := range history {
		i := slices.IndexFunc(node.Next, func(next search.Node) bool { return next.Answer.Feedback() == turn.Answer })
		if i < 0 || node.Guess.Unpack() != turn.Guess {
			return mastermind.Code{}, ErrOffStrategy
		}
		node = &node.Next[i]
	}
	return node.Guess.Unpack(), nil
}

// String returns the figures, such as "1296 secrets in 5625 guesses, 6 at most".
func (s *Strategy) String() string {
	return fmt.Sprintf("%d secrets in %d guesses, %d at most", s.Secrets, s.Total, s.Max)
}
