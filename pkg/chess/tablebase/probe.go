package tablebase

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// Probe returns the result of a position for the side to move.
func (t *Tablebase) Probe(ctx context.Context, pos chess.Position) (Result, error) {
	if !Covers(pos) {
		return Result{}, ErrNotCovered
	}
	p := prober{Tablebase: t}
	v, err := p.value(ctx, (*core.Position)(&pos))
	return resultOf(v), err
}

// A Choice is a legal move, and its result for the side that plays it. The plies
// count the move itself.
type Choice struct {
	Move chess.Move
	Result
}

// String returns the move and its result: "e3e4 win in 15".
func (c Choice) String() string { return c.Move.String() + " " + c.Result.String() }

// Moves returns the legal moves, best first: the quickest wins, the draws, then
// the slowest losses. Among equals, captures come first.
func (t *Tablebase) Moves(ctx context.Context, pos chess.Position) ([]Choice, error) {
	p := prober{Tablebase: t}
	return p.moves(ctx, pos)
}

// Line returns perfect play up to the mate. It is empty for a draw.
func (t *Tablebase) Line(ctx context.Context, pos chess.Position) ([]chess.Move, error) {
	p := prober{Tablebase: t}
	var line []chess.Move
	for {
		choices, err := p.moves(ctx, pos)
		if err != nil {
			return nil, err
		}
		if len(choices) == 0 || choices[0].Outcome == Draw {
			return line, nil
		}
		line = append(line, choices[0].Move)
		pos, _ = pos.Play(choices[0].Move)
	}
}

func (p *prober) moves(ctx context.Context, pos chess.Position) ([]Choice, error) {
	if !Covers(pos) {
		return nil, ErrNotCovered
	}
	// The position's own table comes first, so that all the solving is reported as one job.
	if _, err := p.value(ctx, (*core.Position)(&pos)); err != nil {
		return nil, err
	}
	var choices []Choice
	for _, m := range pos.LegalMoves() {
		next, _ := pos.Play(m)
		v, err := p.value(ctx, (*core.Position)(&next))
		if err != nil {
			return nil, err
		}
		choices = append(choices, Choice{m, resultOf(v.Previous())})
	}
	merit := func(c Choice) int {
		const longest = 1000
		return int(c.Outcome)*(longest-c.Plies)*8 + int(pos.Captured(c.Move).Role)
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return merit(b) - merit(a) })
	return choices, nil
}
