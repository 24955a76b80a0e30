package chess_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

const (
	pawnOrKnight = "4k3/8/8/8/3p4/2P2N2/8/4K3 w"
	promoting    = "3r3k/4P3/8/8/8/8/8/4K3 w"
	castles      = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
	castles960   = "4k3/8/8/8/8/8/8/1R3KR1 w GB"
)

func TestTypedMoves(t *testing.T) {
	for _, test := range []struct {
		fen      string
		notation chess.Notation
		want     string
		texts    string
	}{
		{startFEN, chess.French, "e2e4", `e4|E4|e2e4|E2 E4| e2-e4 |e2–e4|ｅ２ｅ４|Pe4|e4!?|(("E","2"),("E","4"))|(('E2'),('E4'))|((“E2”),(“E4”))|((4,2),(4,4))`},
		{startFEN, chess.French, "g1f3", "Cf3|Nf3|cf3|NF3|Cg1-f3|Cgf3|C1f3|♘f3|♞f3"},
		{startFEN, chess.French, "c2c3", "c3|C3|C2C3"},
		{startFEN, chess.French, "b1c3", "cc3|CC3|B1C3"},
		{"4k3/8/8/8/8/8/2PN4/4K3 w", chess.French, "c2c4", "C2C4|C2 C4"},
		{pawnOrKnight, chess.French, "f3d4", "Cxd4|Cd4|nxd4"},
		{pawnOrKnight, chess.French, "c3d4", "cxd4|cd4|xd4|c3:d4"},
		{castles, chess.French, "e1g1", "O-O|0-0|o-o|OO|e1g1|O–O|e1h1|Re1-h1|petit roque|Petit-Roque|castles kingside|short castle"},
		{castles, chess.French, "e1c1", "O-O-O|0-0-0|ooo|E1 C1|E1 A1|grand roque|roque côté dame|castle long"},
		{castles960, chess.French, "f1g1", "O-O|f1g1|petit roque"},
		{castles960, chess.French, "f1b1", "O-O-O|f1b1|f1c1"},
		{castles960, chess.French, "f1e1", "Re1|f1e1"},
		{"4k3/8/8/8/8/8/8/5K1R w H", chess.French, "f1g1", "Rg1|f1g1"},
		{"4k3/8/8/8/8/8/8/5K1R w H", chess.French, "f1h1", "O-O|f1h1"},
		{castles, chess.French, "e1f1", "Rf1|rf1|Kf1|♔f1"},
		{castles, chess.English, "h1f1", "Rf1|Tf1|♖f1"},
		{promoting, chess.French, "e7e8q", "e8=D|e8D|e8=Q|e7e8q|E7 E8 D|e8(Q)|e8=d+|e8♕"},
		{promoting, chess.French, "e7d8r", "exd8=T|e7d8r|E7D8R"},
		{promoting, chess.English, "e7e8b", "e8b|e8=F|E7E8B"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", chess.French, "e5d6", "exd6|exd6 e.p.|ed6ep"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			if m, err := position(t, test.fen).ParseMove(text, test.notation); m.String() != test.want {
				t.Errorf("%s: %q is %v, %v; want %s", test.fen, text, m, err, test.want)
			}
		}
	}
}

func TestRefusedMoves(t *testing.T) {
	for _, test := range []struct {
		fen, text string
		reason    chess.Reason
		detail    string
	}{
		{startFEN, "e4e5", chess.NoPiece, "[]"},
		{startFEN, "Ce2e4", chess.NoPiece, "[]"},
		{castles, "Dd4", chess.NoPiece, "[]"},
		{startFEN, "e7e5", chess.NotYourPiece, "[]"},
		{startFEN, "E7 E5", chess.NotYourPiece, "[]"},
		{startFEN, "d1d2", chess.OwnPiece, "[]"},
		{startFEN, "e2e5", chess.WrongWay, "[]"},
		{startFEN, "e5", chess.WrongWay, "[]"},
		{startFEN, "e2e2", chess.WrongWay, "[]"},
		{castles, "Rg1", chess.WrongWay, "[]"},
		{startFEN, "Cd4", chess.Unreachable, "[]"},
		{startFEN, "Fc4", chess.Blocked, "[e2]"},
		{startFEN, "fc4", chess.Blocked, "[e2]"},
		{"4k3/8/8/r7/8/p7/8/R3K3 w", "a1a8", chess.Blocked, "[a3]"},
		{"4k3/8/8/8/4p3/8/4P3/4K3 w", "e4", chess.Blocked, "[e4]"},
		{"4k3/8/8/8/8/2p5/2PN4/4K3 w", "C2C4", chess.Blocked, "[c3]"},
		{startFEN, "e2d3", chess.NothingToCapture, "[]"},
		{startFEN, "Cxf3", chess.NothingToCapture, "[]"},
		{"4k3/4r3/8/8/8/8/4N3/4K3 w", "Cc3", chess.KingInCheck, "[e7]"},
		{"4k3/3r4/8/8/8/8/8/4K3 w", "Rd1", chess.KingInCheck, "[d7]"},
		{"7k/8/8/K1pP3r/8/8/8/8 w - c6", "dxc6", chess.KingInCheck, "[h5]"},
		{promoting, "e8", chess.PromotionNeeded, "[]"},
		{promoting, "E7 D8", chess.PromotionNeeded, "[]"},
		{promoting, "e8=R", chess.BadPromotion, "[]"},
		{startFEN, "e4=D", chess.BadPromotion, "[]"},
		{"4k3/8/8/8/8/8/8/4K2R w -", "O-O", chess.CastlingRightLost, "[]"},
		{"4k3/8/8/8/8/8/8/K3R3 b", "O-O-O", chess.CastlingRightLost, "[]"},
		{"3k4/8/8/8/8/8/8/K3R3 w", "O-O", chess.CastlingRightLost, "[]"},
		{startFEN, "O-O", chess.CastlingBlocked, "[f1 g1]"},
		{"4k3/4r3/8/8/8/8/8/4K2R w K", "O-O", chess.CastlingInCheck, "[e7]"},
		{"4k3/5r2/8/8/8/8/8/4K2R w K", "e1g1", chess.CastlingThroughCheck, "[f1 f7]"},
		{"4k3/2r5/8/8/8/8/8/R3K3 w Q", "O-O-O", chess.CastlingThroughCheck, "[c1 c7]"},
		{"4k3/8/8/8/8/8/8/4K2R w -", "e1h1", chess.CastlingRightLost, "[]"},
		{startFEN, "e1h1", chess.CastlingBlocked, "[f1 g1]"},
		{castles960, "Rg1", chess.OwnPiece, "[]"},
		{"4k3/8/8/8/8/8/8/1R3KR1 w B", "O-O", chess.CastlingRightLost, "[]"},
		{"4k3/8/8/8/8/8/8/RK1N4 w A", "grand roque", chess.CastlingBlocked, "[d1]"},
		{"4k3/8/8/8/8/8/8/rRK5 w B", "O-O-O", chess.CastlingThroughCheck, "[c1 a1]"},
		{"4k3/8/8/8/8/8/8/qR3K2 w B", "f1b1", chess.CastlingThroughCheck, "[c1 a1]"},
		{"4r1k1/8/8/8/8/8/8/1KR5 w C", "O-O", chess.CastlingThroughCheck, "[e1 e8]"},
		{"1r2k3/8/8/8/8/8/8/1KR5 w C", "O-O", chess.CastlingInCheck, "[b8]"},
		{"4k3/8/8/8/8/5N2/8/1N2K3 w", "Cd2", chess.Ambiguous, "[b1d2 f3d2]"},
		{pawnOrKnight, "CXD4", chess.Ambiguous, "[c3d4 f3d4]"},
	} {
		_, err := position(t, test.fen).ParseMove(test.text, chess.French)
		e := as[*chess.MoveError](t, err)
		detail := fmt.Sprint(e.Squares)
		if e.Reason == chess.Ambiguous {
			detail = fmt.Sprint(e.Candidates)
		}
		if e.Reason != test.reason || detail != test.detail {
			t.Errorf("%s: %s: %v; want %v %s", test.fen, test.text, err, test.reason, test.detail)
		}
	}
}

func TestTextThatIsNoMove(t *testing.T) {
	for _, text := range []string{"", " ", "e", "e9", "i4", "e2e", "0000", "O-O-", "O", "bonjour", "Ze4", "((9,2),(4,4))", "4244", "))", "roque", "petit", "petit grand roque"} {
		_, err := chess.StartingPosition().ParseMove(text, chess.French)
		if e := as[*chess.SyntaxError](t, err); e.Want != chess.MoveForm {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestSquareForms(t *testing.T) {
	for _, text := range []string{"b5", "B5", `("B5")`, `("B","5")`, "( 'b', '5' )", "(“B5”)", "(1,5)"} {
		if s, err := chess.ParseSquare(text); s != chess.B5 {
			t.Errorf("%s is %v, %v", text, s, err)
		}
	}
	for _, text := range []string{"", "15", "b9", `("I","5")`, "(8,5)", "b55"} {
		if s, err := chess.ParseSquare(text); err == nil {
			t.Errorf("%s is %v", text, s)
		}
	}
}

func TestSAN(t *testing.T) {
	const queens = "6k1/8/8/8/Q6Q/8/8/Q3K3 w"
	for _, test := range [][4]string{
		{queens, "h4d4", "Qhd4", "Dhd4"},
		{queens, "a1d4", "Q1d4", "D1d4"},
		{queens, "a4d4", "Qa4d4", "Da4d4"},
		{"4r2k/8/8/8/8/8/4N3/4K2N w", "h1g3", "Ng3", "Cg3"},
		{promoting, "e7d8r", "exd8=R+", "exd8=T+"},
		{castles, "e1c1", "O-O-O", "O-O-O"},
		{castles960, "f1g1", "O-O", "O-O"},
		{castles960, "f1b1", "O-O-O", "O-O-O"},
		{castles, "e1e2", "Ke2", "Re2"},
		{"7k/8/6K1/8/8/8/8/R7 w", "a1a8", "Ra8#", "Ta8#"},
		{startFEN, "e2e5", "e2e5", "e2e5"},
		{startFEN, "0000", "--", "--"},
	} {
		p := position(t, test[0])
		m, err := chess.ParseUCI(test[1])
		if en, fr := p.SAN(m, chess.English), p.SAN(m, chess.French); en != test[2] || fr != test[3] || err != nil {
			t.Errorf("%q: got %s and %s, %v", test, en, fr, err)
		}
	}
}
