package phrase

import (
	"errors"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// FileCause puts in words a bad game in a PGN file, or a failure to read it.
func FileCause(name string, err error) text.Message {
	if errors.As(err, new(*pgn.Error)) {
		return text.Labelled.With(name, Cause(err))
	}
	return text.CannotRead.With(name, text.Cause(err))
}

// MissingGame says that a PGN file ended, after count games, before the one wanted.
func MissingGame(name string, count int) text.Message {
	if count == 0 {
		return NoGame.With(name)
	}
	return tooFewGames.With(name, count)
}

func badGame(e *pgn.Error) text.Message {
	problem := problems[e.Problem]
	cause := problem.With(text.Excerpt(e.Text), problem.limit)
	if e.Err != nil {
		cause = Cause(e.Err)
	}
	place := placeInFile(e.Game, e.Line)
	if e.Move > 0 {
		move := MoveNumber(e.Move, e.Turn)
		if e.Problem == pgn.BadMove {
			move = text.Join(" ", move, text.Literal(e.Text))
		}
		place = append(place, atMove.With(move))
	}
	if len(place) == 0 { // the game was being written
		return cause
	}
	return text.Labelled.With(text.Join(", ", place...), cause)
}

func placeInFile(game, line int) (place []text.Message) {
	if game > 0 {
		place = append(place, atGame.With(game))
	}
	if line > 0 {
		place = append(place, atLine.With(line))
	}
	return place
}
