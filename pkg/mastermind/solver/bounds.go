package solver

import (
	"context"
	"fmt"

	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
)

// Bounds is what a proof knows of the least total.
type Bounds struct {
	Lower int `json:"lower"`          // no strategy totals less
	Best  int `json:"best,omitempty"` // the total of the best strategy found; 0 if none is yet
}

// String returns the bounds, such as "5590 to 5625".
func (b Bounds) String() string {
	if b.Best == 0 {
		return fmt.Sprintf("%d or more", b.Lower)
	}
	return fmt.Sprintf("%d to %d", b.Lower, b.Best)
}

// UnmarshalJSON reads the fields, and refuses bounds that are not in order.
func (b *Bounds) UnmarshalJSON(data []byte) error {
	type fields Bounds
	return codec.UnmarshalChecked(data, (*fields)(b), func(f fields) error {
		if f.Best == 0 {
			return ordered("lower", f.Lower)
		}
		return ordered("lower, best", f.Lower, f.Best)
	})
}

// Prove is [Build] with the [Optimal] method, for a search that may be stopped:
// with the context's error, it still returns the bounds that it has reached.
// If options set the first guess, they bound the strategies that start with it.
func Prove(ctx context.Context, rules mastermind.Rules, options Options) (*Strategy, Bounds, error) {
	builder, err := NewBuilder(mastermind.Variant{Rules: rules}, Optimal, options)
	if err != nil {
		return nil, Bounds{}, err
	}
	return builder.Run(ctx)
}
