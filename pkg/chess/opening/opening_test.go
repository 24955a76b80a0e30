package opening

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

func played(t *testing.T, moves string) *chess.Game {
	t.Helper()
	game, err := record(t, moves+" *").Replay()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestTheTableAgreesWithItself(t *testing.T) {
	table, lines, err := parseTable(kingsPawn + queensPawn + flank)
	if err != nil || len(lines) < 300 {
		t.Fatal(len(lines), err)
	}
	french := map[string]string{}
	for _, l := range lines {
		if other := table[key(&l.end)].opening; other != l.Opening {
			t.Errorf("one position is both %v and %v", l.Opening, other)
		}
		family := l.Family()
		if other, seen := french[family.English]; seen && other != family.French || family.French == "" {
			t.Errorf("%v is both %q and %q", family, family.French, other)
		}
		french[family.English] = family.French
	}
}

func TestNames(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                     "",
		"1. d4 d5 2. c4 c6":                    "Défense slave",
		"1. c4 c6 2. d4 d5 3. h3 h6":           "Défense slave",
		"1. e4 e5 2. Nf3 Nc6 3. Bb5":           "Partie espagnole",
		"1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e6 4. a3": "Défense française",
		`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4`: "",
	} {
		if got, found := Of(played(t, moves)); got.French != want || found != (want != "") {
			t.Errorf("%s: %q, %v", moves, got.French, found)
		}
	}
}

func TestTagKeepsWhatTheRecordSays(t *testing.T) {
	for tags, want := range map[string]string{
		``: "C00 French Defense", `[ECO "?"]`: "C00 French Defense", `[ECO "C11"]`: "C11 ", `[Opening "Française"]`: "C00 Française",
	} {
		g := record(t, tags+" 1. e4 e6 *")
		if Tag(g); g.Tag("ECO")+" "+g.Tag("Opening") != want {
			t.Errorf("%s: %v", tags, g.Tags)
		}
	}
}

func TestTheBookOpensAsPeopleDo(t *testing.T) {
	const draws = 2000
	random := rand.New(rand.NewPCG(1, 0))
	for moves, want := range map[string]map[string][2]int{ // percentages
		"":                {"e4": {40, 50}, "d4": {33, 43}, "Nf3": {5, 13}, "c4": {4, 11}, "Nc3": {}, "e3": {}},
		"1. e4":           {"c5": {30, 42}, "e5": {27, 39}, "e6": {9, 17}, "c6": {6, 14}, "g5": {}},
		"1. e4 e5 2. Nf3": {"Nc6": {78, 90}, "f6": {}, "f5": {}},
	} {
		game, counts := played(t, moves), map[string]int{}
		for range draws {
			m, _ := BookMove(game, BookDepth(1), random)
			counts[game.Position().SAN(m, chess.English)]++
		}
		for san, share := range want {
			if n := counts[san] * 100; n < share[0]*draws || n > share[1]*draws {
				t.Errorf("%s: %s %d times in %d", moves, san, counts[san], draws)
			}
		}
	}
}

// No order of moves may lead the book to a position that it avoids.
func TestTheBookAvoidsDubiousLines(t *testing.T) {
	chosen, avoided := map[uint64]bool{}, map[uint64]chess.Position{}
	var walk func(p chess.Position)
	walk = func(p chess.Position) {
		for _, c := range theTable()[key(&p)].choices {
			next, _ := p.Play(c.move)
			if c.avoided {
				avoided[key(&next)] = next
			} else {
				chosen[key(&next)] = true
			}
			walk(next)
		}
	}
	walk(chess.StartingPosition())
	for k, p := range avoided {
		if chosen[k] {
			t.Error(p)
		}
	}
	if len(avoided) == 0 {
		t.Error("nothing is avoided")
	}
}

func TestTheBookStops(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	resigned := chess.NewGame()
	if err := resigned.Resign(chess.White); err != nil {
		t.Fatal(err)
	}
	ruyLopez := played(t, "1. e4 e5 2. Nf3 Nc6")
	for _, c := range []struct {
		game  *chess.Game
		level int
		want  bool
	}{{ruyLopez, 1, false}, {ruyLopez, 2, true}, {ruyLopez, 99, true}, {resigned, 8, false}, {played(t, "1. a3 a6"), 8, false}} {
		if _, got := BookMove(c.game, BookDepth(c.level), random); got != c.want {
			t.Errorf("%v at level %d: %v", c.game.Position(), c.level, got)
		}
	}
}

func TestBadRowsAreRefused(t *testing.T) {
	for _, row := range []string{"e5 | A00", " e4 | A00", "e4", "e4:x | A00"} {
		if _, _, err := parseTable(row); err == nil || !strings.Contains(err.Error(), row) {
			t.Errorf("%q: %v", row, err)
		}
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		if _, _, err := parseTable(kingsPawn + queensPawn + flank); err != nil {
			b.Fatal(err)
		}
	}
}
