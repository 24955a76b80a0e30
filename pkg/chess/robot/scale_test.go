package robot_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

var (
	scalePairs = flag.Int("pairs", 0, "pairs of games to play on each step of the scale")
	scaleFrom  = flag.Int("from", 500, "the first strength to play against the one 200 below")
	scaleTo    = flag.Int("to", int(robot.MaxStrength), "the last one")
	fitGames   = flag.Int("fit-games", 0, "games on which to check Score.Expected")
	scaleSeed  = flag.Uint64("seed", 1, "of the games")
)

func TestEachStepOfTheScaleScoresThreeQuarters(t *testing.T) {
	if *scalePairs < 2 {
		t.Skip("takes minutes: run with -pairs 100")
	}
	for strength := robot.Strength(*scaleFrom); strength <= robot.Strength(*scaleTo); strength += 200 {
		random := rand.New(rand.NewPCG(*scaleSeed, uint64(strength)))
		stronger := must(robot.NewWithStrength(strength, robot.Options{Rand: random}))
		weaker := must(robot.NewWithStrength(strength-200, robot.Options{Rand: random}))
		var sum, squares float64
		for range *scalePairs {
			opening := evenOpening(t, random)
			asWhite, _ := whiteScore(t, opening.Clone(), stronger, weaker)
			asBlack, _ := whiteScore(t, opening, weaker, stronger)
			score := (asWhite + 1 - asBlack) / 2
			sum, squares = sum+score, squares+score*score
		}
		pairs := float64(*scalePairs)
		mean := sum / pairs
		report := t.Logf
		if mean < 0.68 || mean > 0.84 {
			report = t.Errorf
		}
		report("%v scores %.1f%% ± %.1f in %.0f games", strength, 100*mean, 196*math.Sqrt((squares/pairs-mean*mean)/(pairs-1)), 2*pairs)
	}
}

func TestExpectedFitsTheResultsOfGames(t *testing.T) {
	if *fitGames < 1 {
		t.Skip("takes minutes: run with -fit-games 400")
	}
	const width, tolerance = 50, 0.05
	var bands [8]struct{ positions, expected, scored float64 } // by the leader's score
	random := rand.New(rand.NewPCG(*scaleSeed, 0))
	white, black := robotAt(2500, random.Uint64()), robotAt(2500, random.Uint64())
	for range *fitGames {
		result, leads := whiteScore(t, evenOpening(t, random), white, black)
		for _, lead := range leads {
			scored := result
			if lead < 0 {
				lead, scored = -lead, 1-result
			}
			if i := int(lead / width); i < len(bands) {
				bands[i].positions++
				bands[i].expected += lead.Expected()
				bands[i].scored += scored
			}
		}
	}
	for i, b := range bands {
		expected, scored := b.expected/b.positions, b.scored/b.positions
		report := t.Logf
		if !(math.Abs(expected-scored) <= tolerance) { // an empty band fails too
			report = t.Errorf
		}
		report("a lead from %v scores %.1f%% for %.1f%% expected, in %.0f positions", robot.Score(i*width), 100*scored, 100*expected, b.positions)
	}
}

// evenOpening returns eight half-moves of a club player's, after which neither side is far ahead.
func evenOpening(t *testing.T, random *rand.Rand) *chess.Game {
	opener := robotAt(1700, random.Uint64())
	for {
		game := playOut(t, opener, opener, 8)
		if score := must(opener.Analyse(t.Context(), game, robot.Limits{Nodes: 3000})).Score; max(score, -score) <= 80 {
			return game
		}
	}
}

// whiteScore plays a game on, and also returns White's lead as each mover saw it. Between
// strong robots it stops once both have seen, for some moves, a lead of four pawns or none at all.
func whiteScore(t *testing.T, game *chess.Game, white, black *robot.Robot) (result float64, leads []robot.Score) {
	white.Reset()
	black.Reset()
	strong := min(white.Strength(), black.Strength()) >= 2300
	leader, plies := 0.0, 0 // White's score if it stopped now, and for how long
	for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		player, sign := white, robot.Score(1)
		if game.Turn() == chess.Black {
			player, sign = black, -1
		}
		found := must(player.Play(t.Context(), game, robot.Limits{}))
		if err := game.Play(found.Move()); err != nil {
			t.Fatal(err)
		}
		leads = append(leads, sign*found.Score)
		verdict := math.NaN() // equal to no other
		switch score := sign * found.Score; {
		case score >= 400:
			verdict = 1
		case score <= -400:
			verdict = 0
		case max(score, -score) <= 15 && game.Position().Ply() > 60:
			verdict = 0.5
		}
		if plies++; verdict != leader {
			leader, plies = verdict, 1
		}
		if strong && (plies == 4 && leader != 0.5 || plies == 10) {
			return leader, leads
		}
	}
	switch game.State() {
	case chess.WhiteWins:
		return 1, leads
	case chess.BlackWins:
		return 0, leads
	}
	return 0.5, leads
}
