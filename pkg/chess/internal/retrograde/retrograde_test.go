package retrograde

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/game/pkg/chess/internal/core"
)

var all = flag.Bool("all", false, "solve all thirty endings of four pieces, and check 100,000 positions of each")

// longestMates gives, in moves, the longest mate for White and for Black when
// they are to move. The figures are those of Nalimov's tables, as Scid lists them.
var longestMates = map[string][2]int{
	"KQK": {10, 0}, "KRK": {16, 0}, "KBK": {0, 0}, "KNK": {0, 0}, "KPK": {28, 0},
	"KQKQ": {13, 13}, "KQKR": {35, 19}, "KQKB": {17, 0}, "KQKN": {21, 0}, "KQKP": {28, 29},
	"KRKR": {19, 19}, "KRKB": {29, 0}, "KRKN": {40, 1}, "KRKP": {26, 43},
	"KBKB": {1, 1}, "KBKN": {1, 1}, "KBKP": {1, 29}, "KNKN": {1, 1}, "KNKP": {7, 29}, "KPKP": {33, 33},
	"KQQK": {4, 0}, "KQRK": {6, 0}, "KQBK": {8, 0}, "KQNK": {9, 0}, "KQPK": {10, 0},
	"KRRK": {7, 0}, "KRBK": {16, 0}, "KRNK": {16, 0}, "KRPK": {16, 0},
	"KBBK": {19, 0}, "KBNK": {33, 0}, "KBPK": {31, 0}, "KNNK": {1, 0}, "KNPK": {27, 0}, "KPPK": {32, 0},
}

func materialNamed(name string) (m Material) {
	color, i := core.White, 0
	for _, letter := range name[1:] {
		if letter == 'K' {
			color = core.Black
			continue
		}
		m[i] = core.MakePiece(color, core.Role(strings.IndexRune(" PNBRQ", letter)))
		i++
	}
	return m
}

func solveInto(tb testing.TB, set *Set, m Material) *Table {
	tb.Helper()
	if set.Table(m) == nil {
		for _, next := range m.Successors() {
			solveInto(tb, set, next)
		}
		table, err := Solve(tb.Context(), m, set)
		if err != nil {
			tb.Fatal(err)
		}
		set.Add(table)
	}
	return set.Table(m)
}

func TestTables(t *testing.T) {
	set, samples := new(Set), 5000
	if *all {
		samples = 100_000
	}
	for name, want := range longestMates {
		m := materialNamed(name)
		if usual := m.Len() < 2 || !testing.Short() && (name == "KQKR" || name == "KBNK"); !usual && !*all {
			continue
		}
		t.Run(name, func(t *testing.T) {
			table := solveInto(t, set, m)
			if got := longestMatesOf(table); got != want || m.String() != name {
				t.Errorf("%v: the longest mates are %v, want %v", m, got, want)
			}
			random := rand.New(rand.NewPCG(1, 2))
			for range samples {
				pos := randomPosition(random, m)
				if got, want := set.Value(PlacementOf(&pos)), bestMove(set, &pos); got != want {
					t.Fatalf("%+v has the value %d, but its best move %d", PlacementOf(&pos), got, want)
				}
			}
		})
	}
}

func longestMatesOf(t *Table) (moves [2]int) {
	for i, b := range t.Values {
		if v, side := Value(b), i/64/t.perSide; v != illegal && v.Wins() {
			moves[side] = max(moves[side], (v.Plies()+1)/2)
		}
	}
	return moves
}

// bestMove values a position by the ordinary move generator. A table in which
// every position agrees with it is right, by induction on the distance to mate.
func bestMove(set *Set, pos *core.Position) Value {
	var moves core.MoveList
	pos.Generate(&moves, core.All)
	if moves.Len == 0 && pos.Checkers() == 0 {
		return Draw
	}
	best := Mated
	for _, m := range moves.Slice() {
		after := *pos
		after.Play(m)
		v := set.Value(PlacementOf(&after))
		if after.EnPassant() != core.NoSquare {
			v = bestMove(set, &after)
		}
		if v.Previous().Score() > best.Score() {
			best = v.Previous()
		}
	}
	return best
}

// randomPosition returns a legal position of an ending, with either side as the stronger.
func randomPosition(random *rand.Rand, m Material) core.Position {
	pieces := append([]core.Piece{core.MakePiece(core.White, core.King), core.MakePiece(core.Black, core.King)}, m[:m.Len()]...)
	for {
		setup, swap := core.Setup{Ply: random.IntN(2)}, core.Color(random.IntN(2))
		for _, piece := range pieces {
			setup.Board[random.IntN(64)] = core.MakePiece(piece.Color()^swap, piece.Role())
		}
		pos := setup.Position()
		if pos.Occupied().Count() == len(pieces) && pos.ByRole(core.Pawn)&lastRanks == 0 &&
			pos.AttackersTo(pos.King(pos.Turn().Other()), pos.Occupied())&pos.ByColor(pos.Turn()) == 0 {
			return pos
		}
	}
}

func TestLongestPawnMate(t *testing.T) {
	longest := Draw
	for _, b := range Small().Table(materialNamed("KPK")).Values {
		if Value(b) != illegal {
			longest = max(longest, Value(b))
		}
	}
	if longest != longestPawnMate {
		t.Errorf("got %d, want %d", longest, longestPawnMate)
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if table, err := Solve(ctx, materialNamed("KQKR"), Small()); table != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSolve(b *testing.B) {
	set := new(Set)
	for _, name := range []string{"KPK", "KQKR", "KBNK", "KRKN", "KRKP", "KPKP"} {
		b.Run(name, func(b *testing.B) {
			m := solveInto(b, set, materialNamed(name)).Material
			for b.Loop() {
				if _, err := Solve(b.Context(), m, set); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
