package solver

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// Why [Builder.RestoreState] refuses its input.
var (
	ErrNotAState    = search.ErrNotAState
	ErrOtherProof   = search.ErrOtherProof
	ErrDamagedState = search.ErrDamagedState
)

var errNoState = errors.New("only the optimal method has a state")

// Builder works out a strategy for any variant. With the [Optimal] method its
// progress can be saved, and taken up by another process.
type Builder struct {
	space *search.Space
	job   search.Job
}

// NewBuilder returns a builder that has not started.
func NewBuilder(rules mastermind.Variant, method Method, options Options) (*Builder, error) {
	if err := checkBuild(rules, method, options); err != nil {
		return nil, err
	}
	b := &Builder{search.SpaceOf(rules), search.Job{
		Method:  search.Method(method),
		First:   kernel.Pack(options.First),
		Threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)),
	}}
	if options.Progress != nil {
		b.job.Progress = func(done float64, positions int64) { options.Progress(Progress{done, positions}) }
	}
	if method == Optimal {
		b.job.State = b.space.NewState()
	}
	return b, nil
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

// Run returns the strategy, or the context's error as soon as the context ends.
// Either way the [Optimal] method gives its bounds, as [Prove] does, and keeps
// its progress for the next Run.
func (b *Builder) Run(ctx context.Context) (*Strategy, Bounds, error) {
	if b.space == nil {
		return nil, Bounds{}, mastermind.Rules{}.Validate()
	}
	root, proved, err := b.space.Build(ctx, b.job)
	bounds := Bounds{proved.Lower, proved.Upper}
	if err != nil {
		return nil, bounds, err
	}
	return &Strategy{len(b.space.Secrets(nil)), root.Total, root.Max, root}, bounds, nil
}

// SaveState writes the progress of the [Optimal] method, in under 60 MB. It may
// be called from another goroutine during [Builder.Run].
func (b *Builder) SaveState(w io.Writer) error {
	if b.job.State == nil {
		return errNoState
	}
	return b.job.State.Save(w)
}

// RestoreState reads what [Builder.SaveState] wrote for the same rules, with any
// options. Call it before [Builder.Run], which then finds the same strategy
// sooner. After an error the builder starts from nothing.
func (b *Builder) RestoreState(r io.Reader) error {
	if b.job.State == nil {
		return errNoState
	}
	return b.job.State.Restore(r)
}
