package rating_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/rating"
	"example.com/game/pkg/chess/robot"
)

var (
	players = flag.Int("players", 0, "robots of each strength that play 20 real games to be rated")
	seed    = flag.Uint64("seed", 1, "of the games")
)

// rate has a player meet the opponents that the rating picks.
func rate(history rating.History, games int, play func(opponent robot.Strength) float64) rating.History {
	for range games {
		opponent := history.Rating()
		history = append(history, rating.Game{Opponent: opponent, Score: play(opponent)})
	}
	return history
}

// byFormula plays as Elo's formula says that a strength does, with no draws.
func byFormula(strength robot.Strength, random *rand.Rand) func(robot.Strength) float64 {
	return func(opponent robot.Strength) float64 {
		if random.Float64() < rating.Expected(strength, opponent) {
			return 1
		}
		return 0
	}
}

func near(got, want robot.Strength) bool { return max(got-want, want-got) <= 150 }

func TestFindsAPlayerInTwentyGames(t *testing.T) {
	random, found, tried := rand.New(rand.NewPCG(*seed, 0)), 0, 0
	for strength := robot.MinStrength; strength <= robot.MaxStrength; strength += 100 {
		if tried++; near(rate(nil, 20, byFormula(strength, random)).Rating(), strength) {
			found++
		}
	}
	if found*4 < tried*3 {
		t.Errorf("%d players of %d are found to within 150 points", found, tried)
	}
}

func TestFollowsAPlayerWhoImproves(t *testing.T) {
	random := rand.New(rand.NewPCG(*seed, 0))
	history := rate(rate(nil, 40, byFormula(500, random)), 40, byFormula(900, random))
	if got := history.Rating(); !near(got, 900) {
		t.Errorf("the rating is %v: %v", got, history.Ratings())
	}
}

func TestStaysOnTheScale(t *testing.T) {
	if testing.Short() {
		t.Skip("rates thousands of games")
	}
	for _, test := range []struct {
		game rating.Game
		want robot.Strength
	}{
		{rating.Game{Opponent: robot.MinStrength}, robot.MinStrength},
		{rating.Game{Opponent: robot.MaxStrength, Score: 1}, robot.MaxStrength},
		{rating.Game{Opponent: 1 << 30, Score: 7}, robot.MaxStrength},
		{rating.Game{Opponent: 1500, Score: 0.5}, 1500},
	} {
		var history rating.History
		for range 1200 { // enough for unscaled probabilities to vanish
			history = append(history, test.game)
		}
		if got := history.Rating(); got != test.want {
			t.Errorf("after many of %+v: %v, want %v", test.game, got, test.want)
		}
	}
}

func TestFindsARobot(t *testing.T) {
	if *players == 0 {
		t.Skip("needs -players")
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	for _, strength := range []robot.Strength{400, 700, 1000, 1400} {
		found, points := 0, 0.0
		var ratings []robot.Strength
		for range *players {
			history := rate(nil, 20, func(opponent robot.Strength) float64 { return playOut(t, strength, opponent, random) })
			for _, game := range history {
				points += game.Score
			}
			if ratings = append(ratings, history.Rating()); near(history.Rating(), strength) {
				found++
			}
		}
		t.Logf("%v: %d of %d within 150, scoring %.0f%%: %v", strength, found, *players, 100*points/float64(20**players), ratings)
		if found*2 <= *players {
			t.Errorf("a robot of %v is not found", strength)
		}
	}
}

// playOut returns White's score.
func playOut(t *testing.T, white, black robot.Strength, random *rand.Rand) float64 {
	var robots [2]*robot.Robot
	for side, strength := range [...]robot.Strength{white, black} {
		robots[side], _ = robot.NewWithStrength(strength, robot.Options{HashMB: 1, Rand: random})
	}
	game := chess.NewGame()
	for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		found, err := robots[game.Turn()].Play(t.Context(), game, robot.Limits{})
		if err != nil || game.Play(found.Move()) != nil {
			t.Fatal(game, err)
		}
	}
	if winner, decisive := game.State().Winner(); decisive {
		return float64(winner.Other())
	}
	return 0.5
}
