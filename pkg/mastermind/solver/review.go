package solver

import (
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// Comment is the review of one guess.
type Comment struct {
	Before, After int   // the secrets that fit, before the guess and after its answer
	Ignored       []int // the earlier attempts, from 1, whose answers ruled the guess out
	WorstCase     int   // the most secrets that the guess could have left

	// Better is the guess of [Advise] if it has a smaller worst case, or the same
	// and a chance to win that the guess played lacked. Otherwise, and after a
	// winning guess, it is the zero Code and BetterWorstCase is 0.
	Better          mastermind.Code
	BetterWorstCase int
}

// Review comments on each guess of a game. If no secret fits the history, the
// error is a [*guessing.ContradictionError].
func Review[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) ([]Comment, error) {
	return ReviewVariant(mastermind.Variant{Rules: rules}, history)
}

// ReviewVariant is [Review] with the better guesses of [AdviseVariant].
func ReviewVariant[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A]) ([]Comment, error) {
	return review(rules, history, advise[A])
}

// ReviewPossible is [Review] with the better guesses of [AdvisePossible].
func ReviewPossible[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) ([]Comment, error) {
	return review(mastermind.Variant{Rules: rules}, history, advisePossible[A])
}

func review[A Answer](
	rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A],
	advise func(mastermind.Variant, []guessing.Turn[mastermind.Code, A], []kernel.Code) Advice,
) ([]Comment, error) {
	if _, err := remaining(rules, history); err != nil {
		return nil, err
	}
	comments := make([]Comment, len(history))
	before := fitting(rules, history[:0])
	for i, turn := range history {
		guess, after := kernel.Pack(turn.Guess), fitting(rules, history[:i+1])
		c := Comment{
			Before:    len(before),
			After:     len(after),
			Ignored:   ignored(history[:i], guess),
			WorstCase: worstCase[A](guess, before),
		}
		if !rules.Solves(feedbackOf(turn.Answer)) {
			advice := advise(rules, history[:i], before)
			missedChance := advice.Possible && !slices.Contains(before, guess)
			if advice.WorstCase < c.WorstCase || advice.WorstCase == c.WorstCase && missedChance {
				c.Better, c.BetterWorstCase = advice.Guess, advice.WorstCase
			}
		}
		comments[i], before = c, after
	}
	return comments, nil
}

// ignored returns the attempts that would have had another answer, were guess the secret.
func ignored[A Answer](history []guessing.Turn[mastermind.Code, A], guess kernel.Code) (attempts []int) {
	for i, turn := range history {
		if answer[A](guess, kernel.Pack(turn.Guess)) != turn.Answer {
			attempts = append(attempts, i+1)
		}
	}
	return attempts
}
