package network

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// randomPositions yields the positions of random games, from opening to bare kings.
func randomPositions(yield func(*core.Position) bool) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4 {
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
func reflect(pos *core.Position, mask core.Square) *core.Position {
	swap := core.Color(mask >> 5)
	setup := core.Setup{Ply: int(pos.Turn() ^ swap)}
	for b := pos.Occupied(); b != 0; b &= b - 1 {
		piece := pos.PieceAt(b.First())
		setup.Board[b.First()^mask] = core.MakePiece(piece.Color()^swap, piece.Role())
	}
	return new(setup.Position())
}

func TestNeitherColourNorWingIsFavoured(t *testing.T) {
	e := New(Trained())
	for pos := range randomPositions {
		for _, mask := range []core.Square{56, 7} {
			if got, want := e.Evaluate(reflect(pos, mask), 0), e.Evaluate(pos, 0); got != want {
				t.Fatalf("%s scores %d, but its reflection by %d scores %d", chess.Position(*pos).FEN(), want, mask, got)
			}
		}
	}
}

func TestEachKernelsUpdatesAgreeWithPortableFromScratch(t *testing.T) {
	wild, random := new(Weights), rand.New(rand.NewPCG(3, 4)) // overflows everywhere
	for i := range wild.numbers() {
		wild.numbers()[i] = int16(random.Uint32()) >> random.IntN(12)
	}
	for _, k := range kernels() {
		t.Run(k.name, func(t *testing.T) {
			for _, weights := range []*Weights{Trained(), wild} {
				updated := newWith(weights, k)
				for pos := range randomPositions {
					if got, want := updated.Evaluate(pos, pos.Ply()+random.IntN(3)), newWith(weights, portable).Evaluate(pos, 0); got != want {
						t.Fatalf("%s scores %d, but %d from scratch", chess.Position(*pos).FEN(), got, want)
					}
				}
			}
		})
	}
}

func newWith(weights *Weights, k kernel) *Evaluator {
	e := New(weights)
	e.kernel = k
	return e
}

func boardOf(t *testing.T, fen string) *Board {
	t.Helper()
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return new(BoardOf((*core.Position)(&pos)))
}

func TestInputsNamePiecesAndPassedPawns(t *testing.T) {
	var inputs Inputs
	material := inputs.Set(boardOf(t, "k7/7p/8/4p1P1/P7/8/8/3NBRQK b - - 0 1"))
	var got []int
	for _, input := range inputs.Slice()[:10] {
		got = append(got, input.Row(core.White))
	}
	want := []int{2<<6 | 3, 3<<6 | 4, 4<<6 | 5, 5<<6 | 6, 6<<6 | 7, 7<<6 | 24, 15<<6 | 36, 1<<6 | 38, 9<<6 | 55, 14<<6 | 56}
	if !slices.Equal(got, want) || material != 2300 {
		t.Errorf("got %v, worth %d; want %v, worth 2300", got, material, want)
	}
}

func TestWeightsGoThroughTheirFile(t *testing.T) {
	if data, err := Trained().MarshalBinary(); err != nil || !slices.Equal(data, weightsFile) {
		t.Errorf("the weights are not written as they were read (%v)", err)
	}
	if new(Weights).UnmarshalBinary(weightsFile[1:]) == nil {
		t.Error("a short file is accepted")
	}
}

func BenchmarkEvaluate(b *testing.B) {
	var positions []core.Position
	for pos := range randomPositions {
		positions = append(positions, *pos)
	}
	for _, k := range kernels() {
		b.Run(k.name, func(b *testing.B) {
			e := newWith(Trained(), k)
			for i := 0; b.Loop(); i++ {
				e.Evaluate(&positions[i%len(positions)], i)
			}
		})
	}
}
