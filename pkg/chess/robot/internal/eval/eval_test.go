package eval

import (
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// randomPositions yields the positions of random games, from opening to bare kings.
func randomPositions(yield func(*core.Position) bool) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		pos := core.Start()
		for range 300 {
			var list core.MoveList
			if pos.Generate(&list, core.All); list.Len == 0 {
				break
			}
			if pos.Play(list.Moves[random.IntN(list.Len)]); !yield(&pos) {
				return
			}
		}
	}
}

// reflect moves each piece to its square xor mask, and swaps the colours if that turns the board round.
func reflect(pos *core.Position, mask core.Square) core.Position {
	swap := core.Color(mask >> 5)
	setup := core.Setup{Ply: int(pos.Turn() ^ swap)}
	for b := pos.Occupied(); b != 0; b &= b - 1 {
		piece := pos.PieceAt(b.First())
		setup.Board[b.First()^mask] = core.MakePiece(piece.Color()^swap, piece.Role())
	}
	return setup.Position()
}

func TestNeitherColourNorWingIsFavoured(t *testing.T) {
	e := New()
	for pos := range randomPositions {
		for _, mask := range []core.Square{56, 7} {
			image := reflect(pos, mask)
			if got, want := e.Evaluate(&image), e.Evaluate(pos); got != want {
				t.Fatalf("%s scores %d, but its reflection by %d scores %d", chess.Position(*pos).FEN(), want, mask, got)
			}
		}
	}
}

// Fitting is only sound if the trace accounts for the whole evaluation.
func TestTraceAddsUpToTheEvaluation(t *testing.T) {
	cached, tracer := New(), New()
	var trace Trace
	for pos := range randomPositions {
		if !tracer.Trace(pos, &trace) {
			continue
		}
		middle, end := 0, 0
		for term, count := range trace.Counts {
			middle += int(count) * int(weights[term].Middle)
			end += int(count) * int(weights[term].End)
		}
		want := (middle*trace.Phase + end*trace.Scale/FullScale*(FullPhase-trace.Phase)) / FullPhase
		if got := cached.Evaluate(pos) * sign(pos.Turn()); got != want {
			t.Fatalf("%s scores %d, but its terms add up to %d", chess.Position(*pos).FEN(), got, want)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		name, fen string
		min, max  int
	}{
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1", 0, 0},
		{"wrong bishop", "7k/8/8/7P/8/8/8/1B2K3 w - - 0 1", 0, 0},
		{"right bishop", "7k/8/8/7P/8/8/8/2B1K3 w - - 0 1", 200, wonEnding},
		{"rook against bishop", "4kb2/8/8/8/8/8/8/R3K3 w - - 0 1", 0, 100},
		{"bishop and knight", "4k3/8/8/8/8/8/8/1NB1K3 w - - 0 1", wonEnding, 2 * wonEnding},
		{"queen, for the loser", "4k3/8/8/8/8/8/8/3QK3 b - - 0 1", -2 * wonEnding, -wonEnding},
	} {
		pos, err := chess.ParseFEN(test.fen)
		if err != nil {
			t.Fatal(err)
		}
		if got := New().Evaluate((*core.Position)(&pos)); got < test.min || got > test.max {
			t.Errorf("%s: got %d, want %d to %d", test.name, got, test.min, test.max)
		}
	}
}

func BenchmarkEvaluate(b *testing.B) {
	pos, err := chess.ParseFEN("r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8")
	if err != nil {
		b.Fatal(err)
	}
	e := New()
	for b.Loop() {
		e.Evaluate((*core.Position)(&pos))
	}
}
