package chess_test

import (
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

func boardOf(t *testing.T, pieces string) (b chess.Board) {
	t.Helper()
	for word := range strings.FieldsSeq(pieces) {
		piece, square, err := chess.ParsePlacement(word, chess.English)
		if err != nil {
			t.Fatal(err)
		}
		b = b.With(square, piece)
	}
	return b
}

func TestMovesWithoutKings(t *testing.T) {
	for pieces, want := range map[string]string{
		"":                "",
		"Nb1 rh1":         "b1a3 b1c3 b1d2", // a missing king is not on a1: nothing is pinned
		"Pe2 ra8 pd3":     "e2d3 e2e3 e2e4",
		"Pa7":             "a7a8b a7a8n a7a8q a7a8r",
		"Kc1 rd8":         "c1b1 c1b2 c1c2",
		"Kh1 Ng1 ra1 rb2": "",
		"Na1 kh8":         "a1b3 a1c2",
	} {
		s, err := boardOf(t, pieces).Sandbox()
		if got := sortedUCI(s.LegalMoves()); err != nil || got != want || s.InCheck() {
			t.Errorf("%q: %q, %v; want %q", pieces, got, err, want)
		}
		if _, ok := s.Position(); ok {
			t.Errorf("%q is a position", pieces)
		}
	}
}

func TestASideWithNoKingIsNeverInCheck(t *testing.T) {
	s, _ := boardOf(t, "Rh4 pb7").Sandbox()
	m, err := s.ParseMove("Ta4", chess.French)
	if san := s.SAN(m, chess.English); err != nil || san != "Ra4" {
		t.Fatal(san, err)
	}
	if s, _ = s.Play(m); s.InCheck() || sortedUCI(s.LegalMoves()) != "b7b5 b7b6" {
		t.Errorf("check %v, moves %v", s.InCheck(), s.LegalMoves())
	}
	if s, err = s.Pass(); err != nil || s.InCheck() || len(s.LegalMoves()) != 14 {
		t.Errorf("%v, moves %v", err, s.LegalMoves())
	}
}

func TestImpossibleSandboxes(t *testing.T) {
	for pieces, want := range map[string]chess.Flaw{
		"Ka1 Kc1": chess.KingCount, "pe1": chess.PawnOnEdge, "Ra1 ka8": chess.OpponentInCheck, "Ka1 kb1": chess.OpponentInCheck,
	} {
		_, err := boardOf(t, pieces).Sandbox()
		if e := as[*chess.PositionError](t, err); e.Flaw != want {
			t.Errorf("%q: %v", pieces, err)
		}
	}
}
