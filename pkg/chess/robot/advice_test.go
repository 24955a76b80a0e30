package robot

import (
	"testing"

	"example.com/game/pkg/chess"
)

func TestOnlyTheOpeningHasACentreToTake(t *testing.T) {
	for fen, want := range map[string]Reason{
		chess.StartingPosition().FEN():          TakesCentre,
		"4k3/pp3p2/8/8/8/8/PP2P3/4K3 w - - 0 1": AdvancesPawn,
	} {
		pos, err := chess.ParseFEN(fen)
		if got, _ := explainQuiet(pos, chess.Move{From: chess.E2, To: chess.E4}); got != want || err != nil {
			t.Errorf("%s: e4 %v, %v", fen, got, err)
		}
	}
}
