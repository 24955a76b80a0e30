package puzzle_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/internal/testenv"
)

func TestTheSet(t *testing.T) {
	packed, all := must(os.ReadFile("puzzles.txt.gz")), puzzle.All()
	lines := bytes.Count(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed))))), []byte("\n"))
	if len(all) != lines || len(all) < 4000 || len(packed) >= 200_000 {
		t.Errorf("%d puzzles of %d lines, in %d bytes", len(all), lines, len(packed))
	}
	seen, themes, lengths := map[chess.Position]bool{}, map[coach.Motif]int{}, map[int]int{}
	hard := 0
	for _, p := range all {
		a := p.Start()
		a.GiveUp()
		if mated := len(a.Position().LegalMoves()) == 0; seen[p.Position] || p.Own() || len(p.Themes) == 0 || p.Mates() != mated {
			t.Errorf("a copy, or badly tagged: %v", p)
		}
		seen[p.Position] = true
		lengths[p.Length()]++
		if p.Rating >= 1600 {
			hard++
		}
		for _, theme := range p.Themes {
			themes[theme]++
		}
	}
	t.Logf("%d puzzles in %d bytes, rated %d to %d, %d of them 1600 or more\n%v\n%v", len(all), len(packed), all[0].Rating, all[len(all)-1].Rating, hard, lengths, themes)
	for theme := coach.Hangs; theme <= coach.Stalemate; theme++ {
		if themes[theme] < 40 && !theme.Missed() {
			t.Errorf("%d puzzles of %v", themes[theme], theme)
		}
	}
	if long := len(all) - lengths[1] - lengths[2]; hard < 1000 || long < 600 {
		t.Errorf("%d hard puzzles, and %d of three moves or more", hard, long)
	}
	if all[0].Moves[0] = (chess.Move{}); puzzle.All()[0].Moves[0] == (chess.Move{}) {
		t.Error("a caller can change the set")
	}
}

var (
	every = flag.Int("stockfish", 0, "check one puzzle in so many against Stockfish")
	seed  = flag.Uint64("seed", 1, "chooses the puzzles that are checked")
)

// A move wins if it mates, or if Stockfish gives it two pawns. Where the solver is to
// draw, a move does if it is less than two pawns down.
func TestOneMoveAloneWins(t *testing.T) {
	if *every <= 0 {
		t.Skip("takes minutes: run with -stockfish 1")
	}
	const wins, nodes = 200, 60_000
	stockfish, all := testenv.StartStockfish(t), puzzle.All()
	sample, confirmed := rand.New(rand.NewPCG(*seed, 0)).Perm(len(all))[:len(all) / *every], 0
	for _, i := range sample {
		p, holds, enough := all[i], true, wins
		if p.Draws() {
			enough = -wins
		}
		for a := p.Start(); !a.Over(); {
			move, best := p.Moves[len(a.Played())], stockfish.Best(a.Position().FEN(), 2, nodes)
			if best[0].Moves[0] != move.String() || best[0].Centipawns < enough || len(best) > 1 && best[1].Centipawns >= enough {
				t.Logf("%v, at %v: %v", p, move, best)
				holds = false
			}
			must(a.Play(move))
		}
		if holds {
			confirmed++
		}
	}
	if t.Logf("%d of %d confirmed", confirmed, len(sample)); 100*confirmed < 99*len(sample) {
		t.Error("want 99%")
	}
}
