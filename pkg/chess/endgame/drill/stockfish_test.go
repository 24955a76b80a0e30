package drill_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/endgame/drill"
	"example.com/game/pkg/internal/testenv"
)

var (
	positions = flag.Int("positions", 0, "compare with Stockfish every verdict in so many positions of each rook ending")
	seed      = flag.Uint64("seed", 1, "of the moves that lead to them")
)

// The positions are those of a learner who follows the hints, but plays any move
// that is not refused one time in three.
func TestVerdictsAgreeWithStockfish(t *testing.T) {
	if *positions == 0 {
		t.Skip("takes minutes: run with -positions 8")
	}
	const nodes, won, drawn = 150_000, 250, 60
	stockfish, random := testenv.StartStockfish(t), rand.New(rand.NewPCG(*seed, 0))
	var compared, unclear, wronglyRefused, wronglyAccepted int
	for _, start := range []struct {
		fen  string
		goal drill.Goal
	}{{lucena, drill.Win}, {philidor, drill.Hold}} {
		e := begin(t, start.fen, start.goal)
		for range *positions {
			if e.State() != drill.Playing || len(e.Position().LegalMoves()) < 2 {
				e = begin(t, start.fen, start.goal)
			}
			pos := e.Position()
			next, _, _ := e.Hint(t.Context())
			var accepted []chess.Move
			for _, m := range pos.LegalMoves() {
				f := must(begin(t, pos.FEN(), start.goal).Play(t.Context(), m))
				score := 0
				for _, opinion := range stockfish.Best(must(pos.Play(m)).FEN(), 1, nodes) {
					score = opinion.Centipawns
				}
				if start.goal == drill.Win {
					score = -score
				}
				switch keeps := (score >= won) == (start.goal == drill.Win); {
				case drawn < score && score < won:
					unclear++
					continue
				case keeps && f.Refused:
					wronglyRefused++
				case !keeps && !f.Refused:
					wronglyAccepted++
					t.Logf("%s, %v was accepted, at %d", pos.FEN(), m, score)
				case keeps:
					accepted = append(accepted, m)
				}
				if f.Refused && f.Reason.Term == endgame.NoTerm {
					t.Errorf("%s, %v was refused with no reason", pos.FEN(), m)
				}
				if compared++; f.Refused {
					t.Logf("%s, %v: %v %v, at %d", pos.FEN(), m, f.Reason.Term, f.Reason.Reply, score)
				}
			}
			if random.IntN(3) == 0 && len(accepted) > 0 {
				next = accepted[random.IntN(len(accepted))]
			}
			must(e.Play(t.Context(), next))
		}
	}
	t.Logf("%d moves compared, %d left out as unclear: %d wrongly refused, %d wrongly accepted", compared, unclear, wronglyRefused, wronglyAccepted)
	if wronglyRefused > compared/100 || wronglyAccepted > compared/20 {
		t.Error("too many verdicts differ")
	}
}
