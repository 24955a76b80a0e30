package search

import (
	"slices"
	"testing"

	"example.com/game/pkg/chess/internal/core"
)

func TestContemptPlaysOnWhereAnAnalysisRepeats(t *testing.T) {
	for fen, shuffle := range map[string][]string{ // the side that can repeat lacks a pawn
		"r1bqkbnr/pppppp1p/2n5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1": {"g1f3", "c6b8", "f3g1", "b8c6"},
		"rnbqkbnr/pppp1ppp/8/4p3/8/2N5/PPPPPP1P/R1BQKBNR b KQkq - 0 1": {"g8f6", "c3b1", "f6g8", "b1c3"},
	} {
		request := Request{Position: position(t, fen), Depth: 8}
		for _, text := range slices.Repeat(shuffle, 2)[:7] {
			moves := legalMoves(&request.Position)
			request.Past = append(request.Past, request.Position.Key())
			request.Position.Play(moves[slices.IndexFunc(moves, func(m core.Move) bool { return m.String() == text })])
		}
		engine := New(1, 1) // the second search meets what the first left in the table
		request.Contempt = 400
		if got := engine.Search(t.Context(), request).Lines[0]; got.Moves[0].String() == shuffle[3] || got.Score >= draw {
			t.Errorf("%s, with contempt: got %v, want another move than %s, and the score of a pawn less", fen, got, shuffle[3])
		}
		request.Contempt = 0
		if got := engine.Search(t.Context(), request).Lines[0]; got.Moves[0].String() != shuffle[3] || got.Score != draw {
			t.Errorf("%s: got %v, want the draw by %s", fen, got, shuffle[3])
		}
	}
}
