package board

import (
	"fmt"
	"testing"
)

func TestEachRuleHasTheDiagramThatItsTextDescribes(t *testing.T) {
	want := map[string]string{
		"roi": "[c3 c4 c5 d3 d5 e3 e4 e5]", "dame": "27 squares", "tour": "[a4 b4 c4 d1 d2 d3 d5 d6 d7 e4 f4]",
		"fou": "[a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1]", "cavalier": "[b3 b5 c2 c6 e2 e6 f3 f5]", "pion": "[d3 e3 e4]",
		"echec": "[d1 d2 f1 f2] in check", "mat": "[] in check, no move", "roque": "[c1 d1 f1 g1]", "promotion": "[c8]",
		"en passant": "[d6 e6]", "pat": "[], no move", "nulle": "[]",
	}
	for _, r := range rules() {
		pos, err := r.position()
		squares := Destinations(pos, r.marked)
		got := fmt.Sprint(squares)
		if len(squares) > 14 {
			got = fmt.Sprint(len(squares), " squares")
		}
		if pos.InCheck() {
			got += " in check"
		}
		if len(pos.LegalMoves()) == 0 {
			got += ", no move"
		}
		if err != nil || got != want[r.names[0]] {
			t.Errorf("%s: %s, %v", r.names[0], got, err)
		}
	}
}
