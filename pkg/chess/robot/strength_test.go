package robot_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

var mates = flag.Int("mates", 3, "games in which each weak strength must mate a lone king")

func robotAt(strength robot.Strength, seed uint64) *robot.Robot {
	return must(robot.NewWithStrength(strength, robot.Options{HashMB: 1, Rand: rand.New(rand.NewPCG(seed, 0))}))
}

func TestParseStrength(t *testing.T) {
	for text, want := range map[string]robot.Strength{
		"1": 700, "8": robot.MaxStrength, "300": 300, "901": 901, robot.MaxStrength.String(): robot.MaxStrength,
		"0": 0, "9": 0, "299": 0, (robot.MaxStrength + 1).String(): 0, "-900": 0, "": 0, "fort": 0, "99999999999999999999": 0,
	} {
		if got, err := robot.ParseStrength(text); got != want || errors.Is(err, robot.ErrStrength) != (want == 0) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if _, err := robot.NewWithStrength(3, robot.Options{}); !errors.Is(err, robot.ErrStrength) {
		t.Errorf("a strength of 3: %v", err)
	}
}

func TestLevelsAreMarksOnTheScale(t *testing.T) {
	for level := robot.MinLevel; level <= robot.MaxLevel; level++ {
		if at, below := level.Strength().Level(), (level.Strength() - 1).Level(); at != level || below != max(level-1, 1) {
			t.Errorf("level %v: its strength is of level %v, and just below of level %v", level, at, below)
		}
	}
	byLevel, byStrength := newRobot(t, 2, 5), robotAt(robot.Level(2).Strength(), 5)
	if a, b := playOut(t, byLevel, byLevel, 20), playOut(t, byStrength, byStrength, 20); a.String() != b.String() {
		t.Errorf("level 2 plays %v, and its strength %v", a, b)
	}
}

func TestWeakLevelsLeaveKingAndRooksAloneInTheOpening(t *testing.T) {
	const open = "rnbqk2r/1pp1bpp1/3ppn2/p6p/P6P/4PN2/1PPPBPP1/RNBQK2R w KQkq - 0 7"
	for level := robot.Level(1); level <= 3; level++ {
		r, game, castles := newRobot(t, level, 1), gameFrom(open, ""), 0
		for range 60 {
			switch move := must(r.Play(t.Context(), game, robot.Limits{})).Move().String(); {
			case move == "e1g1":
				castles++
			case move[:2] == "e1", move[:2] == "a1", move[:2] == "h1", move[3] == '1':
				t.Errorf("level %d plays %s", level, move)
			}
		}
		if castles == 0 {
			t.Errorf("level %d never castles", level)
		}
	}
}

func TestHigherLevelsWin(t *testing.T) {
	for _, level := range []robot.Level{1, 3} {
		if level > 1 && testing.Short() {
			break
		}
		if game := playOut(t, newRobot(t, level, 1), newRobot(t, level+3, 2), 400); game.State() != chess.BlackWins {
			t.Errorf("level %d against level %d: %v", level, level+3, game.State())
		}
	}
}

// percentPlayed returns how often a robot answers with a move.
func percentPlayed(t *testing.T, strength robot.Strength, game *chess.Game, move string) (percent int) {
	r := robotAt(strength, 1)
	for range 100 {
		if must(r.Play(t.Context(), game, robot.Limits{})).Move().String() == move {
			percent++
		}
	}
	return percent
}

func TestTheWeakestPlayLooksLikeAPersons(t *testing.T) {
	for _, test := range []struct {
		name, fen, before, move string
		least, most             int
	}{
		{"takes a queen from close by", "4k3/pp6/8/3q4/4P3/8/PP6/4K3 w - - 0 20", "", "e4d5", 80, 100},
		{"takes the piece just offered, from afar", "4k3/pp5B/8/8/8/n7/PP5P/4K3 b - - 0 20", "a3b1", "h7b1", 90, 100},
		{"often misses the same piece left there", "4k3/pp5B/8/8/8/8/PP5P/1n2K3 w - - 0 20", "", "h7b1", 20, 70},
		{"misses the distant guard of a knight", "4k2b/pp6/8/8/3n4/8/PP6/3QK3 w - - 0 20", "", "d1d4", 15, 60},
		{"sees its own mate", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 20", "", "a1a8", 100, 100},
	} {
		if got := percentPlayed(t, robot.MinStrength, gameFrom(test.fen, test.before), test.move); got < test.least || got > test.most {
			t.Errorf("%s: %d%%, want %d to %d", test.name, got, test.least, test.most)
		}
	}
}

func TestEveryStrengthMatesALoneKing(t *testing.T) {
	games := *mates
	if testing.Short() {
		games = 1
	}
	const queen, rook = "8/8/8/5k2/8/8/1Q6/K7 w - - 0 1", "8/8/8/3k4/8/8/8/4K2R w - - 0 1"
	for strength, fen := range map[robot.Strength]string{300: queen, 900: queen, 1000: rook} {
		for seed := range uint64(games) {
			game, players := gameFrom(fen, ""), [...]*robot.Robot{robotAt(strength, seed), newRobot(t, 8, seed)}
			for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
				limits := [...]robot.Limits{{}, {Depth: 1}}[game.Turn()] // at which the tables defend perfectly
				if err := game.Play(must(players[game.Turn()].Play(t.Context(), game, limits)).Move()); err != nil {
					t.Fatal(err)
				}
			}
			if game.Ending() != chess.ByCheckmate {
				t.Errorf("at %v: %v", strength, game)
			}
		}
	}
}
