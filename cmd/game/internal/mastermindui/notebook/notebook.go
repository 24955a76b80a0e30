// Package notebook is the player's notes and clues in a round of Mastermind. A mode
// plugs it in by offering its commands, passing it its events and drawing its grid.
package notebook

import (
	"cmp"
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/notes"
	"example.com/game/pkg/mastermind/solver"
)

// Notebook implements [contest.Notes].
type Notebook struct {
	clue.Wording
	session *play.Session
	// store plays an event, and saves it if there is a game to save.
	store func(store.Event) error
	hints mastermind.HintMode
	sheet *notes.Sheet
	// shown is false until the player asks for the grid or marks it: a newcomer is not shown it.
	shown bool
	// corrected says that the last facts learned went against the player's marks.
	corrected bool
}

// New returns the empty notes of a round. The view's rules must be valid.
func New(active *play.ActiveGame, view pegs.View, hints mastermind.HintMode) *Notebook {
	n := Unsaved(active.Session, view, hints)
	n.store = active.Record
	return n
}

// Unsaved is [New] for a round that is not saved, such as a lesson's.
func Unsaved(session *play.Session, view pegs.View, hints mastermind.HintMode) *Notebook {
	sheet, _ := notes.New(view.Rules)
	n := &Notebook{Wording: clue.Wording{View: view}, session: session, hints: hints, sheet: sheet}
	n.store = n.Apply
	return n
}

// Clue returns the next deduction that the round's answers allow, and notes its facts.
// It passes over what the player has rightly noted.
func (n *Notebook) Clue(round *mastermind.Round, _ []int) (text.Message, error) {
	if n.hints.Placed() {
		return nextClue(n, round, mastermind.MarkedHistory(round))
	}
	return nextClue(n, round, round.History())
}

// answer is what both the solver and the deductions can reason from.
type answer interface {
	solver.Answer
	deduce.Answer
}

func nextClue[A answer](n *Notebook, round *mastermind.Round, history []guessing.Turn[mastermind.Code, A]) (text.Message, error) {
	d, err := deduce.Clue(n.Rules, history, n.Facts())
	if err == nil {
		err = n.store(learnEvent(d.Facts))
		return n.Tell(d), err
	}
	if !errors.Is(err, deduce.ErrNothingNew) {
		return text.Message{}, err
	}
	left, err := solver.Remaining(n.Rules, history)
	if len(left) == 1 {
		return contest.AllKnown(n.session, n.ShowCode(left[0])), nil
	}
	return n.WhatToTry(round.History(), n.hints), cmp.Or(err, contest.ErrNoNewFact)
}

// Facts returns all that is noted, by the clues and by the player.
func (n *Notebook) Facts() []deduce.Fact { return slices.Concat(n.sheet.Learned(), n.sheet.Marked()) }

// Learn notes the facts of a clue, for a mode that replays its clues itself.
func (n *Notebook) Learn(facts ...deduce.Fact) { n.corrected = n.sheet.Learn(facts...) }

// Open shows the grid from now on.
func (n *Notebook) Open() { n.shown = true }

// Tell puts in words the deduction whose facts were just learned.
func (n *Notebook) Tell(d deduce.Deduction) text.Message {
	if n.corrected {
		return text.Join("\n", n.Show(d), notesCorrected)
	}
	return n.Show(d)
}

// ForgetClues drops what the clues have proved, for when an answer is taken back.
func (n *Notebook) ForgetClues() { n.sheet.Forget() }

// Remark says how a guess goes against the notes, or is the zero Message.
func (n *Notebook) Remark(guess mastermind.Code) text.Message {
	if fact, found := n.sheet.Against(guess); found {
		return againstNotes.With(n.ShowCode(guess), n.Wording.Facts(fact))
	}
	return text.Message{}
}
