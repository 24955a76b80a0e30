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

func TestLegalMovesAgreeWithStockfish(t *testing.T) {
	ordinary := slices.DeleteFunc(slices.Clone(openings), func(fen string) bool { return position(t, fen).IsChess960() })
	compareWithStockfish(t, 2000, false, func(seed int) chess.Position { return position(t, ordinary[seed%len(ordinary)]) })
}

// Every other game starts with kings, rooks and pawns alone, so that castling is common.
func TestChess960AgreesWithStockfish(t *testing.T) {
	games := 400
	if *exhaustive {
		games = 2 * chess.Chess960Starts
	}
	compareWithStockfish(t, games, true, func(seed int) chess.Position {
		start := start960(t, seed/2*7%chess.Chess960Starts)
		if seed%2 == 0 {
			return start
		}
		placement, rest, _ := strings.Cut(start.FEN(), " ")
		return position(t, strings.NewReplacer("N", "1", "B", "1", "Q", "1", "n", "1", "b", "1", "q", "1").Replace(placement)+" "+rest)
	})
}

// Stockfish is given the moves, not our FEN, so it keeps its own account of the
// castling and en passant rights.
func compareWithStockfish(t *testing.T, games int, chess960 bool, start func(seed int) chess.Position) {
	t.Parallel()
	if testing.Short() {
		games = 50
	}
	write := func(p chess.Position, m chess.Move) string {
		if chess960 {
			return p.Chess960UCI(m)
		}
		return m.String()
	}
	script := bytes.NewBufferString(fmt.Sprintln("setoption name UCI_Chess960 value", chess960))
	var positions []chess.Position
	for seed := range games {
		before := start(seed)
		command := "position fen " + before.FEN() + " moves"
		for p, m := range randomGameFrom(t, before, seed, 160) {
			if m != (chess.Move{}) {
				command += " " + write(before, m)
			}
			if before = p; *exhaustive || p.Ply()%40 == seed/5%40 {
				fmt.Fprintf(script, "%s\ngo perft 1\n", command)
				positions = append(positions, p)
			}
		}
	}
	stockfish := exec.CommandContext(t.Context(), testenv.Program(t, "stockfish"))
	stockfish.Stdin = script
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
			var ours []string
			for _, m := range positions[0].LegalMoves() {
				ours = append(ours, write(positions[0], m))
			}
			slices.Sort(ours)
			if slices.Sort(theirs); !slices.Equal(ours, theirs) {
				t.Fatalf("%v:\n ours %s\ntheirs %s", positions[0], ours, theirs)
			}
			positions, theirs = positions[1:], nil
		}
	}
	if len(positions) > 0 {
		t.Errorf("Stockfish left %d positions unanswered", len(positions))
	}
}
