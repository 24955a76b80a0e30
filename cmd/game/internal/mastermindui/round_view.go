package mastermindui

import (
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// roundView draws one round of Mastermind in which the player guesses. For a screen
// reader it says only what it has not said yet.
type roundView struct {
	pegGame
	round  *mastermind.Round
	opened bool
	shown  int // history lines already said
}

// needsHeading reports whether the top of the screen is to be drawn this turn.
func (b *roundView) needsHeading() bool { return !b.opened || !b.t.Console.Plain }

// draw shows the attempts left and the history.
func (b *roundView) draw() {
	c := b.t.Console
	left := attemptsLeft.With(b.round.Left())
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

func (b *roundView) drawHistory() {
	c, lines := b.t.Console, b.historyLines(b.round)
	if c.Plain {
		c.Say(lines[b.shown:]...)
		b.shown = len(lines)
		return
	}
	c.Say(historyTitle)
	c.Say(lines...)
	playing := b.round.Status() == guessing.Playing
	if playing {
		c.Say(b.emptyRow(len(lines) + 1))
	}
	if playing || !contest.Drawn(c) {
		c.Say(b.keysLegend()...)
	}
}

func (b *roundView) emptyRow(attempt int) text.Message {
	if contest.Drawn(b.t.Console) {
		return contest.Numbered(attempt, b.fullLayout().Blank("·"))
	}
	blank := text.Literal(strings.Repeat("-", b.Pegs))
	if b.showsMarks() {
		return historyLine.With(attempt, blank, blank)
	}
	return historyLine.With(attempt, blank, b.countsLabel().With("-", "-"))
}

// drawNotes shows what a player needs before the first guess.
func (b *roundView) drawNotes() {
	c := b.t.Console
	if b.round.Played() == 0 {
		c.Say(firstGuessTip.With(b.Pegs, b.example()))
		if c.Plain {
			c.Say(colorLegend(b.t.Console, b.Colors, b.Colors, ""))
		}
	}
	if b.NoRepeats {
		c.Say(noRepeatsRule)
	}
}

func (b *roundView) drawDeveloperSecret() {
	if b.t.Config.Developer {
		b.t.Console.Say(contest.DeveloperSecret.With(b.TypeCode(b.secret())))
	}
}

func (b *roundView) secret() mastermind.Code {
	secret, _ := b.round.Secret()
	return secret
}

// guessedRound is a round against a secret of the save.
type guessedRound struct {
	roundView
	guesser *contest.Guesser[mastermind.Code, mastermind.Feedback]
}

func newGuessedRound(g pegGame, index int) (*guessedRound, error) {
	guesser, err := contest.NewGuesser(g.t, g, index)
	if err != nil {
		return nil, err
	}
	return &guessedRound{roundView{pegGame: g, round: guesser.Round}, guesser}, nil
}

// askAttempt asks for the next guess.
func (b *guessedRound) askAttempt(read func(console.Line) error, commands ...play.Command) error {
	return b.guesser.Ask(attemptPrompt.With(b.letters()), read, commands...)
}
