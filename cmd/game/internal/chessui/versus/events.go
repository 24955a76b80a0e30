package versus

import (
	"encoding/json"
	"strconv"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tree"
)

// The events of a chess game. Its UndoEvent and redoEvent hold a number of
// half-moves, then withClock if the clock travels too.
const (
	playersEvent  store.Kind = "players" // White, then Black: "human 3", "900 human"
	moveEvent     store.Kind = "move"    // in UCI notation
	redoEvent     store.Kind = "redo"
	loadEvent     store.Kind = "load"     // "FEN moves e2e4 e7e5"
	recordEvent   store.Kind = "record"   // a whole game in PGN
	originEvent   store.Kind = "origin"   // the game's place in a file, as JSON
	openingEvent  store.Kind = "opening"  // its first moves, in UCI notation
	chess960Event store.Kind = "chess960" // the number of the start
	oddsEvent     store.Kind = "odds"     // the piece that the robot plays without: "queen"
	autoEvent     store.Kind = "auto"     // the player's rating picked the robot
	guardianEvent store.Kind = "guardian" // "true" or "false"
	clockEvent    store.Kind = "clock"    // "5+3", or nothing to remove it
	timeEvent     store.Kind = "time"     // milliseconds spent by the side to move
	offerEvent    store.Kind = "offer"    // of a draw, by the robot that has just moved
	drawEvent     store.Kind = "draw"
	flipEvent     store.Kind = "flip"
)

func (g *game) record(kind store.Kind, value string) error {
	return g.active.Record(store.Event{Kind: kind, Value: value})
}

func (g *game) Apply(event store.Event) error {
	switch event.Kind {
	case playersEvent:
		return g.applyPlayers(event.Value)
	case moveEvent:
		return g.applyMove(event.Value)
	case play.UndoEvent:
		return g.travel(g.rules.Undo, event.Value)
	case redoEvent:
		return g.travel(g.rules.Redo, event.Value)
	case loadEvent:
		return g.applyLoad(event.Value)
	case recordEvent:
		return g.applyRecord(event.Value)
	case originEvent:
		return json.Unmarshal([]byte(event.Value), &g.origin)
	case openingEvent:
		return g.applyOpening(event.Value)
	case chess960Event:
		return g.applyChess960(event.Value)
	case oddsEvent:
		return g.applyOdds(event.Value)
	case clockEvent:
		return g.applyClock(event.Value)
	case timeEvent:
		return g.applyTime(event.Value)
	case play.ResignEvent:
		return g.rules.Resign()
	case drawEvent:
		return g.rules.AgreeDraw()
	case offerEvent:
		g.rules.OfferDraw()
	case autoEvent:
		g.adaptive = true
	case guardianEvent:
		g.guarded = event.Value == strconv.FormatBool(true)
	case flipEvent:
		g.bottom = g.bottom.Other()
	default:
		return play.ErrUnknownEvent
	}
	return nil
}

func (g *game) applyMove(uci string) error {
	m, err := chess.ParseUCI(uci)
	if err == nil {
		err = g.rules.Play(m)
	}
	if err == nil {
		g.forgetReview()
	}
	return err
}

func (g *game) applyOpening(list string) error {
	moves, err := parseMoves(list)
	if err != nil {
		return err
	}
	return g.rules.PlayOpening(moves)
}

// applyChess960 sets the pieces for a new game, which counts like any other.
func (g *game) applyChess960(value string) error {
	number, err := strconv.Atoi(value)
	if err != nil {
		return err
	}
	start, err := chess.Chess960Start(number)
	if err != nil {
		return err
	}
	g.rules.Start(start)
	g.source = tree.New(start)
	g.source.SetTag(variantTag, "Chess960")
	return nil
}

func (g *game) applyOdds(piece string) error {
	role, err := chess.ParseRole(piece)
	if err == nil {
		err = g.rules.GiveOdds(role)
	}
	if err != nil {
		return err
	}
	variant := g.source.Tag(variantTag)
	if g.source = tree.New(g.played().Position()); variant != "" {
		g.source.SetTag(variantTag, variant)
	}
	return nil
}
