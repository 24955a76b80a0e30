// Package rating places a player on the robot's scale of strength, from their
// results against it, and picks the opponent that they should beat half the time.
//
// It keeps a probability for every possible strength and updates it after each
// game by Bayes' rule. Unlike Elo's fixed steps, that finds a newcomer and a
// master alike in a few games, then settles. The strength is taken to drift a
// little between games, so that a player who improves is followed.
package rating

import (
	"math"

	"example.com/game/pkg/chess/robot"
)

// A Game is one result against the robot.
type Game struct {
	Opponent robot.Strength `json:"opponent"`
	Score    float64        `json:"score"` // 1 for a win, 0.5 for a draw, 0 for a loss
}

// A History is a player's games, oldest first.
type History []Game

// Rating returns the player's strength, which is also that of the opponent to
// give them next. It is within the robot's scale.
func (h History) Rating() robot.Strength { return h.Ratings()[len(h)] }

// Ratings returns the rating before the first game, and after each.
func (h History) Ratings() []robot.Strength {
	b := prior()
	ratings := []robot.Strength{b.median()}
	for _, game := range h {
		b = b.drifted()
		b.observe(game)
		ratings = append(ratings, b.median())
	}
	return ratings
}

// Expected returns the score that a player can expect against an opponent, by Elo's formula.
func Expected(player, opponent robot.Strength) float64 {
	return 1 / (1 + math.Pow(10, float64(opponent-player)/400))
}

const (
	// The strengths considered go beyond the scale, or its ends could not be reached.
	lowest, highest, step = robot.MinStrength - 200, robot.MaxStrength + 200, 10

	// Players get rarer by a factor of e for each priorScale points, which puts a
	// newcomer near 600.
	priorScale = 700
	// drift is the most steps by which a strength moves between two games.
	drift = 3
)

// A belief holds the probability of each strength, up to a common factor.
type belief [(highest-lowest)/step + 1]float64

func strengthAt(i int) robot.Strength { return lowest + robot.Strength(i)*step }

func prior() (b belief) {
	for i := range b {
		b[i] = math.Exp(-float64(strengthAt(i)) / priorScale)
	}
	return b
}

// drifted also scales the sum back to 1, which many games would shrink to nothing.
func (b *belief) drifted() (next belief) {
	share := 1 / (b.sum() * (2*drift + 1))
	for i, p := range b {
		for to := i - drift; to <= i+drift; to++ {
			next[min(max(to, 0), len(next)-1)] += p * share
		}
	}
	return next
}

func (b *belief) observe(game Game) {
	score, opponent := min(max(game.Score, 0), 1), min(max(game.Opponent, lowest), highest)
	for i := range b {
		win := Expected(strengthAt(i), opponent)
		b[i] *= math.Pow(win, score) * math.Pow(1-win, 1-score)
	}
}

func (b *belief) sum() (total float64) {
	for _, p := range b {
		total += p
	}
	return total
}

func (b *belief) median() robot.Strength {
	i := 0
	for left := b.sum() / 2; left > b[i]; i++ {
		left -= b[i]
	}
	return min(max(strengthAt(i), robot.MinStrength), robot.MaxStrength)
}
