package review_test

import (
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// blunder makes up a verdict from two lines in English notation.
func blunder(t *testing.T, fen, played, best string) robot.Verdict {
	t.Helper()
	start, err := chess.ParseFEN(fen + " - -")
	if err != nil {
		t.Fatal(err)
	}
	read := func(moves string, score, mate robot.Score) robot.Line {
		line, pos := robot.Line{Score: score}, start
		for san := range strings.FieldsSeq(moves) {
			m, err := pos.ParseSAN(san, chess.English)
			if err != nil {
				t.Fatal(err)
			}
			line.Moves = append(line.Moves, m)
			pos, _ = pos.Play(m)
		}
		if strings.HasSuffix(moves, "#") {
			line.Score = mate
		}
		return line
	}
	return robot.Verdict{Position: start, Played: read(played, -300, robot.MateIn(-1)), Best: read(best, 200, robot.MateIn(1)), Grade: robot.Blunder}
}

func TestReasonsInWords(t *testing.T) {
	for _, test := range []struct{ fen, played, best, want, refutation string }{
		{"2b1k3/8/8/8/8/8/P7/3QK3 w", "Qg4 Bxg4", "a3", "Dg4 laisse la dame en prise : Fxg4.", ""},
		{"2b1k3/8/8/8/1b6/2P5/8/3K4 b", "Bf5 cxb4", "Be7", "Ff5 laisse en prise le fou qui est en b4 : cxb4.", ""},
		{"r3k3/7p/8/3N4/8/8/8/4K3 b", "h6 Nc7+ Kd7 Nxa8", "Kd7", "h6 permet une fourchette sur le roi et la tour : Cc7+ Rd7 Cxa8.", ""},
		{"r3r2k/7p/8/3N4/8/8/8/6K1 b", "h6 Nc7 Kg7 Nxa8 Rxa8", "Kg7", "h6 permet une fourchette sur deux tours : Cc7 Rg7 Cxa8.", ""},
		{"4k3/p6q/8/8/4N3/8/8/4R1K1 b", "a6 Ng5+ Kd7 Nxh7", "Kd7", "a6 permet un échec à la découverte : Cg5+ Rd7 Cxh7.", ""},
		{"4k3/7p/2q5/8/P7/8/8/4KB2 b", "h6 Bb5 Qxb5 axb5", "Kd8", "h6 permet un clouage sur la dame : Fb5 Dxb5 axb5.", ""},
		{"4k3/7p/8/r7/8/8/8/4K2Q b", "h6 Qg2 Ra8 Qxa8+", "Kd7", "h6 perd une tour : Dg2 Ta8 Dxa8+.", ""},
		{"r3k3/7p/8/8/8/2N2B2/8/6K1 b", "h6 Bxa8", "Rc8", "h6 laisse la tour en prise : Fxa8.", ""},
		{"3rk3/7p/8/3n4/8/2N2B2/8/6K1 b", "h6 Bxd5 Ke7", "Nxc3", "h6 perd le cavalier en d5, qui a 2 attaquants pour 1 défenseur : Fxd5.", ""},
		{"4k3/4n2p/8/3b4/8/8/8/3RQK2 b", "h6 Rxd5 Kf7", "Bc6", "h6 laisse le fou en prise, car son défenseur est cloué : Txd5.", ""},
		{"3q2k1/5ppp/8/8/8/4N3/r4PPP/6K1 w", "Nc4 Qd1#", "h3", "Cc4 permet le mat du couloir : Dd1#.", ""},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w", "Kg2 h6", "Ra8#", "Rg2 manque un mat en 1 coup : Ta8#.", "Rg2 ne suffit pas : h6 (-3.00)."},
		{"r3k3/8/8/3N4/8/8/7P/4K3 w", "h3", "Nc7+ Kd7 Nxa8", "h3 manque une fourchette sur le roi et la tour : Cc7+ Rd7 Cxa8.", "h3 ne suffit pas (-3.00)."},
		{"6k1/5pp1/8/P7/8/8/5PP1/6K1 w", "Kf1", "a6 Kf8", "Rf1 manque l'occasion de lancer un pion vers la promotion, sans pion adverse pour l'arrêter : a6.", "Rf1 ne suffit pas (-3.00)."},
		{"6k1/6p1/5n2/6B1/8/8/8/6K1 w", "Kf1", "Bxf6 gxf6", "Rf1 laisse en jeu le cavalier adverse, qu'il valait mieux échanger : Fxf6 gxf6.", "Rf1 ne suffit pas (-3.00)."},
		{"rn2kbnr/ppp1ppp1/2q4p/4P3/3P2b1/2N2N2/PP3PPP/R1BQKB1R w", "Be2", "Bb5 e6 Be3 Ne7 a3 g5 h3 Bh5 Bxc6+ Nbxc6 b4", "Fe2 manque un clouage sur la dame : Fb5 e6 Fe3 Ce7 a3 g5 h3 Fh5 Fxc6+.", "Fe2 ne suffit pas (-3.00)."},
		{"4k3/8/8/r7/8/8/8/4K2Q w", "Ke2", "Qg2 Ra8 Qxa8+", "Re2 manque l'occasion de gagner une tour : Dg2 Ta8 Dxa8+.", "Re2 ne suffit pas (-3.00)."},
		{"r1q1k1r1/1ppn1pBb/p2p4/4p3/4P1Pb/P1NP3P/1PPQ1P2/R3R1K1 w", "Bh6 Nf6", "Qh6 Rxg7 Qxg7 Nf8", "Fh6 manque l'occasion de gagner une tour contre un fou : Dh6 Txg7 Dxg7.", "Fh6 ne suffit pas : Cf6 (-3.00)."},
		{"r4r2/pppqppbk/6p1/3pPn1p/5P2/2NQP3/PPPB2PP/R3R1K1 w", "Ne2 Rfd8", "e4 Nh6 Qxd5 Qc8", "Ce2 manque l'occasion de gagner un pion : e4 Ch6 Dxd5.", "Ce2 ne suffit pas : Tfd8 (-3.00)."},
		{"r4rk1/p2q1pbp/1p1p1np1/3P4/3QP3/2N5/PP3PPP/R3K1NR w", "Nf3 Nxe4 Qd3 Nc5 Qc2", "Nge2 Rfe8", "Cf3 permet une attaque à la découverte sur la dame : Cxe4.", ""},
		{"r5k1/4P1pp/8/8/8/8/6PP/4R1K1 b", "g6 e8=Q+ Rxe8 Rxe8+ Kf7", "Re8", "g6 laisse un pion aller à dame, ce qui coûte une tour : e8=D+ Txe8 Txe8+.", ""},
		{"2r1r1k1/2q2pp1/Rb5p/1p2p3/3pP3/1N1P1PP1/3Q1P2/2R3K1 b", "Qd8 Rxc8 Qxc8 Rxb6 Qh3", "Qb7", "Dd8 permet un échange qui surcharge la dame, qui ne peut pas tout défendre : Txc8 Dxc8 Txb6.", ""},
		{"r6r/p2k2p1/2p3p1/3p2B1/2p4p/N1P4P/PP6/4R1K1 w", "b3 Rhe8", "Re7+ Kd6", "b3 manque l'occasion de gagner un temps en donnant échec : Te7+ Rd6.", "b3 ne suffit pas : The8 (-3.00)."},
		{"7k/1p3pp1/3N3p/p2b1B2/6n1/4P1PN/P2P1n1P/6KR b", "Bxh1 Nxf2 Nxf2 Kxf2 b5", "Nxh3+ Kf1 Bxh1 Bxg4 Ng5 Ke2 g6", "Fxh1 manque l'occasion de prendre d'abord le cavalier : Cxh3+ Rf1 Fxh1.", "Fxh1 ne suffit pas : Cxf2 Cxf2 Rxf2 (+3.00)."},
	} {
		v := blunder(t, test.fen, test.played, test.best)
		if lines := review.Verdict(v, chess.French); len(lines) != 2 || lines[1].In(text.French) != "  "+test.want {
			t.Errorf("%s: %s, want %s", test.played, text.Join("\n", lines...).In(text.French), test.want)
		}
		if test.refutation == "" {
			test.refutation = test.want
		}
		if got := review.Refutation(v, chess.French).In(text.French); got != test.refutation {
			t.Errorf("%s is refuted by %s, want %s", test.played, got, test.refutation)
		}
	}
}

func TestAdviceWinsNothingBesideALevelScore(t *testing.T) {
	v := blunder(t, "4k3/pp6/8/8/8/8/PP2p3/4K3 w", "Kd2", "Kxe2")
	for score, want := range map[robot.Score]string{0: " prend le pion.", 200: " gagne le pion."} {
		advice := robot.Advice{Line: robot.Line{Moves: v.Best.Moves, Score: score}, Reason: robot.WinsMaterial, Piece: chess.Pawn}
		if got := review.Advice(v.Position, advice, chess.French).In(text.French); !strings.Contains(got, want) {
			t.Error(got)
		}
	}
}

func TestOnlyThreeMomentsOpenTheReview(t *testing.T) {
	v := blunder(t, "2b1k3/8/8/8/8/8/P7/3QK3 w", "Qg4 Bxg4", "a3")
	report := review.Report{Game: chess.NewGameFrom(v.Position), Verdicts: []robot.Verdict{v, v, v, v, v}}
	summary, details := text.Join("\n", report.Summary()...).In(text.English), text.Join("\n", report.Details(0, true)...).In(text.English)
	if strings.Count(summary, "hanging") != 3 || strings.Count(details, "hanging") != 2 {
		t.Errorf("%s\n\n%s", summary, details)
	}
}
