package robot

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot/internal/search"
	"example.com/game/pkg/chess/tablebase"
)

// UseTables makes [Robot.Analyse], [Robot.Advise], [Robot.Judge] and
// [Robot.Review] exact in the endings that a tablebase covers, whatever their
// limits. They wait for a table that must first be solved.
//
// [Robot.Play] never uses it, so a clock never waits, and a game does not depend
// on which tables are at hand. Every robot knows the endings of three pieces.
func (r *Robot) UseTables(tables *tablebase.Tablebase) { r.tables = tables }

// drawingNodes bound the search that picks the most natural of several drawing moves.
const drawingNodes = 20_000

// lookUp answers a request from the tables, or searches where they cannot tell.
func (r *Robot) lookUp(ctx context.Context, request search.Request, limits Limits) (Result, error) {
	pos := chess.Position(request.Position)
	choices, err := r.choices(ctx, request)
	wanted := choices[:min(len(choices), max(request.Lines, 1))]
	switch {
	case err != nil || len(choices) == 0:
		return r.think(ctx, request, limits) // which also reports a cancellation, or that there is no move
	case slices.ContainsFunc(wanted, func(c tablebase.Choice) bool { return !c.InTime(pos) }):
		// Only a search knows the fifty-move rule. It need not try what is sure to be worse.
		worst := wanted[len(wanted)-1].Outcome
		request.Moves = nil
		for _, c := range choices {
			if c.Outcome >= worst {
				request.Moves = append(request.Moves, pack(pos, c.Move))
			}
		}
		return r.think(ctx, request, limits)
	}
	result, err := r.drawingLines(ctx, request, choices, wanted)
	if err != nil {
		return r.think(ctx, request, limits)
	}
	draws := append([]Line{result.Line}, result.Alternatives...)
	lines := make([]Line, len(wanted))
	for i, c := range wanted {
		if c.Outcome == tablebase.Draw {
			lines[i], draws = r.whileDrawn(ctx, pos, draws[0]), draws[1:]
		} else {
			lines[i] = r.matingLine(ctx, pos, c)
		}
	}
	result.Line, result.Alternatives = lines[0], lines[1:]
	result.Depth, result.Deepest = max(result.Depth, 1), max(result.Deepest, len(result.Moves))
	if limits.Progress != nil {
		limits.Progress(result)
	}
	return result, ctx.Err()
}

// choices returns the moves that a request allows, best first. One that repeats a
// position for the third time is a draw.
func (r *Robot) choices(ctx context.Context, request search.Request) ([]tablebase.Choice, error) {
	pos := chess.Position(request.Position)
	choices, err := r.tables.Moves(ctx, pos)
	choices = slices.DeleteFunc(choices, func(c tablebase.Choice) bool {
		return len(request.Moves) > 0 && !slices.Contains(request.Moves, pack(pos, c.Move))
	})
	for i, c := range choices {
		after := request.Position
		after.Play(pack(pos, c.Move))
		if first := slices.Index(request.Past, after.Key()); first >= 0 && slices.Contains(request.Past[first+1:], after.Key()) {
			choices[i].Result = tablebase.Result{}
		}
	}
	slices.SortStableFunc(choices, func(a, b tablebase.Choice) int { return int(b.Outcome - a.Outcome) })
	return choices, err
}

// drawingLines searches for as many drawing moves as are wanted. To the tables all
// draws are equal, even the one that gives the last pawn away.
func (r *Robot) drawingLines(ctx context.Context, request search.Request, choices, wanted []tablebase.Choice) (Result, error) {
	request.Moves, request.Lines, request.Progress = nil, 0, nil
	for i, c := range choices {
		if c.Outcome != tablebase.Draw {
			continue
		}
		request.Moves = append(request.Moves, pack(chess.Position(request.Position), c.Move))
		if i < len(wanted) {
			request.Lines++
		}
	}
	if request.Lines == 0 {
		return Result{}, nil
	}
	request.Nodes, request.Solo = tighter(request.Nodes, drawingNodes), true
	return r.think(ctx, request, Limits{})
}

// whileDrawn returns a searched line as a draw, cut before its first mistake.
func (r *Robot) whileDrawn(ctx context.Context, pos chess.Position, line Line) Line {
	for i, m := range line.Moves {
		pos, _ = pos.Play(m)
		if result, err := r.tables.Probe(ctx, pos); err != nil || result.Outcome != tablebase.Draw {
			return Line{Moves: line.Moves[:max(i, 1)]}
		}
	}
	return Line{Moves: line.Moves}
}

// matingLine returns perfect play after a move that wins or loses.
func (r *Robot) matingLine(ctx context.Context, pos chess.Position, c tablebase.Choice) Line {
	after, _ := pos.Play(c.Move)
	rest, _ := r.tables.Line(ctx, after) // without it, the score is still right
	return Line{append([]chess.Move{c.Move}, rest...), Score(int(c.Outcome) * (search.Mate - c.Plies))}
}
