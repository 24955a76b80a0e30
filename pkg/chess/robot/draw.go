package robot

import (
	"context"
	"errors"

	"example.com/game/pkg/chess"
)

const (
	drawNodes = 60_000

	worseScore Score = -100 // at which a draw is welcome at any time
	levelScore Score = 20   // within which neither side has much to play for

	longGame = 60 // half-moves
	deadlock = 20 // half-moves with no capture or pawn move
)

// AcceptsDraw answers a draw offered to the robot, which plays side. It accepts
// when it stands clearly worse, or no better once thirty moves have been played
// or ten have changed nothing.
func (r *Robot) AcceptsDraw(ctx context.Context, game *chess.Game, side chess.Color) (bool, error) {
	limits := Limits{Nodes: drawNodes}
	request := requestFor(game, limits)
	request.Solo = true
	result, err := r.search(ctx, request, limits)
	pos := chess.Position(request.Position)
	if errors.Is(err, ErrNoMove) {
		return !pos.InCheck() || pos.Turn() == side, nil
	}
	if err != nil {
		return false, err
	}
	score := result.Score
	if pos.Turn() != side {
		score = -score
	}
	playedOut := pos.Ply() >= longGame || pos.HalfmoveClock() >= deadlock
	return score <= worseScore || score <= levelScore && playedOut, nil
}

// OffersDraw reports whether the robot offers a draw with the move that
// [Robot.Play] has just found, and that is yet to be made. It does in a long,
// level game that makes no progress, at most once in ten moves.
func (r *Robot) OffersDraw(game *chess.Game, found Result) bool {
	if game == nil {
		return false
	}
	pos := game.Position()
	idle := pos.HalfmoveClock()
	return pos.Ply() >= longGame && idle >= deadlock && idle%deadlock < 2 && max(found.Score, -found.Score) <= levelScore
}
