package arena

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

// With many pairs the ratio nears that of two normal laws, which has a closed form.
func TestLLRAgreesWithTheNormalApproximation(t *testing.T) {
	test, pairs := SPRT{Elo0: 0, Elo1: 5}, Pairs{200, 1200, 2200, 1300, 230}
	var n, mean, variance float64
	for half, count := range pairs {
		n, mean = n+float64(count), mean+float64(count*half)/4
	}
	mean /= n
	for half, count := range pairs {
		variance += float64(count) * math.Pow(float64(half)/4-mean, 2) / n
	}
	s0, s1 := 0.5, 1/(1+math.Pow(10, -5.0/400))
	if got, want := test.LLR(pairs), n*(s1-s0)*(2*mean-s0-s1)/(2*variance); math.Abs(got-want) > 0.01 {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestTheTestErrsAsRarelyAsItSays(t *testing.T) {
	t.Parallel()
	test, random := SPRT{Elo0: 0, Elo1: 100, Alpha: 0.05, Beta: 0.05}, rand.New(rand.NewPCG(1, 1))
	for truth, elo := range map[Verdict]float64{H0: test.Elo0, H1: test.Elo1} {
		const runs, draws = 200, 0.3
		game := func() int {
			switch x := random.Float64(); {
			case x < draws:
				return 1
			case x < draws/2+expectedScore(elo):
				return 2
			}
			return 0
		}
		wrong := 0
		for range runs {
			var pairs Pairs
			for test.Verdict(pairs) == Undecided {
				pairs[game()+game()]++
			}
			if test.Verdict(pairs) != truth {
				wrong++
			}
		}
		if t.Logf("under %s: %d wrong in %d", truth, wrong, runs); wrong > runs/10 {
			t.Fail()
		}
	}
}

func TestSPRTFlag(t *testing.T) {
	for typed, want := range map[string]SPRT{
		"0,5": {0, 5, 0.05, 0.05}, "[-3.5, 1]": {-3.5, 1, 0.05, 0.05}, "0:5:0.1:0.2": {0, 5, 0.1, 0.2}, "beta=0.1 elo1=3 elo0=1": {1, 3, 0.05, 0.1},
		"5": {}, "5,5": {}, "0,NaN": {}, "0,Inf": {}, "0,5,0": {}, "0,5,.1,.5": {}, "0,5,.1,.1,1": {}, "elo=0 elo1=5": {},
	} {
		got := &SPRT{}
		if err := (sprtFlag{&got}).Set(typed); *got != want || (err != nil) != (want == SPRT{}) {
			t.Errorf("%q is %v, %v", typed, got, err)
		}
	}
}

func TestAdjudication(t *testing.T) {
	const late = "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 41"
	for _, test := range []struct {
		fen   string
		infos [2]string // what White and Black say with every move
		plies int
		want  chess.State
	}{
		{late, [2]string{"cp 1000", "mate -3"}, 6, chess.WhiteWins},
		{late, [2]string{"cp -1200 upperbound", "cp 1500"}, 6, chess.BlackWins},
		{late, [2]string{"cp 10", "cp -4"}, 16, chess.Draw},
		{late, [2]string{"cp 2000", "cp -999"}, 20, chess.Ongoing},
		{late, [2]string{"cp 2000", "cp 2000"}, 20, chess.Ongoing},
		{late, [2]string{"cp 0", "cp 0 multipv 2"}, 20, chess.Ongoing},
		{strings.Replace(late, "41", "1", 1), [2]string{"cp 0", "cp 0"}, 20, chess.Ongoing},
	} {
		start, _ := chess.ParseFEN(test.fen)
		game, random := chess.NewGameFrom(start), rand.New(rand.NewPCG(1, 1))
		var judge adjudicator
		for len(game.Moves()) < 20 && game.State() == chess.Ongoing {
			var r reply
			r.readInfo(strings.Fields("info score " + test.infos[game.Turn()]))
			moves := game.Position().LegalMoves()
			if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
			judge.hear(game, r)
		}
		if game.State() != test.want || len(game.Moves()) != test.plies {
			t.Errorf("%q: %v", test.infos, game)
		}
	}
}

func FuzzEngineLines(f *testing.F) {
	f.Add("option name Style type combo default a var a var b c", "b c")
	f.Add("info multipv 1 score mate -2 nodes 5", "elo0=0,1")
	f.Fuzz(func(t *testing.T, line, value string) {
		var r reply
		if r.readInfo(strings.Fields(line)); max(r.score, -r.score) > mateScore {
			t.Fatal(r)
		}
		o, _ := parseOption(line)
		if command, _ := (options{"a": o}).command("", "a="+value); strings.ContainsAny(command, "\r\n") {
			t.Fatalf("two commands in %q", command)
		}
		var test *SPRT
		if (sprtFlag{&test}).Set(value) == nil && math.IsNaN(test.LLR(Pairs{0, 0, 1, 0, 9})) {
			t.Fatal(test)
		}
	})
}
