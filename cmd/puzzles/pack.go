package main

import (
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
)

// pack gives each puzzle its themes and its rating, and writes the set, the easiest
// first. It drops a find that the coach cannot explain, or that is like an earlier
// one. The positions of an earlier set stay as they are, for players' progress
// knows them by their FEN.
func pack(in io.Reader, out io.Writer) error {
	var set []puzzle.Puzzle
	err := eachFind(in, func(p puzzle.Puzzle) error {
		p.Position = withoutCounters(p.Position)
		if themes := puzzle.FindThemes(p); themes != nil {
			p.Themes = themes
		}
		if p.Themes == nil || slices.ContainsFunc(set, func(q puzzle.Puzzle) bool { return alike(p, q) }) {
			return nil
		}
		p = p.Trimmed()
		p.Rating = puzzle.EstimateRating(p)
		set = append(set, p)
		return nil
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
