package course

import (
	"slices"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/notebook"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// guidedGame cannot be lost: a guess that the lines rule out is explained and not
// played, so each one that is played leaves fewer secrets.
type guidedGame struct {
	teacher
	history []mastermind.Turn
	notes   *notebook.Notebook
}

func newGuidedGame(session *play.Session) *guidedGame {
	t := newTeacher(session.Console, mastermind.Rules{Pegs: 3, Colors: 5})
	g := &guidedGame{teacher: t, notes: notebook.Unsaved(session, t.View, mastermind.NumericHints)}
	g.notes.Open()
	return g
}

func playGuided(session *play.Session) error {
	g := newGuidedGame(session)
	s, secret := &screen{Session: session, title: guidedTitle, teacher: g.teacher}, g.Random(session.Random)
	for {
		var guess mastermind.Code
		if err := s.ask(g.turn(&guess)); err != nil {
			return err
		}
		if g.history = append(g.history, turnAgainst(secret, guess)); guess == secret {
			s.praise = guidedWon.With(g.TypeCode(secret), len(g.history))
			s.draw(guidedMoral, g.Draw(pegs.NewBoard(g.history))...)
			return nil
		}
	}
}

// turn returns the exercise of choosing the next guess, which it stores.
func (g *guidedGame) turn(guess *mastermind.Code) exercise {
	e := exercise{task: guidedIntro.With(g.Example()), picture: g.Legend, prompt: guessPrompt, example: g.Example(), clue: saying(openingClue)}
	if len(g.history) > 0 {
		e.task, e.picture, e.example, e.clue = guidedTask, g.picture, text.Message{}, g.nextClue
		e.opening, e.commands = g.WhatToTry(g.history, mastermind.NumericHints), g.notes.Commands()
		if d, found := g.deduce(); found {
			e.opening = g.notes.Tell(d)
		}
	}
	const refusalsBeforeHelp = 2
	refusals := 0
	e.judge = g.judgeCode(func(code mastermind.Code) (text.Message, bool) {
		objection, found := g.objection(code, g.history)
		if *guess = code; found {
			if refusals++; refusals >= refusalsBeforeHelp {
				objection = text.Join("\n", objection, trySuggestion.With(g.ShowCode(g.suggestion())))
			}
		}
		return objection, !found
	})
	return e
}

// deduce notes the next deduction, unless it is too hard for a first game.
func (g *guidedGame) deduce() (_ deduce.Deduction, found bool) {
	d, err := deduce.Clue(g.Rules, g.history, g.notes.Facts())
	if err != nil || len(d.Lines) > 1 || d.Technique == deduce.Suppose || d.Technique == deduce.Enumerate {
		return d, false
	}
	g.notes.Learn(d.Facts...)
	return d, true
}

func (g *guidedGame) nextClue() text.Message {
	if d, found := g.deduce(); found {
		return g.notes.Tell(d)
	}
	guess, last := g.suggestion(), g.history[len(g.history)-1]
	check := checkSuggestion.With(len(g.history), g.ShowCode(last.Guess), pegs.InWords(last.Answer))
	return text.Join("\n", trySuggestion.With(g.ShowCode(guess)), check, g.pegByPeg(guess, last.Guess))
}

// suggestion gives a guess that fits every line, with as many colours as any.
func (g *guidedGame) suggestion() mastermind.Code {
	variety := func(code mastermind.Code) int {
		return len(slices.Compact(slices.Sorted(slices.Values(colorsOf(code)))))
	}
	return slices.MaxFunc(g.possible(g.history), func(a, b mastermind.Code) int { return variety(a) - variety(b) })
}

// picture is the board with, on a terminal, what the clues have shown beside it.
func (g *guidedGame) picture() []text.Message {
	c := g.Console
	if !c.Redraws() {
		return g.board(g.history)
	}
	board := func(width, _ int) []text.Message { return g.DrawIn(pegs.NewBoard(g.history), width) }
	return slices.Concat(g.Legend(), contest.WithGrid(c, board, g.notes.Grid())(c.Width(), c.Height()))
}
