package chess_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

const (
	scandinavian = "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR w KQkq"
	twoRooks     = "4k3/8/8/8/8/8/4K3/R6R w"
)

func ExamplePosition_ParseSpokenMove() {
	for _, text := range []string{"cavalier en f3", "pawn to e4", "bishop c4"} {
		if m, err := chess.StartingPosition().ParseSpokenMove(text); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(m)
		}
	}
	// Output:
	// g1f3
	// e2e4
	// chess: illegal move f1c4: the way is blocked [e2]
}

func TestSpokenMoves(t *testing.T) {
	for _, test := range []struct{ fen, want, texts string }{
		{startFEN, "g1f3", "cavalier f3|Cavalier en F3|le cheval va sur f3|cavalierf3|cavalier f 3|knight to f3|Knight from g1 to f3.|" +
			"cavalier g1f3|g1 à f3|g1 a\u0300 f3|g1 a f3|f3 cavalier|je de\u0301place mon cavalier blanc en f3|cavalier g en f3"},
		{startFEN, "e2e4", "pion en e4|pion e4|pawn e4|e2 en e4|e2 to e4|en e4|j'avance le pion de e2 à e4|pion e2-e4"},
		{scandinavian, "c3d5", "cavalier prend d5|cavalier d5|cavalier prend la dame|cavalier x d5|knight takes queen on d5|prends la reine|take d5|c3 mange la dame|c3 takes d5"},
		{pawnOrKnight, "c3d4", "pion prend d4|pion d4|pawn takes pawn"},
		{twoRooks, "a1d1", "tour a en d1|tour a1 d1|rook a to d1|tour de a1 a d1"},
		{twoRooks, "h1d1", "tour h d1"},
		{twoRooks, "a1a5", "tour a a5|tour à a5|tour a 5"},
		{twoRooks, "h1h8", "tour h8 échec|rook h8 check"},
		{promoting, "e7e8q", "pion e8 dame|e8 reine|pawn to e8 promotes to queen|e7 en e8 devient dame"},
		{promoting, "e7d8n", "pion prend d8 cavalier|pawn takes rook on d8 knight"},
		{castles, "e1g1", "roi g1|roi de e1 à g1|king e1 to h1"},
		{castles, "h1g1", "en g1"},
		{"4k3/8/8/8/8/8/8/R3K3 w Q", "e1c1", "roque|je roque|castle"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "pion prend d6 en passant|pawn takes pawn|en passant|prise en passant|pion prend en passant|pion prend d5"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			if m, err := position(t, test.fen).ParseSpokenMove(text); m.String() != test.want {
				t.Errorf("%s: %q is %v, %v; want %s", test.fen, text, m, err, test.want)
			}
		}
	}
}

func TestRefusedSpokenMoves(t *testing.T) {
	for _, test := range []struct {
		fen, text string
		reason    chess.Reason
		detail    string
	}{
		{twoRooks, "tour d1", chess.Ambiguous, "[a1d1 h1d1]"},
		{twoRooks, "tour a d1", chess.Ambiguous, "[a1d1 h1d1]"},
		{pawnOrKnight, "prend d4", chess.Ambiguous, "[c3d4 f3d4]"},
		{pawnOrKnight, "take the pawn", chess.Ambiguous, "[c3d4 f3d4]"},
		{castles, "roque", chess.Ambiguous, "[e1g1 e1c1]"},
		{startFEN, "roque", chess.CastlingBlocked, "[f1 g1]"},
		{startFEN, "cavalier d4", chess.Unreachable, "[]"},
		{startFEN, "en d5", chess.Unreachable, "[]"},
		{startFEN, "pion e5", chess.WrongWay, "[]"},
		{startFEN, "dame d2", chess.OwnPiece, "[]"},
		{startFEN, "fou g1 f3", chess.NoPiece, "[]"},
		{startFEN, "cavalier prend f3", chess.NothingToCapture, "[]"},
		{startFEN, "dame prend dame", chess.NoSuchCapture, "[]"},
		{scandinavian, "cavalier prend la tour en d5", chess.NoSuchCapture, "[]"},
		{"4k3/8/8/8/4p3/4P3/8/4K3 w", "pion e4", chess.Blocked, "[e4]"},
		{"4k3/8/8/8/4p3/4PP2/8/4K3 w", "pion prend f4", chess.NothingToCapture, "[]"},
		{"4k3/4r3/8/8/3p4/8/4N3/4K3 w", "cavalier prend pion", chess.KingInCheck, "[e7]"},
		{"4k3/4r3/8/8/3p4/8/4N3/4K3 w", "prend d4", chess.KingInCheck, "[e7]"},
		{promoting, "pion e8", chess.PromotionNeeded, "[]"},
		{promoting, "pion prend tour", chess.PromotionNeeded, "[]"},
		{promoting, "pion e8 roi", chess.BadPromotion, "[]"},
	} {
		_, err := position(t, test.fen).ParseSpokenMove(test.text)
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

// A valid move wins over a command, so no command may read as one.
func TestSentencesThatAreNoMove(t *testing.T) {
	for text := range strings.SplitSeq("|cavalier|coups e4|danger e4|moves e2|tourner|regles tour|cavalier f9|pion fou e4|e2 e3 e4|e2 prend|aller e4|petit", "|") {
		_, err := chess.StartingPosition().ParseSpokenMove(text)
		if e := as[*chess.SyntaxError](t, err); e.Want != chess.MoveForm {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestEveryMoveCanBeSpoken(t *testing.T) {
	for seed := range openings {
		for p := range randomGame(t, seed, 30) {
			for _, m := range p.LegalMoves() {
				text := fmt.Sprintf("%v from %v to %v", p.PieceAt(m.From).Role, m.From, m.To)
				if m.Promotion != chess.NoRole {
					text += " becomes " + m.Promotion.String()
				}
				if got, err := p.ParseSpokenMove(text); got != m {
					t.Fatalf("%v: %q is %v, %v", p, text, got, err)
				}
			}
		}
	}
}

func FuzzParseSpokenMove(f *testing.F) {
	for i, text := range []string{"pion en e4", "dame prend pion", "tour a en b1", "pawn takes a8 queen", "roque", "take e2e4"} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, choice uint8, text string) {
		p := position(t, slices.Concat(openings, []string{promoting})[choice%8])
		m, err := p.ParseSpokenMove(text)
		_, illegal := errors.AsType[*chess.MoveError](err)
		_, unreadable := errors.AsType[*chess.SyntaxError](err)
		if !illegal && !unreadable && !slices.Contains(p.LegalMoves(), m) {
			t.Fatalf("%v: %q is %v, %v", p, text, m, err)
		}
	})
}
