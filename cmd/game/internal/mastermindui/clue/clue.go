// Package clue puts the deductions of Mastermind in words, for any alphabet.
package clue

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind/deduce"
)

// Wording words the deductions of one game.
type Wording struct{ pegs.View }

// Explanation is a deduction in words.
type Explanation struct {
	Technique text.Message
	Reason    text.Message
	// Consequences follow a supposition to its contradiction, a sentence each.
	Consequences []text.Message
	Conclusion   text.Message
}

// Explain says which technique a deduction uses, why it holds and what it proves.
func (w Wording) Explain(d deduce.Deduction) Explanation {
	e := Explanation{Technique: techniques[d.Technique], Conclusion: therefore.With(w.Facts(d.Facts...))}
	if d.Technique == deduce.Suppose {
		e.Reason = w.state(whatIf, []deduce.Fact{d.Supposed})
		for _, step := range d.Chain {
			e.Consequences = append(e.Consequences, w.consequence(step))
		}
		e.Conclusion = sentences(impossible, e.Conclusion)
	} else {
		e.Reason = w.reason(d)
	}
	if len(d.Forced) > 0 {
		e.Conclusion = sentences(e.Conclusion, onlyLeft.With(w.lastColors(d.Forced)))
	}
	return e
}

// lastColors returns "le bleu pour la 3e place et le vert pour la 1re place".
func (w Wording) lastColors(facts []deduce.Fact) text.Message {
	var items []text.Message
	for _, g := range byColor(facts, deduce.At) {
		items = append(items, forPlaces.With(w.The(g.color), text.List(ordinals(slices.Sorted(slices.Values(g.pegs)))), len(g.pegs)))
	}
	return text.List(items)
}

// Paragraph returns the explanation, without its technique, on one line.
func (e Explanation) Paragraph() text.Message {
	return sentences(slices.Concat([]text.Message{e.Reason}, e.Consequences, []text.Message{e.Conclusion})...)
}

// Show returns a deduction for the screen: its technique, and under it its
// reason and its conclusion.
func (w Wording) Show(d deduce.Deduction) text.Message {
	c, e := w.Console, w.Explain(d)
	lines := []text.Message{techniqueLine.With(c.Paint(console.Accent, e.Technique)), e.Reason.Between("  ", "")}
	for _, consequence := range e.Consequences {
		lines = append(lines, consequence.Between("    ", ""))
	}
	return text.Join("\n", append(lines, c.Paint(console.Bold, e.Conclusion).Between("  ", ""))...)
}
