package versus

import (
	"cmp"
	"errors"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

func (g *game) humanTurn() error {
	c := g.active.Console
	g.draw()
	example := text.Literal(g.prompt().ExampleMove())
	if !g.tipped && !g.decided() {
		g.tipped = true
		if g.guarding() {
			c.Say(guardianOn)
		}
		c.Say(firstTip.With(example, board.Spoken(g.played().Position().Sandbox(), g.prompt().ExampleMove())))
	}
	if g.rules.DrawOffered() {
		c.Say(drawOffered)
	}
	if err := g.pointOutChance(); err != nil {
		return err
	}
	g.startThinking()
	prompt, err := movePrompt.With(phrase.Player(g.played().Turn())), errClockChanged
	for errors.Is(err, errClockChanged) {
		err = g.active.Ask(play.Question{Prompt: prompt, Example: example, Read: g.readMove, Commands: g.commands(), Reading: g.onTheClock(prompt)})
	}
	switch {
	case errors.Is(err, console.ErrTimeUp):
		return g.dropFlag()
	case err != nil:
		return cmp.Or(err, g.chargeTime()) // leaving gives no time back
	}
	return nil
}

func (g *game) prompt() board.Prompt {
	return board.Prompt{
		Session: g.active.Session, Position: g.played().Position(), Notation: g.notation,
		Flipped: g.bottom != g.played().Turn(), Deadline: g.onTheClock(text.Message{}).Deadline,
	}
}

// readMove sees every line first, commands too, so it is where a fallen flag is noticed.
func (g *game) readMove(line console.Line) error {
	if err := g.chargeTime(); err != nil || g.over() {
		return err
	}
	// The guardian speaks once the prompt's own questions, such as the promotion, are over.
	var chosen chess.Move
	prompt := g.prompt()
	prompt.Play = func(m chess.Move) error {
		chosen = m
		return nil
	}
	if err := prompt.ReadMove(line); err != nil || chosen == (chess.Move{}) {
		return err
	}
	if err := g.guard(chosen); err != nil {
		return err
	}
	return g.play(chosen)
}

// play makes a legal move, unless the mover's time has run out.
func (g *game) play(m chess.Move) error {
	if err := g.chargeTime(); err != nil || g.over() {
		return err
	}
	if err := g.record(moveEvent, m.String()); err != nil {
		return err
	}
	g.announceLastMove()
	return nil
}
