package main

import (
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

// pack gives each find its themes and its rating, and writes the set. The puzzles
// of an earlier set have both already, and keep them.
func pack(ctx context.Context, in io.Reader, out io.Writer) error {
	judges, err := newJury()
	if err != nil {
		return err
	}
	var set []puzzle.Puzzle
	err = eachFind(in, func(p puzzle.Puzzle) (err error) {
		p.Position = withoutCounters(p.Position)
		if slices.ContainsFunc(set, func(q puzzle.Puzzle) bool { return alike(p, q) }) {
			return nil
		}
		if p.Themes == nil {
			if p.Themes = themes(p); p.Themes == nil {
				return nil
			}
			p.Sequel = telling(p)
			p.Rating, err = judges.rate(ctx, p)
		}
		set = append(set, p)
		return err
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(set, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	packed := gzip.NewWriter(out)
	for _, p := range set {
		fmt.Fprintln(packed, p) // Close reports a failure
	}
	return packed.Close()
}

// withoutCounters restarts the count towards the fifty-move draw, which is no part of a puzzle.
func withoutCounters(pos chess.Position) chess.Position {
	fields := strings.Fields(pos.FEN())
	fields[4] = "0"
	pos, _ = chess.ParseFEN(strings.Join(fields, " "))
	return pos
}

// tactics asks the coach how a puzzle is won.
func tactics(p puzzle.Puzzle) []coach.Reason {
	line := robot.Line{Moves: slices.Concat(p.Moves, p.Sequel), Score: winning}
	if p.Sequel == nil {
		line.Score = robot.MateIn(p.Length())
	}
	return coach.Tactics(p.Position, line)
}

func themes(p puzzle.Puzzle) (motifs []coach.Motif) {
	for _, reason := range tactics(p) {
		motifs = append(motifs, reason.Motif)
	}
	return motifs
}

// telling returns the part of the sequel that shows the gain.
func telling(p puzzle.Puzzle) []chess.Move {
	return p.Sequel[:max(0, len(tactics(p)[0].Moves)-len(p.Moves))]
}

// alike reports whether two puzzles have the same solution in much the same
// position, as the traps of an opening do.
func alike(p, q puzzle.Puzzle) bool {
	const fewestDifferences = 10
	if p.Moves[0] != q.Moves[0] {
		return false
	}
	differences := 0
	for s := range chess.NoSquare {
		if p.Position.PieceAt(s) != q.Position.PieceAt(s) {
			differences++
		}
	}
	return differences < fewestDifferences
}
