package arena

import (
	"math"
	"time"
)

// Pairs counts the openings that both colours have played, by the half points
// that they gave, from 0 to 4.
type Pairs [5]int

// A Tally adds up games, from the side of entrant 0. The zero value is empty.
type Tally struct {
	Wins, Draws, Losses int
	Pairs               Pairs
	Adjudicated         int
	Faults              [2][faultCount]int // by entrant and kind
	Overruns            [2]int
	Thought             [2]time.Duration // engines given the same clock do not all use it

	halfPoints map[int]int // by round
}

func (t *Tally) has(round int) bool {
	_, played := t.halfPoints[round]
	return played
}

func (t *Tally) add(o Outcome) {
	if t.halfPoints == nil {
		t.halfPoints = map[int]int{}
	}
	t.halfPoints[o.Round] = o.HalfPoints
	*[...]*int{&t.Losses, &t.Draws, &t.Wins}[o.HalfPoints]++
	if other, played := t.halfPoints[o.Round^1]; played {
		t.Pairs[o.HalfPoints+other]++
	}
	if o.Adjudicated {
		t.Adjudicated++
	}
	if o.Fault != NoFault {
		t.Faults[o.Culprit][o.Fault]++
	}
	for i := range 2 {
		t.Overruns[i] += o.Overruns[i]
		t.Thought[i] += o.Thought[i]
	}
}

// Games returns the number of games played.
func (t *Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points won, from 0 to 1.
func (t *Tally) Score() float64 {
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(max(1, t.Games()))
}

// Margin returns the half-width of the score's 95% confidence interval. The two
// games of an opening are not independent, so each pair counts as one sample.
func (t *Tally) Margin() float64 {
	surplus := map[int]float64{} // by pair, in half points; exact, so that order does not matter
	games, total := float64(t.Games()), float64(2*t.Wins+t.Draws)
	for round, half := range t.halfPoints {
		surplus[round/2] += float64(half)*games - total
	}
	pairs, squares := float64(len(surplus)), 0.0
	for _, s := range surplus {
		squares += s * s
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
