package chess_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/testenv"
)

// Stockfish is given the moves, not our FEN, so it keeps its own account of the
// castling and en passant rights.
func TestLegalMovesAgreeWithStockfish(t *testing.T) {
	t.Parallel()
	games := 2000
	if testing.Short() {
		games = 50
	}
	var script bytes.Buffer
	var positions []chess.Position
	for seed := range games {
		command := "position fen " + openings[seed%len(openings)] + " moves"
		for p, m := range randomGame(t, seed, 160) {
			if m != (chess.Move{}) {
				command += " " + m.String()
			}
			if *exhaustive || p.Ply()%40 == seed/len(openings)%40 {
				fmt.Fprintf(&script, "%s\ngo perft 1\n", command)
				positions = append(positions, p)
			}
		}
	}
	stockfish := exec.CommandContext(t.Context(), testenv.Program(t, "stockfish"))
	stockfish.Stdin = &script
	output, err := stockfish.Output()
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d positions in %d games", len(positions), games)
	var theirs []string
	for line := range strings.Lines(string(output)) {
		if move, ok := strings.CutSuffix(line, ": 1\n"); ok && len(move) <= 5 {
			theirs = append(theirs, move)
		} else if strings.HasPrefix(line, "Nodes searched") {
			slices.Sort(theirs)
			if ours := sortedUCI(positions[0].LegalMoves()); ours != strings.Join(theirs, " ") {
				t.Fatalf("%v:\n ours %s\ntheirs %s", positions[0], ours, theirs)
			}
			positions, theirs = positions[1:], nil
		}
	}
	if len(positions) > 0 {
		t.Errorf("Stockfish left %d positions unanswered", len(positions))
	}
}
