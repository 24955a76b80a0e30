package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/chess/tree"
)

func TestEditKeepsWhatIsDerivedTrue(t *testing.T) {
	const mate = `[Result "0-1"][Termination "mate"][PlyCount "4"] 1. f3 e5 2. g4 (2. e4) Qh4# 0-1`
	cut := func(n *tree.Node) { n.Cut() }
	for _, c := range []struct {
		game   string
		at     tree.Path
		change func(*tree.Node)
		want   string
	}{
		{mate, tree.Path{0, 0, 0, 0}, cut, `* [[Result "*"] [PlyCount "3"]]`},
		{mate, tree.Path{0, 0, 1}, (*tree.Node).PromoteToMain, `* [[Result "*"] [PlyCount "3"]]`},
		{mate, tree.Path{0, 0, 1}, cut, `0-1 [[Result "0-1"] [Termination "mate"] [PlyCount "4"]]`},
		{"1. f3 e5 2. g4 a6 (2... Qh4#) 1-0", tree.Path{0, 0, 0, 0}, cut, `0-1 [[Result "0-1"]]`},
		{"1. e4 e5 1-0", tree.Path{0, 0}, cut, "1-0 []"},
		{"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2", tree.Path{0, 0}, cut, `* [[Result "*"]]`},
		{`[ECO "B20"][Opening "Sicilian Defense"] 1. e4 c5 (1... e6) *`, tree.Path{0, 0}, cut, `* [[ECO "C00"] [Opening "French Defense"]]`},
		{`[ECO "B20"][Opening "Mine"] 1. e4 c5 (1... e6) *`, tree.Path{0, 0}, cut, `* [[ECO "B20"] [Opening "Mine"]]`},
		{`[CurrentPosition "?"] 1. e4 *`, tree.Path{0}, cut, `* [[CurrentPosition "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]]`},
	} {
		game := parse(t, c.game)
		game.Edit(func() { c.change(game.At(c.at)) })
		if got := fmt.Sprint(game.Result, game.Tags); got != c.want {
			t.Errorf("%s at %v:\n got %s\nwant %s", c.game, c.at, got, c.want)
		}
	}
}

func TestACommandLeavesTheCommentInItsPlace(t *testing.T) {
	game := parse(t, "1. e4 {a\n\nb} (1. d4) {c} e5 *")
	e4 := game.Root().Next()
	e4.SetCommand("eval", "0.3")
	if !strings.Contains(game.String(), "1. e4 {a\n\nb [%eval 0.3]} (1. d4) {c} 1... e5 *") || e4.Text() != "a\n\nb c" {
		t.Errorf("%q in\n%s", e4.Text(), game)
	}
}

func TestArrowsAndMarks(t *testing.T) {
	n := parse(t, "1. e4 {Look. [%csl Gd4,Re5,Yz9][%cal Bg1f3,Yd1\nh5,Ge2,]} {[%cal Oa2a3]} *").Root().Next()
	if got := fmt.Sprintf("%v %v %s", n.Marks(), n.Arrows(), n.Text()); got != "[Gd4 Re5] [Bg1f3 Yd1h5 Ga2a3] Look." {
		t.Error(got)
	}
}

func FuzzComment(f *testing.F) {
	f.Add("a [%csl Gd4,Re5]\n\n[%cal Bg1f3]\fb")
	f.Fuzz(func(t *testing.T, comment string) {
		n := tree.Node{Comment: comment}
		for _, mark := range n.Marks() {
			if again := (&tree.Node{Comment: "[%csl " + mark.String() + "]"}).Marks(); len(again) != 1 || again[0] != mark {
				t.Errorf("%v came back as %v", mark, again)
			}
		}
		for _, arrow := range n.Arrows() {
			if again := (&tree.Node{Comment: "[%cal " + arrow.String() + "]"}).Arrows(); len(again) != 1 || again[0] != arrow {
				t.Errorf("%v came back as %v", arrow, again)
			}
		}
	})
}
