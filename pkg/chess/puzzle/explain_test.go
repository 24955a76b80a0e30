package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
)

// composed makes a puzzle of a position and a line in English notation.
func composed(fen, line string) puzzle.Puzzle {
	p := puzzle.Puzzle{Position: must(chess.ParseFEN(fen + " - -"))}
	pos := p.Position
	for san := range strings.FieldsSeq(line) {
		m := must(pos.ParseSAN(san, chess.English))
		p.Moves, pos = append(p.Moves, m), must(pos.Play(m))
	}
	return p
}

func TestExplain(t *testing.T) {
	for _, test := range []struct{ fen, line, want string }{
		{"r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8", "forks [king rook], takes-undefended [rook]"},
		{"4k3/1p6/q7/3N4/8/8/6PP/6K1 w", "Nc7+ Kd7 Nxa6 bxa6", "forks [king queen], takes-dearer [queen knight]"},
		{"4k3/7p/2q5/8/P7/8/8/4KB2 w", "Bb5 Qxb5 axb5", "pins [queen king], takes-undefended [queen]"},
		{"4k3/8/3p4/4n3/8/8/5P2/4RK2 w", "f4 Kd7 fxe5", "attacks-pinned [knight king], takes-dearer [knight pawn]"},
		{"8/8/8/q3k3/8/8/8/1K5R w", "Rh5+ Kd4 Rxa5", "skewers [king queen], takes-undefended [queen]"},
		{"6k1/5ppp/8/3q4/8/3B4/8/3R2K1 w", "Bxh7+ Kxh7 Rxd5", "sacrifice discovers [rook queen king], takes-undefended [queen]"},
		{"6k1/5pp1/5n2/6B1/6b1/5B2/8/6K1 w", "Bxf6 gxf6 Bxg4", "removes-guard [knight bishop], takes-undefended [bishop]"},
		{"3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8", "sacrifice deflects [king queen], takes-undefended [queen]"},
		{"6k1/8/4q3/4N3/8/8/8/K6R w", "Rh8+ Kxh8 Nf7+ Kg7 Nd8", "sacrifice attracts [king], drives-king [], attacks [queen]"},
		{"6k1/8/8/8/2P5/1P6/P2nB3/1R4K1 w", "Kg2", "improves []"},
		{"4k3/8/7P/8/8/8/8/2K5 w", "h7 Kf7 h8=Q", "runs-to-promote [], promotes [queen]"},
		{"3r2k1/5ppp/8/8/8/8/4Q3/4R1K1 w", "Qe8+ Rxe8 Rxe8#", "sacrifice outnumbers [rook], mates-on-back-rank []"},
		{"3r3k/5Qpp/7N/8/8/8/8/7K w", "Qg8+ Rxg8 Nf7#", "sacrifice blocks [rook], mates-smothered []"},
		{"5rk1/p4ppp/8/6N1/8/8/8/3Q2K1 w", "Qh5 a6 Qxh7#", "threatens-mate [], mates-protected [queen knight]"},
		{"6rk/6pp/8/4N3/8/8/8/1K5R w", "Ng6#", "mates-by-pin [pawn]"},
		{"3rkr2/3p1p2/8/8/4N3/8/8/1K2R3 w", "Nf6#", "mates-by-double-check []"},
		{"8/5p2/5p2/5Q1p/p4P1k/P2R2N1/KP6/7r b", "Ra1+ Kxa1", "sacrifice stalemates []"},
	} {
		var got []string
		for _, step := range puzzle.Explain(composed(test.fen, test.line)) {
			var roles []string
			for _, piece := range step.Pieces {
				roles = append(roles, piece.Role.String())
			}
			got = append(got, fmt.Sprint(map[bool]string{true: "sacrifice "}[step.Sacrifice], step.Idea, " ", roles))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s: %s, want %s", test.line, strings.Join(got, ", "), test.want)
		}
	}
}
