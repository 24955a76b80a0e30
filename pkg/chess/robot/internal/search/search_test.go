package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

const middlegame = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func position(tb testing.TB, fen string) core.Position {
	tb.Helper()
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	return core.Position(pos)
}

func legalMoves(pos *core.Position) []core.Move {
	var list core.MoveList
	pos.Generate(&list, core.All)
	return list.Slice()
}

func TestAllocationsDoNotGrowWithNodes(t *testing.T) {
	engine, pos := New(1, 1), position(t, middlegame)
	allocations := func(nodes int64) float64 {
		return testing.AllocsPerRun(2, func() { engine.Search(t.Context(), Request{Position: pos, Nodes: nodes}) })
	}
	if few, many := allocations(300), allocations(60_000); many != few || many > 8 {
		t.Errorf("%v allocations for 300 nodes and %v for 60,000; want the same handful", few, many)
	}
}

func TestAStoppedSearchKeepsItsLine(t *testing.T) {
	engine, pos := New(1, 1), position(t, middlegame)
	for nodes := int64(2000); nodes < 12_000; nodes += pollEvery {
		var whole Line
		engine.Forget()
		last := engine.Search(t.Context(), Request{Position: pos, Nodes: nodes, Progress: func(r Result) { whole = r.Lines[0] }}).Lines[0]
		if len(last.Moves) == 1 && len(whole.Moves) > 1 && last.Moves[0] == whole.Moves[0] {
			t.Errorf("after %d nodes, %v has shrunk to %v", nodes, whole, last)
		}
	}
}

func TestPickerGivesEachLegalMoveOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	h := new(history)
	f := &frame{pos: position(t, middlegame), after: [4]*pieceToHistory{{}, {}, {}, {}}}
	previous := legalMoves(&f.pos)
	for range 3000 {
		want := legalMoves(&f.pos)
		if len(want) == 0 || f.pos.HalfmoveClock() > 30 {
			f.pos = position(t, middlegame)
			continue
		}
		// The hash move and the killer may come from another position.
		hints := slices.Concat(want, previous)
		f.picker.start(hints[random.IntN(len(hints))], hints[random.IntN(len(hints))], false)
		var got []core.Move
		for m := f.picker.pick(f, h); m != core.NoMove; m = f.picker.pick(f, h) {
			got = append(got, m)
		}
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("%s: picked %v, want %v", chess.Position(f.pos).FEN(), got, want)
		}
		played := want[random.IntN(len(want))]
		h.reward(f, played, want[:1], 1300, 2000)
		f.pos.Play(played)
		previous = want
	}
}

func TestPickerCanKeepToTheQuietChecks(t *testing.T) {
	f := &frame{pos: position(t, "4k3/8/8/8/p3N3/8/8/R5K1 w - - 0 1"), after: [4]*pieceToHistory{{}, {}, {}, {}}}
	f.picker.start(core.NoMove, core.NoMove, false)
	f.picker.onlyChecks = true
	var got []string
	h := new(history)
	for m := f.picker.pick(f, h); m != core.NoMove; m = f.picker.pick(f, h) {
		got = append(got, m.String())
	}
	slices.Sort(got)
	if want := []string{"a1a4", "e4d6", "e4f6"}; !slices.Equal(got, want) {
		t.Errorf("picked %v, want the capture and the checks, %v", got, want)
	}
}

func TestAFutileNodeStillSeesAStalemate(t *testing.T) {
	for _, test := range []struct {
		fen       string
		stalemate bool
	}{
		{"kb5R/8/1K6/8/8/8/8/6Q1 b - - 0 1", true}, // the bishop is pinned
		{"kb6/7R/1K6/8/8/8/8/6Q1 b - - 0 1", false},
	} {
		engine := New(1, 1)
		w := engine.workers[0]
		w.prepare(&job{Request: Request{Position: position(t, middlegame)}})
		f := w.play(0, core.NoMove)
		f.pos = position(t, test.fen)
		n := node{frame: f, ply: 1, depth: 1, alpha: -1, beta: 0}
		w.assess(&n)
		if w.forecast(&n); !w.futileNode(&n) {
			t.Fatalf("%s is not futile", test.fen)
		}
		if score := w.searchMoves(&n, 0); (score == draw) != test.stalemate {
			t.Errorf("%s scores %d; stalemate: %v", test.fen, score, test.stalemate)
		}
	}
}

func TestGains(t *testing.T) {
	for _, test := range []struct {
		name, fen, move string
		want            int
	}{
		{"free pawn", "4k3/8/8/4p3/8/8/8/4RK2 w - - 0 1", "e1e5", 100},
		{"guarded pawn", "4k3/8/3p4/4p3/8/8/8/4RK2 w - - 0 1", "e1e5", -400},
		{"rook behind rook", "4r1k1/8/8/4p3/8/8/4R3/4RK2 w - - 0 1", "e2e5", 100},
		{"king cannot take back", "8/8/4k3/4p3/8/8/4R3/4RK2 w - - 0 1", "e2e5", 100},
		{"king takes back", "8/8/4k3/4p3/8/8/4R3/5K2 w - - 0 1", "e2e5", -400},
		{"quiet move into a pawn", "4k3/8/3p4/8/8/5N2/8/5K2 w - - 0 1", "f3e5", -325},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "e5d6", 100},
		{"promotion lost", "r3k3/2P5/8/8/8/8/8/4K3 w - - 0 1", "c7c8q", -100},
	} {
		pos := position(t, test.fen)
		moves := legalMoves(&pos)
		m := moves[slices.IndexFunc(moves, func(m core.Move) bool { return m.String() == test.move })]
		if !Gains(&pos, m, test.want) || Gains(&pos, m, test.want+1) {
			t.Errorf("%s: %s should gain exactly %d", test.name, test.move, test.want)
		}
	}
}

func TestOpeningNoiseSparesKingAndRooks(t *testing.T) {
	h, pos := Handicap{Noise: 1000, Seed: 1}, position(t, "rnbqk2r/1pp1bpp1/3ppn2/p6p/P6P/4PN2/1PPPBPP1/RNBQK2R w KQkq - 0 7")
	for _, m := range legalMoves(&pos) {
		exempt := slices.Contains([]string{"a1a2", "a1a3", "h1h2", "h1h3", "h1g1", "h1f1", "e1f1", "e2f1", "f3g1"}, m.String())
		if got := h.noise(&pos, m); (got == 0) != exempt || pos.IsCastling(m) && got != h.Noise {
			t.Errorf("%v is overrated by %d", m, got)
		}
	}
}

func TestTableCountsMatesFromThePosition(t *testing.T) {
	const key = 0x0123456789abcdef
	table, move := newTable(1), core.MakeMove(12, 28, core.NoRole)
	for _, side := range []int{1, -1} {
		table.store(key, move, side*(Mate-9), 7, 4, exact, true)
		e := table.probe(key)
		if e.score(6) != side*(Mate-11) || e.move() != move || e.depth() != 7 || e.bound() != exact || !e.principal() {
			t.Errorf("entry %x does not give back what was stored", e)
		}
	}
	if e := table.probe(key + 1); e != 0 {
		t.Errorf("another key finds entry %x", e)
	}
}

func BenchmarkSearch(b *testing.B) {
	engine, pos := New(16, 1), position(b, middlegame)
	var nodes int64
	b.ReportAllocs()
	for b.Loop() {
		engine.Forget()
		nodes += engine.Search(b.Context(), Request{Position: pos, Nodes: 1_000_000}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
