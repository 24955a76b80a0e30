package guessing_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
	"example.com/game/pkg/plusminus"
)

var games = flag.Int("games", 0, "games for each figure of TestDefenderOdds and TestDuelOdds")

var difficulties = []guessing.Difficulty{guessing.EasyDifficulty, guessing.NormalDifficulty, guessing.HardDifficulty}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// simulation plays one contest with random secrets. In a duel, an AI of the given
// level stands in for the player.
type simulation func(*testing.T, guessing.Difficulty, guessing.Mode, guessing.Level, *rand.Rand) guessing.Outcome

var simulations = map[string]simulation{
	"plusminus": func(t *testing.T, d guessing.Difficulty, mode guessing.Mode, player guessing.Level, random *rand.Rand) guessing.Outcome {
		setup, _ := plusminus.Preset(d, mode)
		return simulate(t, setup.Rules, setup.Terms, func() plusminus.Code { return setup.Rules.Random(random) },
			must(plusminus.NewAI(setup.Rules, player, random)), must(plusminus.NewAI(setup.Rules, setup.Terms.Level, random)))
	},
	"mastermind": func(t *testing.T, d guessing.Difficulty, mode guessing.Mode, player guessing.Level, random *rand.Rand) guessing.Outcome {
		setup, _ := mastermind.Preset(d, mode)
		return simulate(t, setup.Rules, setup.Terms, func() mastermind.Code { return setup.Rules.Random(random) },
			codebreaker(setup.Rules, player, random), codebreaker(setup.Rules, setup.Terms.Level, random))
	},
}

var expertTrees = map[mastermind.Rules]*solver.Strategy{}

// codebreaker replaces the expert by its decision tree, which answers at once. The
// expert only relabels that tree, which changes nothing against a random secret.
func codebreaker(rules mastermind.Rules, level guessing.Level, random *rand.Rand) guessing.Guesser[mastermind.Code, mastermind.Feedback] {
	if level != guessing.Expert {
		return must(solver.NewAI(rules, level, random))
	}
	if expertTrees[rules] == nil {
		expertTrees[rules] = must(solver.Build(context.Background(), rules, solver.Expert, solver.Options{Threads: 1}))
	}
	return expertTrees[rules]
}

func simulate[C, A comparable](t *testing.T, rules guessing.Rules[C, A], terms guessing.Terms, secret func() C, player, computer guessing.Guesser[C, A]) guessing.Outcome {
	contest := guessing.Contest[C, A]{Computer: must(guessing.NewRound(rules, terms.ComputerAttempts, secret()))}
	if terms.Attempts > 0 {
		contest.Player = must(guessing.NewRound(rules, terms.Attempts, secret()))
	}
	for round := contest.Next(); round != nil; round = contest.Next() {
		if round == contest.Player {
			must(round.Guess(must(player.Guess(round.History()))))
			continue
		}
		guess := must(computer.Guess(round.History()))
		// Only the expert may play a code that is ruled out, to learn more.
		if err := guessing.CheckStrict(round.History(), guess, rules.Score); err != nil && terms.Level != guessing.Expert {
			t.Fatalf("the computer wastes %v after %v: %v", guess, round, err)
		}
		must(round.Guess(guess))
	}
	return contest.Outcome()
}

// odds returns the percentage of games that end in each outcome.
func odds(t *testing.T, play simulation, games int, d guessing.Difficulty, mode guessing.Mode, player guessing.Level) map[guessing.Outcome]float64 {
	random, shares := rand.New(rand.NewPCG(1, 0)), map[guessing.Outcome]float64{}
	for range games {
		shares[play(t, d, mode, player, random)] += 100 / float64(games)
	}
	return shares
}

func TestDefenderOdds(t *testing.T) {
	if testing.Short() {
		t.Skip("plays thousands of games")
	}
	bands := [][2]float64{{70, 90}, {35, 65}, {10, 30}}
	for name, play := range simulations {
		for i, d := range difficulties {
			won := odds(t, play, max(*games, 1000), d, guessing.DefenderMode, guessing.Easy)[guessing.Won]
			t.Logf("%s, %v: %.1f%% won", name, d, won)
			if won < bands[i][0] || won > bands[i][1] {
				t.Errorf("%s, %v: %.1f%% won, want %v", name, d, won, bands[i])
			}
		}
	}
}

func TestDuelOdds(t *testing.T) {
	if *games == 0 {
		t.Skip("a measurement: give -games")
	}
	for name, play := range simulations {
		for player := guessing.Easy; player <= guessing.Expert; player++ {
			previous := 100.0
			for _, d := range difficulties {
				shares := odds(t, play, *games, d, guessing.DuelMode, player)
				t.Logf("%s, %v, %v player: %.0f%% won, %.0f%% drawn, %.0f%% lost", name, d, player, shares[guessing.Won], shares[guessing.Drawn], shares[guessing.Lost])
				if shares[guessing.Won] > previous+3 {
					t.Errorf("%s: %v is easier than the difficulty below it", name, d)
				}
				previous = shares[guessing.Won]
			}
		}
	}
}
