package summary_test

import (
	"math"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/summary"
)

func position(t *testing.T, fen string) chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func TestPhases(t *testing.T) {
	for fen, want := range map[string]summary.Phase{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 10": summary.Opening,
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 11": summary.Middlegame,
		"rnbqk3/pppppppp/8/8/8/8/PPPPPPPP/RNB1K3 w - - 0 30":     summary.Middlegame,
		"rnb1k3/pppppppp/8/8/8/8/PPPPPPPP/RNB1K3 w - - 0 1":      summary.Endgame,
	} {
		if got := summary.PhaseOf(position(t, fen)); got != want {
			t.Errorf("%s: %v, want %v", fen, got, want)
		}
	}
}

func TestOnlyThePlayersOwnMovesCount(t *testing.T) {
	perfect := robot.Verdict{Position: chess.StartingPosition()}
	hangsQueen := robot.Verdict{
		Position: position(t, "2b1k3/8/8/8/8/8/P7/3QK3 w - -"), Grade: robot.Blunder,
		Played: robot.Line{Moves: []chess.Move{{From: chess.D1, To: chess.G4}, {From: chess.C8, To: chess.G4}}, Score: -300},
		Best:   robot.Line{Moves: []chess.Move{{From: chess.A2, To: chess.A3}}, Score: 600},
	}
	najdorf := opening.Opening{ECO: "B90", English: "Sicilian Defense: Najdorf Variation"}
	dragon := opening.Opening{ECO: "B70", English: "Sicilian Defense: Dragon Variation"}
	verdicts := append(slices.Repeat([]robot.Verdict{perfect}, 7), hangsQueen)
	game := func(side chess.Color, result pgn.Result, name opening.Opening) summary.Game {
		return summary.Game{Side: side, Result: result, Opening: name, Verdicts: verdicts}
	}
	games := []summary.Game{
		game(chess.Black, pgn.BlackWins, dragon),
		game(chess.White, pgn.BlackWins, najdorf),
		game(chess.White, pgn.Draw, dragon),
		game(chess.White, pgn.Unfinished, opening.Opening{}),
		{Side: chess.Black, Result: pgn.WhiteWins},
	}
	s := summary.Of(games)
	if s.Results != (summary.Results{Wins: 1, Draws: 1, Losses: 2}) || s.Mistakes != 3 || s.ByColor[chess.Black].Moves != 0 {
		t.Errorf("%+v", s)
	}
	if first, last := s.ByPhase[summary.Opening], s.ByPhase[summary.Endgame]; math.Round(first.Percent) != 100 || !first.Enough() || last.Percent > 10 || last.Enough() {
		t.Errorf("by phase: %+v", s.ByPhase)
	}
	sicilian := summary.OpeningResults{Opening: opening.Opening{English: "Sicilian Defense"}, Side: chess.White, Games: 2, Results: summary.Results{Draws: 1, Losses: 1}}
	if len(s.Openings) != 2 || s.Openings[0] != sicilian {
		t.Errorf("openings: %+v", s.Openings)
	}
	if want := []summary.Habit{{Motif: coach.Hangs, Count: 3, Game: 1, Ply: 7}}; !slices.Equal(s.Habits, want) {
		t.Errorf("habits: %+v", s.Habits)
	}
	if motif, ok := s.Next(); motif != coach.Hangs || !ok {
		t.Errorf("next: %v, %v", motif, ok)
	}
	if _, ok := summary.Of(games[:4]).Next(); ok {
		t.Error("four games are enough to tell")
	}
	games[1].Verdicts = nil
	if _, ok := summary.Of(games).Next(); ok {
		t.Error("twice is a habit")
	}
}
