package endgame

import "example.com/game/pkg/chess"

// KeySquares returns those of a white pawn.
func KeySquares(s chess.Square) []chess.Square { return pawn{s, chess.White}.keySquares() }
