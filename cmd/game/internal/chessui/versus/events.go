package versus

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// The events of a chess game. Its UndoEvent, like redoEvent, holds a number of half-moves.
const (
	playersEvent store.Kind = "players" // White's seat and Black's: "human 3"
	moveEvent    store.Kind = "move"    // in UCI notation
	redoEvent    store.Kind = "redo"
	loadEvent    store.Kind = "load"  // "FEN moves e2e4 e7e5"
	clockEvent   store.Kind = "clock" // "5+3", or nothing to remove it
	timeEvent    store.Kind = "time"  // milliseconds spent by the side to move
	offerEvent   store.Kind = "offer" // of a draw, by the robot that has just moved
	drawEvent    store.Kind = "draw"
	flipEvent    store.Kind = "flip"
)

// humanSeat is a human's place in a playersEvent; a robot's is its level.
const humanSeat = "human"

const movesMark = " moves"

func (g *game) record(kind store.Kind, value string) error {
	return g.t.Record(store.Event{Kind: kind, Value: value})
}

func (g *game) Apply(event store.Event) error {
	switch event.Kind {
	case playersEvent:
		return g.seat(strings.Fields(event.Value))
	case moveEvent:
		return g.applyMove(event.Value)
	case play.UndoEvent:
		return g.travel((*chess.Game).Undo, event.Value)
	case redoEvent:
		return g.travel((*chess.Game).Redo, event.Value)
	case loadEvent:
		return g.applyLoad(event.Value)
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

func (g *game) seat(seats []string) error {
	var robots [2]Opponent
	if len(seats) != len(robots) {
		return play.ErrUnknownEvent
	}
	for side, seat := range seats {
		if seat == humanSeat {
			continue
		}
		level, err := strconv.Atoi(seat)
		if err == nil {
			robots[side], err = g.newOpponent(robot.Options{Level: robot.Level(level), Rand: g.t.Random, Now: g.t.Now})
		}
		if err != nil {
			return err
		}
	}
	g.robots = robots
	g.bottom = g.ownSide()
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
	if g.offered = false; g.clock != nil {
		*g.clock = g.clock.Press(mover)
	}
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
	return nil
}

// loadValue describes a game for a loadEvent.
func loadValue(played *chess.Game) string {
	words := []string{played.Positions()[0].FEN() + movesMark}
	for _, m := range played.Moves() {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

func (g *game) applyLoad(value string) error {
	fen, list, _ := strings.Cut(value, movesMark)
	start, err := chess.ParseFEN(fen)
	if err != nil {
		return err
	}
	var moves []chess.Move
	for uci := range strings.FieldsSeq(list) {
		m, err := chess.ParseUCI(uci)
		if err != nil {
			return err
		}
		moves = append(moves, m)
	}
	played, err := chess.Replay(start, moves)
	if err == nil {
		err = claimAnyDraw(played)
	}
	if err != nil {
		return err
	}
	g.state, g.offered, g.loaded, g.given = played, false, true, len(moves)
	if g.unplayed = g.over(); g.clock != nil {
		*g.clock = chess.NewClock(g.clock.Control())
	}
	return nil
}
