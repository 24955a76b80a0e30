package phrase

import (
	"errors"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Cause puts an error of the chess packages in words, and any other error
// as [text.Cause] does.
func Cause(err error) text.Message {
	if e, ok := errors.AsType[*pgn.Error](err); ok {
		return badGame(e)
	}
	if e, ok := errors.AsType[*chess.MoveError](err); ok {
		return illegalMove(e)
	}
	if e, ok := errors.AsType[*chess.PositionError](err); ok {
		return badPosition.With(positionFlaw(e))
	}
	if e, ok := errors.AsType[*chess.SyntaxError](err); ok {
		return forms[e.Want].With(e.Text)
	}
	return text.Cause(err)
}

func illegalMove(e *chess.MoveError) text.Message {
	role := roles[e.Piece.Role]
	piece, to, detail := role.the, e.Move.To, text.List(e.Squares)
	switch e.Reason {
	case chess.NoPiece:
		if e.Move.From == chess.NoSquare {
			return noneLeft.With(role.none)
		} else if e.Piece.Role != chess.NoRole {
			return noneThere.With(role.none, e.Move.From)
		}
	case chess.WrongWay:
		detail = role.gait
	case chess.CastlingThroughCheck:
		to, detail = e.Squares[0], text.List(e.Squares[1:])
	case chess.Unreachable:
		piece = role.none
	case chess.Ambiguous:
		var origins []chess.Square
		for _, m := range e.Candidates {
			origins = append(origins, m.From)
		}
		detail = text.Alternatives(origins)
	}
	return reasons[e.Reason].With(piece, e.Move.From, to, detail)
}

func positionFlaw(e *chess.PositionError) text.Message {
	flaw := flaws[e.Flaw].With(text.Excerpt(e.Text), e.Count, Camp(e.Color), text.List(e.Squares))
	switch {
	case e.Flaw == chess.BadSyntax && e.Text == "":
		flaw = cutShort
	case e.Flaw == chess.BadTurn && e.Text == "":
		flaw = noTurn
	case e.Flaw == chess.KingCount && e.Count > 1:
		flaw = severalKings.With(Camp(e.Color), e.Count, text.List(e.Squares))
	}
	if e.Rank > 0 {
		return inRank.With(e.Rank, flaw)
	}
	return flaw
}
