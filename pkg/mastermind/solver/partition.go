package solver

import (
	"slices"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// partition sorts secrets by the answer of type A that they give to a guess.
// Answers are numbered, as maps of them would be too slow for a million secrets.
type partition struct {
	guess  kernel.Code
	marked bool
	marker kernel.Marker
}

func partitionBy[A Answer](guess kernel.Code) partition {
	if _, marked := any(*new(A)).(mastermind.Marks); marked {
		return partition{guess, true, kernel.NewMarker(guess)}
	}
	return partition{guess: guess}
}

// class returns the number of the answer that a secret gives.
func (p *partition) class(secret kernel.Code) int {
	if p.marked {
		return int(p.marker.Class(secret))
	}
	return int(kernel.Score(p.guess, secret))
}

// sizes counts secrets by class, up to the winning one, which comes last.
func (p *partition) sizes(secrets []kernel.Code, counts *[kernel.MaxMarksClasses]int32) []int32 {
	sizes := counts[:p.class(p.guess)+1]
	if !p.marked {
		byFeedback := kernel.Count(p.guess, secrets)
		copy(sizes, byFeedback[:])
		return sizes
	}
	clear(sizes)
	for _, secret := range secrets {
		sizes[p.marker.Class(secret)]++
	}
	return sizes
}

// worstCase returns the most secrets that can be left after a guess.
func worstCase[A Answer](guess kernel.Code, secrets []kernel.Code) int {
	p := partitionBy[A](guess)
	return int(slices.Max(p.sizes(secrets, new([kernel.MaxMarksClasses]int32))))
}

// keepMarked returns the secrets that give a turn its marks.
func keepMarked(secrets []kernel.Code, turn mastermind.MarkedTurn) (kept []kernel.Code) {
	if turn.Answer.Len() != turn.Guess.Len() {
		return nil
	}
	marker, want := kernel.NewMarker(kernel.Pack(turn.Guess)), kernel.MarksClassOf(turn.Answer)
	for _, secret := range secrets {
		if marker.Class(secret) == want {
			kept = append(kept, secret)
		}
	}
	return kept
}
