package clue

import (
	"slices"

	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// WhatToTry is the clue for when nothing more is certain. It reads the last line
// that has a match, and says how to build a guess that fits it.
func (w Wording) WhatToTry(history []mastermind.Turn, hints mastermind.HintMode) text.Message {
	for i, turn := range slices.Backward(history) {
		f := turn.Answer
		if f == (mastermind.Feedback{}) {
			continue
		}
		if hints.Placed() {
			return sentences(nothingCertain, followTheMarks.With(i+1, w.ShowCode(turn.Guess)))
		}
		var changes []text.Message
		for _, change := range []struct {
			words text.Message
			pegs  int
		}{{keepPegs, f.Exact}, {movePegs, f.Misplaced}, {replacePegs, w.Pegs - f.Exact - f.Misplaced}} {
			if change.pegs > 0 {
				changes = append(changes, change.words.With(change.pegs))
			}
		}
		return sentences(nothingCertain, tryAnIdea.With(i+1, w.ShowCode(turn.Guess), pegs.InWords(f), text.List(changes)))
	}
	return sentences(nothingCertain, tryOthers)
}
