// Package stats adds up the games of a match between two engines, numbered 0 and
// 1, and says how sure the score is.
package stats

import (
	"maps"
	"math"
	"slices"
	"time"
)

// Pairs counts the openings that both colours have played, by the half points
// that they gave, from 0 to 4.
type Pairs [5]int

// A Tally adds up games, from the side of engine 0. The zero value is empty.
//
// A game that the engines play again, move for move and with the same colours, is
// no new evidence: it counts once in the score and in the pairs.
type Tally struct {
	Wins, Draws, Losses int
	Pairs               Pairs
	// Repeated is the games that were not counted, and RepeatedInARow the last of them.
	Repeated, RepeatedInARow int

	// These cover every game played.
	Adjudicated int
	Forfeits    [2][ForfeitKinds]int // by engine and kind
	Overruns    [2]int
	TimeUsed    [2]time.Duration // engines given the same clock do not all use it

	rounds    map[int]gameID
	seenGames map[gameID]bool
	seenPairs map[[2]gameID]bool
}

// Has reports whether a round was played.
func (t *Tally) Has(round int) bool {
	_, played := t.rounds[round]
	return played
}

// Add counts a game.
func (t *Tally) Add(o Outcome) {
	if t.rounds == nil {
		t.rounds, t.seenGames, t.seenPairs = map[int]gameID{}, map[gameID]bool{}, map[[2]gameID]bool{}
	}
	id := o.id()
	t.rounds[o.Round] = id
	if t.seenGames[id] {
		t.Repeated++
		t.RepeatedInARow++
	} else {
		t.seenGames[id], t.RepeatedInARow = true, 0
		*[...]*int{&t.Losses, &t.Draws, &t.Wins}[o.HalfPoints]++
	}
	if pair := [2]gameID{t.rounds[o.Round&^1], t.rounds[o.Round|1]}; t.Has(o.Round^1) && !t.seenPairs[pair] {
		t.seenPairs[pair] = true
		t.Pairs[pair[0].halfPoints+pair[1].halfPoints]++
	}
	if o.Adjudicated {
		t.Adjudicated++
	}
	if o.Forfeit != NoForfeit {
		t.Forfeits[o.ForfeitedBy][o.Forfeit]++
	}
	for i := range 2 {
		t.Overruns[i] += o.Overruns[i]
		t.TimeUsed[i] += o.TimeUsed[i]
	}
}

// Games returns the number of distinct games.
func (t *Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Played returns the number of games, repeated ones included.
func (t *Tally) Played() int { return len(t.rounds) }

// Score returns the share of the points won, from 0 to 1.
func (t *Tally) Score() float64 {
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(max(1, t.Games()))
}

// Margin returns the half-width of the score's 95% confidence interval. The two
// games of an opening are not independent, so each pair counts as one sample.
func (t *Tally) Margin() float64 {
	deviations := map[int]float64{} // by pair, in half points times games; exact, so that order does not matter
	games, total := float64(t.Games()), float64(2*t.Wins+t.Draws)
	counted := map[gameID]bool{}
	for _, round := range slices.Sorted(maps.Keys(t.rounds)) {
		if id := t.rounds[round]; !counted[id] {
			counted[id] = true
			deviations[round/2] += float64(id.halfPoints)*games - total
		}
	}
	pairs, squares := float64(len(deviations)), 0.0
	for _, d := range deviations {
		squares += d * d
	}
	if squares == 0 {
		// Every pair ended alike: anything rarer than 3 in n may have been missed.
		return min(1, 3/pairs)
	}
	return min(1, 1.96*math.Sqrt(squares*pairs/(pairs-1))/(2*games*games))
}

// Elo returns the rating difference that a score stands for. It is infinite for
// a score of 0 or 1, and beyond.
func Elo(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}
