package versus

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
)

// The events of a chess game. Its UndoEvent, like redoEvent, holds a number of half-moves.
const (
	playersEvent  store.Kind = "players" // White's seat and Black's: "human 3"
	moveEvent     store.Kind = "move"    // in UCI notation
	redoEvent     store.Kind = "redo"
	loadEvent     store.Kind = "load"     // "FEN moves e2e4 e7e5"
	recordEvent   store.Kind = "record"   // a whole game in PGN
	chess960Event store.Kind = "chess960" // the number of the start
	clockEvent    store.Kind = "clock"    // "5+3", or nothing to remove it
	timeEvent     store.Kind = "time"     // milliseconds spent by the side to move
	offerEvent    store.Kind = "offer"    // of a draw, by the robot that has just moved
	drawEvent     store.Kind = "draw"
	flipEvent     store.Kind = "flip"
)

func (g *game) record(kind store.Kind, value string) error {
	return g.t.Record(store.Event{Kind: kind, Value: value})
}

func (g *game) Apply(event store.Event) error {
	switch event.Kind {
	case playersEvent:
		return g.applySeats(strings.Fields(event.Value))
	case moveEvent:
		return g.applyMove(event.Value)
	case play.UndoEvent:
		return g.travel((*chess.Game).Undo, event.Value)
	case redoEvent:
		return g.travel((*chess.Game).Redo, event.Value)
	case loadEvent:
		return g.applyLoad(event.Value)
	case recordEvent:
		return g.applyRecord(event.Value)
	case chess960Event:
		return g.applyChess960(event.Value)
	case clockEvent:
		return g.setClock(event.Value)
	case timeEvent:
		return g.spend(event.Value)
	case play.ResignEvent:
		return g.state.Resign(g.state.Turn())
	case drawEvent:
		return g.state.AgreeDraw()
	case offerEvent:
		g.offered = true
	case flipEvent:
		g.bottom = g.bottom.Other()
	default:
		return play.ErrUnknownEvent
	}
	return nil
}

func (g *game) applyMove(uci string) error {
	mover := g.state.Turn()
	m, err := chess.ParseUCI(uci)
	if err == nil {
		err = g.state.Play(m)
	}
	if err != nil {
		return err
	}
	g.offered = false
	g.pressClock(mover)
	g.forgetReview()
	return claimAnyDraw(g.state)
}

// claimAnyDraw spares the players from noticing a third repetition or fifty idle moves.
func claimAnyDraw(played *chess.Game) error {
	if played.ClaimableDraw() == chess.NotEnded {
		return nil
	}
	return played.ClaimDraw()
}

// travel undoes or redoes some half-moves: all of them, or none.
func (g *game) travel(step func(*chess.Game) bool, plies string) error {
	n, err := strconv.Atoi(plies)
	if err != nil {
		return err
	}
	moved := g.state.Clone()
	for range n {
		if !step(moved) {
			return play.ErrUnknownEvent
		}
	}
	g.state, g.offered, g.given = moved, false, min(g.given, len(moved.Moves()))
	g.forgetReview()
	return nil
}
