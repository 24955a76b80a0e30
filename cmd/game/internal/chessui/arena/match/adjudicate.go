package match

import "example.com/game/pkg/chess"

// A game is adjudicated when both engines have agreed for some half-moves in a row.
const (
	winScore  = 1000 // centipawns; high, since engines differ in their scales
	winPlies  = 6
	drawScore = 10
	drawPlies = 16
	drawFrom  = 40 // the move number
)

// An adjudicator follows the scores that the players give with their moves.
type adjudicator struct {
	winning [2]int // half-moves in a row that found each side winning
	drawn   int    // that found the game drawn
}

// observe notes a reply, and ends the game if it is decided. The reply has been played.
func (a *adjudicator) observe(game *chess.Game, r reply) (ended bool) {
	streak := func(count *int, holds bool) int {
		if *count++; !holds || !r.hasScore {
			*count = 0
		}
		return *count
	}
	mover := game.Turn().Other()
	moverWins := streak(&a.winning[mover], r.score >= winScore) >= winPlies
	moverLoses := streak(&a.winning[mover.Other()], r.score <= -winScore) >= winPlies
	drawn := streak(&a.drawn, max(r.score, -r.score) <= drawScore && game.Position().FullmoveNumber() > drawFrom) >= drawPlies
	switch {
	case moverWins:
		return game.Resign(mover.Other()) == nil
	case moverLoses:
		return game.Resign(mover) == nil
	}
	return drawn && game.AgreeDraw() == nil
}
