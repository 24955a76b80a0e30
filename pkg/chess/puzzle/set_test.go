package puzzle_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"io"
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
	if len(all) != lines || len(all) < 2000 || len(packed) >= 200_000 {
		t.Errorf("%d puzzles of %d lines, in %d bytes", len(all), lines, len(packed))
	}
	seen, themes, lengths := map[chess.Position]bool{}, map[coach.Motif]int{}, map[int]int{}
	for _, p := range all {
		a := p.Start()
		a.GiveUp()
		if mated := len(a.Position().LegalMoves()) == 0; seen[p.Position] || p.Own() || len(p.Themes) == 0 || p.Mates() != mated {
			t.Errorf("a copy, or badly tagged: %v", p)
		}
		seen[p.Position] = true
		lengths[p.Length()]++
		for _, theme := range p.Themes {
			themes[theme]++
		}
	}
	t.Logf("%d puzzles in %d bytes, rated %d to %d\n%v\n%v", len(all), len(packed), all[0].Rating, all[len(all)-1].Rating, lengths, themes)
	for theme := coach.Hangs; theme <= coach.AllowsMate; theme++ {
		if themes[theme] < 5 {
			t.Errorf("%d puzzles of %v", themes[theme], theme)
		}
	}
	if len(lengths) != 4 {
		t.Errorf("want from one to four moves: %v", lengths)
	}
	if all[0].Moves[0] = (chess.Move{}); puzzle.All()[0].Moves[0] == (chess.Move{}) {
		t.Error("a caller can change the set")
	}
}

var every = flag.Int("stockfish", 0, "check one puzzle in so many against Stockfish")

// A move wins if it mates, or if Stockfish gives it two pawns.
func TestOneMoveAloneWins(t *testing.T) {
	if *every <= 0 {
		t.Skip("takes minutes: run with -stockfish 1")
	}
	const wins, nodes = 200, 60_000
	stockfish, all := testenv.StartStockfish(t), puzzle.All()
	checked, confirmed, wide := 0, 0, 0
	for i := 0; i < len(all); i += *every {
		p, sound, gap := all[i], true, true
		for a := p.Start(); !a.Over(); {
			move, best := p.Moves[len(a.Played())], stockfish.Best(a.Position().FEN(), 2, nodes)
			if best[0].Moves[0] != move.String() || best[0].Centipawns < wins || len(best) > 1 && best[1].Centipawns >= wins {
				t.Logf("%v, at %v: %v", p, move, best)
				sound = false
			}
			gap = gap && (len(best) == 1 || best[1].Centipawns < wins*3/4)
			must(a.Play(move))
		}
		if checked++; sound {
			confirmed++
		}
		if sound && gap {
			wide++
		}
	}
	t.Logf("%d of %d confirmed; in %d no other move reaches a pawn and a half", confirmed, checked, wide)
	if 100*confirmed < 99*checked {
		t.Error("want 99%")
	}
}
