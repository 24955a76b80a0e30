package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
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
	strategy, _, err := build(ctx, mastermind.Variant{Rules: rules}, method, options)
	return strategy, err
}

func build(ctx context.Context, rules mastermind.Variant, method Method, options Options) (*Strategy, Bounds, error) {
	if err := checkBuild(rules, method, options); err != nil {
		return nil, Bounds{}, err
	}
	job := search.Job{
		Method:  search.Method(method),
		First:   kernel.Pack(options.First),
		Threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)),
	}
	if options.Progress != nil {
		job.Progress = func(done float64, positions int64) { options.Progress(Progress{done, positions}) }
	}
	space := search.SpaceOf(rules)
	root, bracket, err := space.Build(ctx, job)
	bounds := Bounds{bracket.Lower, bracket.Upper}
	if err != nil {
		return nil, bounds, err
	}
	return &Strategy{len(space.Secrets(nil)), root.Total, root.Max, root}, bounds, nil
}

func checkBuild(rules mastermind.Variant, method Method, options Options) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	switch {
	case method < Knuth || method > Optimal:
		return &guessing.RangeError{Name: "method", Value: int(method), Min: int(Knuth), Max: int(Optimal)}
	case options.Threads < 0 || options.Threads > MaxThreads:
		return &guessing.RangeError{Name: "threads", Value: options.Threads, Min: 0, Max: MaxThreads}
	case options.First != mastermind.Code{}:
		return rules.Check(options.First)
	}
	return nil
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
