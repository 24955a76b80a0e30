package coach_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// line reads moves in English notation.
func line(pos chess.Position, moves string, score robot.Score) robot.Line {
	l := robot.Line{Score: score}
	for san := range strings.FieldsSeq(moves) {
		m := must(pos.ParseSAN(san, chess.English))
		l.Moves, pos = append(l.Moves, m), must(pos.Play(m))
	}
	return l
}

func describe(reasons []coach.Reason) string {
	var words []string
	for _, r := range reasons {
		var targets []string
		for _, piece := range r.Targets {
			targets = append(targets, piece.Role.String())
		}
		words = append(words, fmt.Sprint(r.Motif, targets, len(r.Moves)))
	}
	return strings.Join(words, ", ")
}

func TestTactics(t *testing.T) {
	for _, test := range []struct{ fen, moves, want string }{
		{"4k3/8/8/3q4/8/4N3/8/4K3 w", "Nxd5 Kd7", "hangs [queen] 1"},
		{"4k3/4n3/8/3b4/8/8/8/3RQK2 w", "Rxd5 Kf7", "hangs [bishop] 1, pin [knight king] 1"},
		{"r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8 Kc6 h4 Kb7 h5 Kxa8 h6", "fork [king rook] 3"},
		{"4k3/8/2n1b3/8/3P4/8/8/3QK3 w", "d5 Bxd5 Qxd5 Ne7", "fork [knight bishop] 3"},
		{"4k3/8/2q5/8/P7/8/8/4KB2 w", "Bb5 Qxb5 axb5 Kd7", "pin [queen king] 3"},
		{"4k3/8/3p4/4n3/8/8/5P2/4RK2 w", "f4 Kd7 fxe5 dxe5 Rxe5 Kd6", "pin [knight king] 5"},
		{"8/8/8/3k3q/8/8/8/R3K3 w", "Ra5+ Ke4 Rxh5 Kd4", "skewer [king queen] 3"},
		{"3q2k1/7p/8/8/8/3B4/8/3R2K1 w", "Bxh7+ Kxh7 Rxd8 Kg6", "discovered-attack [queen] 3"},
		{"4k3/7q/8/8/4N3/8/8/4R1K1 w", "Ng5+ Kd7 Nxh7 Kd6", "discovered-attack [king] 3"},
		{"6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5 Kf7", "removes-defender [bishop] 3"},
		{"4k3/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Bxb3 cxb3 Kd7", "trapped-piece [bishop] 3"},
		{"7k/8/P7/8/8/8/8/K7 w", "a7 Kg7 a8=Q Kg6", "promotion [pawn] 3"},
		{"4k3/8/8/r7/8/8/8/4K2Q w", "Qh2 Kd7 Qg2 Ra8 Qxa8 Kd6", "loses-material [rook] 5"},
		{"3r2k1/5ppp/8/3q4/8/8/5PPP/3QR1K1 w", "Re8+ Rxe8 Qxd5 h6", "deflection [rook queen] 3"},
		{"6k1/5p2/3q2p1/4N3/8/8/8/1K5R w", "Rh8+ Kxh8 Nxf7+ Kg7 Nxd6 Kf6", "fork [king queen] 5, deflection [king pawn] 5, attraction [king] 5, sacrifice [rook] 5"},
		{"4k3/7q/8/8/4N3/8/8/4R1K1 w", "Nf6+ Kf7 Nxh7 Kg7", "fork [king queen] 3, double-check [king] 3"},
		{"3r2k1/8/8/3p4/3RP3/5K2/3R4/8 b", "dxe4+ Rxe4 Rxd2 Ke3", "discovered-attack [rook] 3, overload [rook rook] 3"},
		{"2rqr1k1/5pp1/Rb5p/1p2p3/3pP3/1N1P1PP1/3Q1P2/2R3K1 w", "Rxc8 Qxc8 Rxb6 Qh3", "overload [queen bishop] 3"},
		{"8/6P1/1p1pN3/p2P1k2/P1P3r1/1P3K2/8/8 w", "Nd4+ Rxd4 g8=Q Rd3+ Ke2", "deflection [rook] 3, promotion [pawn] 3"},
		// The rook takes first, and the bishop that forks takes last.
		{"3r3r/pp1R2pp/2pB1k2/8/2b5/5N1P/5PP1/3B2K1 w", "Be7+ Ke6 Rxd8 Rxd8 Bxd8 b5", "fork [king rook] 5"},
		// The queen is taken as it is made: what is won is the rook.
		{"r5k1/4P1pp/8/8/8/8/6PP/4R1K1 w", "e8=Q+ Rxe8 Rxe8+ Kf7 Re1", "loses-material [rook pawn] 3, promotion [pawn] 3"},
		// Nxf6+ attacks two pieces, but is taken: the rook falls to the discovery alone.
		{"r5k1/1p1r1pp1/p3pnp1/2qN4/8/1Q5P/PP3PP1/3RR1K1 w", "Nxf6+ gxf6 Rxd7 Re8", "discovered-attack [rook] 3"},
		// The even trade on a3 does not hide the queen that was won before it.
		{"r3r3/1p1n2pk/2p1p2p/2P5/1p2R3/P2Q1N1P/5PP1/q5K1 w", "Re1+ Kg8 Rxa1 Nxc5 Qc4 Rxa3 Rxa3 bxa3 Qxc5 Ra8 Nd2", "discovered-attack [king] 3"},

		// A trade, a fork that wins nothing, a piece that is given back, and a line that stops too soon.
		{"4k3/2p5/3n4/8/4N3/8/8/4K3 w", "Nxd6+ cxd6 Kd2", ""},
		{"r2qk3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Qxc7 Kf2", ""},
		{"4k3/8/8/3n4/7b/8/8/3R1K2 w", "Rxd5 Be7 Rd6 Bxd6 Ke2", ""},
		{"4k3/2p5/3n4/8/4N3/8/8/4K3 w", "Nxd6+", ""},
		{"4k3/8/8/8/8/8/8/4K3 w", "", ""},
	} {
		pos := must(chess.ParseFEN(test.fen + " - -"))
		if got := describe(coach.Tactics(pos, line(pos, test.moves, 300))); got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.fen, test.moves, got, test.want)
		}
	}
}

func TestTacticsThatEndTheGame(t *testing.T) {
	for _, test := range []struct {
		fen, moves string
		score      robot.Score
		want       string
	}{
		{"r6k/6pp/7N/8/8/1Q6/8/7K w", "Qg8+ Rxg8 Nf7#", robot.MateIn(2), "allows-mate [] 3, smothered-mate [] 3, sacrifice [queen] 3"},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", robot.MateIn(1), "allows-mate [] 1, back-rank [] 1"},
		{"6k1/8/6K1/8/8/8/8/R7 w", "Ra8#", robot.MateIn(1), "allows-mate [] 1"}, // no piece of its own is in the way
		{"2r5/pR5p/5p1k/4p3/4R3/B4nPP/PP3P2/1K6 b", "Nd2+ Ka1 Rc1#", robot.MateIn(2), "allows-mate [] 3, back-rank [] 3"},
		{"5Q1R/5p1p/1b4p1/p6k/P2P4/8/1P4PP/4rRK1 b", "Bxd4+ Kh1 Rxf1#", robot.MateIn(2), "allows-mate [] 3, back-rank [] 3, pin [rook king] 3, deflection [king rook] 3"},
		{"7k/7P/8/7K/8/r7/8/2R5 b", "Rh3+ Kg6 Rh6+ Kxh6", 0, "stalemate [] 4"},
	} {
		pos := must(chess.ParseFEN(test.fen + " - -"))
		if got := describe(coach.Tactics(pos, line(pos, test.moves, test.score))); got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.fen, test.moves, got, test.want)
		}
	}
}

func TestReleasedMotifsKeepTheirValues(t *testing.T) {
	if got := fmt.Sprint(coach.Motif(0), coach.Motif(5), coach.Motif(9), coach.Motif(12)); got != "hangs removes-defender back-rank misses-material" {
		t.Error(got)
	}
}

func TestNoVagueGainBesideALevelScore(t *testing.T) {
	pos := must(chess.ParseFEN("4k3/8/8/r7/8/8/8/4K2Q w - -"))
	if got := coach.Tactics(pos, line(pos, "Qh2 Kd7 Qg2 Ra8 Qxa8 Kd6", 0)); len(got) > 0 {
		t.Error(got)
	}
}

func TestExplainMaterial(t *testing.T) {
	const fen = "2b1k3/p7/8/7n/8/8/P7/3QK3 w - -"
	pos := must(chess.ParseFEN(fen))
	for _, test := range []struct {
		played, best string
		drop         robot.Score
		want         string
	}{
		{"Qg4 Bxg4 Kd2", "a3 Nf6", 900, "hangs [queen] 1"},
		{"Qg4 Bxg4 Kd2", "Qxh5+ Kd8", 600, "hangs [queen] 1, misses-material [knight] 1"},
		{"a3 Nf6", "Qxh5+ Kd8", 300, "misses-material [knight] 1"},
		{"a3 Nf6", "a4 Nf6", 300, ""},
		{"Qg4 Bxg4 Kd2", "a3 Nf6", 200, ""},        // a sacrifice, nearly sound
		{"Qg4 Bxg4 Kd2", "Qd7+ Bxd7 Kd2", 900, ""}, // lost anyway
	} {
		v := robot.Verdict{Position: pos, Played: line(pos, test.played, -test.drop), Best: line(pos, test.best, 0), Grade: robot.Mistake}
		if got := describe(coach.Explain(v)); got != test.want {
			t.Errorf("%s rather than %s: got %q, want %q", test.played, test.best, got, test.want)
		}
		if v.Grade = robot.Good; coach.Explain(v) != nil {
			t.Errorf("%s: a good move has no reason", test.played)
		}
	}
	if got := coach.Explain(robot.Verdict{Grade: robot.Blunder}); got != nil {
		t.Error(got)
	}
}

func TestALossThatIsWonBackIsNoReason(t *testing.T) {
	pos := must(chess.ParseFEN("4k3/7p/8/n7/5p2/8/P3N3/1R2K3 w - -"))
	for played, want := range map[string]string{
		"Ng3 fxg3 Kf1 h6 Kg1 h5 Rb5 h4 Rb6 Kd7":  "hangs [knight] 1",
		"Ng3 fxg3 Kf1 h6 Kg1 h5 Rb5 h4 Rxa5 Kd7": "passed-pawn [pawn] 1",
	} {
		v := robot.Verdict{Position: pos, Played: line(pos, played, -300), Best: line(pos, "a3 h6", 0), Grade: robot.Mistake}
		if got := describe(coach.Explain(v)); got != want {
			t.Errorf("%s: got %q, want %q", played, got, want)
		}
	}
}

func TestExplainMates(t *testing.T) {
	for _, test := range []struct{ fen, move, want string }{
		{"3q2k1/5ppp/8/8/8/4N3/r4PPP/6K1 w - -", "Nc4", "allows-mate [] 1, back-rank [] 1"},
		{"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq -", "g4", "allows-mate [] 1"},
		{"6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - -", "h3", "misses-mate [] 1"},
		{"3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -", "Ra1", "misses-mate [] 1"},
	} {
		pos := must(chess.ParseFEN(test.fen))
		v := must(new(robot.Robot).Judge(t.Context(), chess.NewGameFrom(pos), line(pos, test.move, 0).Move(), robot.Limits{Nodes: 3000}))
		if got := describe(coach.Explain(v)); got != test.want {
			t.Errorf("%s %s: %v: got %q, want %q", test.fen, test.move, v, got, test.want)
		}
	}
}

func TestAMateIsNamedOnce(t *testing.T) {
	start := must(chess.ParseFEN("r6k/6pp/7N/8/8/1Q6/8/7K b - -"))
	lines := []robot.Line{line(start, "Rb8 Qg8+ Rxg8 Nf7#", robot.MateIn(-2))}
	for _, score := range []robot.Score{robot.MateIn(2), robot.MateIn(-1)} {
		lines = append(lines, robot.Line{Moves: lines[len(lines)-1].Moves[1:], Score: score})
	}
	var game []robot.Verdict
	for pos := start; len(game) < len(lines); pos = must(pos.Play(lines[len(game)-1].Move())) {
		game = append(game, robot.Verdict{Position: pos, Played: lines[len(game)], Best: lines[len(game)]})
	}
	first := func(game []robot.Verdict) (names []string) {
		for _, reasons := range coach.ExplainGame(game) {
			names = append(names, describe(reasons[:min(2, len(reasons))]))
		}
		return names
	}
	if got := first(game[2:]); !slices.Equal(got, []string{"forced-mate [] 1, smothered-mate [] 1"}) || coach.Explain(game[2]) != nil {
		t.Errorf("with no mistake to blame: %q", got)
	}
	game[0].Grade, game[0].Best = robot.Blunder, line(start, "gxh6", -500)
	if got := first(game); !slices.Equal(got, []string{"allows-mate [] 3, smothered-mate [] 3", "", ""}) {
		t.Errorf("after a blunder: %q", got)
	}
}

func TestAccuracyAndKeyMoments(t *testing.T) {
	start := chess.StartingPosition()
	verdict := func(score robot.Score, grade robot.Grade) robot.Verdict {
		return robot.Verdict{Position: start, Played: robot.Line{Score: score}, Grade: grade}
	}
	good := verdict(0, robot.Good)
	game := []robot.Verdict{good, verdict(-60, robot.Inaccuracy), verdict(-200, robot.Blunder), good, verdict(-110, robot.Mistake), verdict(-900, robot.Blunder)}
	for count, want := range map[int][]int{-1: {}, 1: {5}, 3: {2, 4, 5}, 9: {1, 2, 4, 5}} {
		if got := coach.KeyMoments(game, count); !slices.Equal(got, want) {
			t.Errorf("%d moments: %v, want %v", count, got, want)
		}
	}
	if got, ok := coach.Accuracy(game[:1], chess.White); got != 100 || !ok {
		t.Errorf("faultless: %v", got)
	}
	if _, ok := coach.Accuracy(game, chess.Black); ok {
		t.Error("Black has an accuracy without a move")
	}
	// Half a point thrown away in one move of ten: 10 / (9 + e²).
	if got, _ := coach.Accuracy(append(slices.Repeat(game[:1], 9), verdict(-5000, robot.Blunder)), chess.White); math.Round(got) != 61 {
		t.Errorf("one blunder in ten: %v", got)
	}
}

func TestReasonsAreSaved(t *testing.T) {
	pos := must(chess.ParseFEN("r3k3/8/8/3N4/8/8/7P/4K3 w - -"))
	reasons := coach.Tactics(pos, line(pos, "Nc7+ Kd7 Nxa8", 300))
	var again []coach.Reason
	if data := must(json.Marshal(reasons)); json.Unmarshal(data, &again) != nil || !reflect.DeepEqual(again, reasons) || !strings.Contains(string(data), `"fork"`) {
		t.Errorf("%s gives %v", data, again)
	}
	if err := json.Unmarshal([]byte(`"spoon"`), new(coach.Motif)); err == nil || !strings.Contains(err.Error(), "skewer") {
		t.Errorf("a bad motif: %v", err)
	}
}
