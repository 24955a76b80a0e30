package friendly_test

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
)

func TestOddsFindAQueenInTheFarCorner(t *testing.T) {
	var game friendly.Game
	game.SetPlayers(friendly.Players{chess.Black: 1200})
	game.Start(must(chess.ParseFEN("rnbbknrq/pppppppp/8/8/8/8/PPPPPPPP/RNBBKNRQ w - - 0 1")))
	check(t, game.GiveOdds(chess.Queen))
	if got := game.Played().Position().PieceAt(chess.H8); got != (chess.Piece{}) {
		t.Errorf("h8 still holds %v", got)
	}
}
