package screens

import (
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// board draws one round of Mastermind in which the player guesses. For a screen
// reader it says only what it has not said yet.
type board struct {
	pegGame
	round  *mastermind.Round
	opened bool
	shown  int // history lines already said
}

// needsHeading reports whether the top of the screen is to be drawn this turn.
func (b *board) needsHeading() bool { return !b.opened || !b.t.Console.Plain }

// draw shows the attempts left and the history.
func (b *board) draw() {
	c := b.t.Console
	left := text.AttemptsLeft.With(b.round.Left())
	if !c.Plain {
		c.Say(left)
		c.Blank()
		b.drawHistory()
		c.Blank()
	} else if !b.opened || b.shown < b.round.Played() {
		b.drawHistory()
		c.Say(left)
	}
	b.opened = true
}

func (b *board) drawHistory() {
	c, lines := b.t.Console, b.historyLines(b.round)
	if c.Plain {
		c.Say(lines[b.shown:]...)
		b.shown = len(lines)
		return
	}
	c.Say(text.History)
	c.Say(lines...)
	if b.round.Status() == guessing.Playing {
		blank := text.Literal(strings.Repeat("-", b.Pegs))
		hint := b.countsLabel().With("-", "-")
		if b.showsMarks() {
			hint = blank
		}
		c.Say(text.HistoryLine.With(len(lines)+1, blank, hint))
	}
	if b.showsMarks() {
		c.Say(text.MarksLegend)
	}
}

// drawNotes shows what a player needs before the first guess.
func (b *board) drawNotes() {
	c := b.t.Console
	if b.round.Played() == 0 {
		c.Say(text.FirstGuessTip.With(b.Pegs, b.example()))
		if c.Plain {
			c.Say(b.t.colorLegend(b.Colors, b.Colors, ""))
		}
	}
	if b.NoRepeats {
		c.Say(text.NoRepeatsRule)
	}
}

func (b *board) drawDeveloperSecret() {
	if b.t.Config.Developer {
		b.t.Console.Say(text.DeveloperSecret.With(b.secret()))
	}
}

func (b *board) secret() mastermind.Code {
	secret, _ := b.round.Secret()
	return secret
}

// askAttempt asks for the next guess.
func (b *board) askAttempt(read func(console.Line) error, words ...word) error {
	advise := func() (text.Message, error) { return b.advise(b.round) }
	return b.t.ask(question{
		prompt: text.AttemptPrompt.With(b.letters()), example: b.example(), digits: true,
		read: read, words: append(words, b.t.resignWord(), b.t.adviceWord(advise)),
	})
}
