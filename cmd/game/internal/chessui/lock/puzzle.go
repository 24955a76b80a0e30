// Package lock makes a chess position a lock of the escape game: it opens on any
// mate within so many moves.
package lock

import (
	"context"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/mate"
)

var (
	positionKey = escapeui.Key{French: "position", English: "position"}
	movesKey    = escapeui.Key{French: "coups", English: "moves"}
)

// mostMoves keeps each defence within seconds on a full board.
const mostMoves = 5

// Kind returns the kind of lock.
func Kind() escapeui.Kind {
	return escapeui.Kind{
		Names: []string{"echecs", "chess"}, Keys: []escapeui.Key{positionKey, movesKey},
		Example: example, Read: read,
	}
}

type puzzle struct {
	position        chess.Position
	moves, attempts int
	solution        []chess.Move // the quickest mate
}

// read allows the moves of the quickest mate, unless the file gives a number.
func read(ctx context.Context, section escapeui.Section, attempts int) (escapeui.Puzzle, error) {
	fen, err := section.Require(positionKey, "6k1/5ppp/8/8/8/8/8/R5K1 w")
	if err != nil {
		return nil, err
	}
	p := puzzle{attempts: attempts}
	if p.position, err = chess.ParsePosition(fen); err != nil {
		return nil, section.Refuse(positionKey, phrase.Cause(err))
	}
	if p.moves, err = section.Number(movesKey, 1, mostMoves, 0); err != nil {
		return nil, err
	}
	if p.solution, err = mate.Find(ctx, p.position, mostMoves); err != nil {
		return nil, err
	}
	switch {
	case p.solution == nil:
		return nil, section.Refuse(positionKey, noMate.With(phrase.Camp(p.position.Turn()), mostMoves))
	case p.moves == 0:
		p.moves = p.quickest()
	case p.moves < p.quickest():
		return nil, section.Refuse(movesKey, mateIsLonger.With(p.moves, p.quickest()))
	}
	return p, nil
}

func (p puzzle) quickest() int { return (len(p.solution) + 1) / 2 }

func (p puzzle) Load(active *play.ActiveGame) (escapeui.Lock, error) {
	return &screen{ActiveGame: active, puzzle: p, attempt: mate.NewAttempt(p.position, p.moves)}, nil
}

func (p puzzle) Solution(s *play.Session) text.Message {
	return text.Literal(phrase.Numbered(p.position, p.solution, phrase.Notation(s.Config.Chess.Notation)))
}

func (p puzzle) Check(ctx context.Context) (proof text.Message, warnings []text.Message, err error) {
	keys, err := mate.Keys(ctx, p.position, p.moves)
	if p.quickest() < p.moves {
		warnings = append(warnings, mateIsShorter.With(p.quickest(), p.moves))
	}
	return mateProved.With(p.quickest(), len(keys)), warnings, err
}
