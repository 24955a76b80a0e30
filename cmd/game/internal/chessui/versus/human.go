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
	g.draw()
	example := text.Literal(g.prompt().ExampleMove())
	if !g.tipped && !g.decided() {
		g.tipped = true
		g.t.Console.Say(firstTip.With(example))
	}
	if g.offered {
		g.t.Console.Say(drawOffered)
	}
	g.startThinking()
	prompt, err := movePrompt.With(phrase.Player(g.state.Turn())), errClockChanged
	for errors.Is(err, errClockChanged) {
		err = g.t.Ask(play.Question{Prompt: prompt, Example: example, Read: g.readMove, Commands: g.commands(), Reading: g.onTheClock(prompt)})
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
	return board.Prompt{Session: g.t.Session, Position: g.state.Position(), Notation: g.notation, Play: g.play, Deadline: g.onTheClock(text.Message{}).Deadline}
}

// readMove sees every line first, commands too, so it is where a fallen flag is noticed.
func (g *game) readMove(line console.Line) error {
	if err := g.chargeTime(); err != nil || g.over() {
		return err
	}
	return g.prompt().ReadMove(line)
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
