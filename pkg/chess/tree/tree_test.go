package tree_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
	"example.com/game/pkg/internal/testenv"
)

func parse(t *testing.T, text string) *tree.Tree {
	t.Helper()
	var game tree.Tree
	if err := game.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(text, err)
	}
	return &game
}

func movetext(game *tree.Tree) string {
	_, moves, _ := strings.Cut(game.String(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func TestEdits(t *testing.T) {
	const before = "1. e4 (1. d4) ({or} 1. c4 e5 (1... c5 2. g3)) 1... e5 *"
	promote, cut := func(n *tree.Node) { n.Promote() }, func(n *tree.Node) { n.Cut() }
	for _, c := range []struct {
		at   tree.Path
		edit func(*tree.Node)
		want string
	}{
		{tree.Path{0, 0}, promote, before},
		{tree.Path{2, 1, 0}, promote, "1. e4 (1. d4) ({or} 1. c4 c5 (1... e5) 2. g3) 1... e5 *"},
		{tree.Path{2, 1, 0}, (*tree.Node).PromoteToMain, "{or} 1. c4 (1. e4 e5) (1. d4) 1... c5 (1... e5) 2. g3 *"},
		{tree.Path{0}, cut, "1. d4 ({or} 1. c4 e5 (1... c5 2. g3)) *"},
		{tree.Path{2, 1}, cut, "1. e4 (1. d4) ({or} 1. c4 e5) 1... e5 *"},
		{nil, cut, "*"},
		{nil, func(n *tree.Node) { _, _ = n.Add(chess.Move{From: chess.D2, To: chess.D4}) }, before},
		{nil, func(n *tree.Node) { _, _ = n.Add(chess.Move{From: chess.D2, To: chess.D5}) }, before},
		{nil, func(n *tree.Node) { n.NAGs = []pgn.NAG{10} }, "{$10} " + before},
		{tree.Path{0, 0}, func(n *tree.Node) { _, _ = n.Add(chess.Move{}) }, strings.Replace(before, "*", "2. -- *", 1)},
	} {
		game := parse(t, before)
		if c.edit(game.At(c.at)); movetext(game) != c.want {
			t.Errorf("at %v: got %s, want %s", c.at, movetext(game), c.want)
		}
	}
}

func TestAVariationMayRepeatTheMainMove(t *testing.T) {
	const text = "1. e4 (1. e4 {again} 1... c5) 1... e5 *"
	if got := movetext(parse(t, text)); got != text {
		t.Error(got)
	}
}

func TestClocks(t *testing.T) {
	for comment, want := range map[string]time.Duration{
		"[%clk 1:02:03]": 3723 * time.Second, "a [%eval 1] [%clk  0:00:09.7] b": 9700 * time.Millisecond,
		"[%clk 2:59]": 179 * time.Second, "[%clk 72:00:00]": 72 * time.Hour, "[%clk 0:00:00]": 0,
		"": -1, "[%clk]": -1, "[%clk -0:00:01]": -1, "[%clk 1::2]": -1, "[%clk 0:01:00": -1, "[%emt 0:00:01]": -1,
	} {
		if got, ok := (&tree.Node{Comment: comment}).Clock(); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q: %v, %v", comment, got, ok)
		}
	}
}

func TestTextAndCommandsLeaveEachOtherAlone(t *testing.T) {
	n := &tree.Node{Comment: "a [%clk 0:00:01] b [%csl Ga1]"}
	n.SetClock(61500 * time.Millisecond)
	if n.Text() != "a b" || n.Comment != "a [%clk 0:01:01.5] b [%csl Ga1]" {
		t.Error(n.Comment)
	}
	n.SetText("c\nd")
	n.SetCommand("csl", "")
	n.SetCommand("eval", "#2")
	if n.Comment != "c d [%clk 0:01:01.5] [%eval #2]" || n.Command("eval") != "#2" {
		t.Error(n.Comment)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	game := parse(t, "1. d4 *")
	for _, text := range []string{"", "1. e5 *", "1. e4 * 1. e4 *"} {
		if err := game.UnmarshalText([]byte(text)); err == nil || movetext(game) != "1. d4 *" {
			t.Errorf("%q: %v, %s", text, err, movetext(game))
		}
	}
	if game.At(tree.Path{1}) != nil || game.At(tree.Path{-1}) != nil {
		t.Error("a path leads out of the tree")
	}
	_, err := tree.FromPGN(&pgn.Game{Moves: []pgn.Move{{Move: chess.Move{From: chess.E2, To: chess.E5}}}})
	if e, ok := errors.AsType[*pgn.Error](err); !ok || e.Problem != pgn.BadMove {
		t.Error(err)
	}
}

// editAtRandom makes one edit, and checks what it does to the tree's size.
func editAtRandom(t *testing.T, rng *rand.Rand, game *tree.Tree) {
	t.Helper()
	nodes := slices.Collect(game.All())
	n, want := nodes[rng.IntN(len(nodes))], len(nodes)
	switch legal := n.Position().LegalMoves(); rng.IntN(16) {
	case 0:
		if n.Parent() != nil {
			for _, other := range nodes {
				if slices.Contains(other.Line(), n) {
					want--
				}
			}
			n.Cut()
		}
	case 1:
		if wasMain := n.OnMainLine(); n.Promote() == wasMain {
			t.Fatal("Promote and OnMainLine disagree")
		}
	case 2:
		if n.PromoteToMain(); !n.OnMainLine() {
			t.Fatal("not on the main line")
		}
	case 3:
		n.SetText(fmt.Sprint("déjà (vu) ; ", rng.Int()))
	case 4:
		left := time.Duration(rng.IntN(1e7)) * time.Millisecond
		n.SetClock(left)
		if got, _ := n.Clock(); got != left {
			t.Fatal(n.Comment, left)
		}
	case 5:
		if n.Parent() != nil {
			n.Before, n.NAGs = "or", append(n.NAGs, pgn.NAG(rng.IntN(256)))
		}
	default:
		m := legal[rng.IntN(len(legal))]
		if n.Child(m) == nil {
			want++
		}
		if child, err := n.Add(m); err != nil || child.Parent() != n {
			t.Fatal(err)
		}
	}
	if got := len(slices.Collect(game.All())); got != want {
		t.Fatalf("%d nodes, want %d", got, want)
	}
}

func TestRandomEditsSurviveSaving(t *testing.T) {
	for seed := range uint64(25) {
		rng, game := rand.New(rand.NewPCG(seed, 0)), new(tree.Tree)
		for range 80 {
			editAtRandom(t, rng, game)
		}
		saved, err := json.Marshal(game)
		var back tree.Tree
		if err := errors.Join(err, json.Unmarshal(saved, &back)); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(back.PGN().Moves, game.PGN().Moves) || back.String() != game.String() {
			t.Fatal(game, "came back as\n", back)
		}
		for n := range game.All() {
			if game.At(n.Path()) != n || back.At(n.Path()).Position() != n.Position() || n.Game().Position() != n.Position() {
				t.Fatalf("seed %d: %v at %v", seed, n, n.Path())
			}
		}
		clone := game.Clone()
		for range 20 {
			editAtRandom(t, rng, game)
		}
		if clone.String() != back.String() {
			t.Fatalf("seed %d: edits reached the clone", seed)
		}
	}
}

func TestRealFilesRoundTrip(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(testenv.Data(t, "pgn"), "*.pgn"))
	if err != nil || len(files) == 0 {
		t.Fatal("no files: ", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for g, err := range pgn.NewReader(bytes.NewReader(data)).All() {
			if err != nil {
				t.Fatal(err)
			}
			game, err := tree.FromPGN(g)
			if err != nil || !reflect.DeepEqual(game.PGN(), g) {
				t.Fatalf("%s: %v\n%v", file, err, game)
			}
			if back := parse(t, game.String()); !reflect.DeepEqual(back.PGN().Moves, g.Moves) || back.String() != game.String() {
				t.Fatalf("%s: %v came back as\n%v", file, game, back)
			}
		}
	}
}
