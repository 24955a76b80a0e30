package repertoire_test

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/repertoire"
)

const sevenDefences = `1. e4 (1. d4 d5) (1. c4 e5) (1. Nf3 d5) (1. g3 d5) (1. b3 e5) (1. f4 d5) e5 *`

func TestAMissedPositionComesBackAfterFiveOthers(t *testing.T) {
	drill := read(t, chess.Black, sevenDefences).Drill(new(repertoire.Progress), firstDay())
	got := practise(t, drill, firstDay(), "a6 d5 e5 d5 d5 e5 e5 d5")
	if want := "e2e4 d2d4 c2c4 g1f3 g2g3 b2b3 e2e4 f2f4"; got != want {
		t.Errorf("asked after %s, want %s", got, want)
	}
}

func TestAMissedPositionIsStillLeftToFind(t *testing.T) {
	drill := read(t, chess.Black, sevenDefences).Drill(new(repertoire.Progress), firstDay())
	drill.Next()
	drill.Answer(chess.Move{}, firstDay())
	if got := drill.Left(); got != 7 {
		t.Errorf("%d positions left, want 7", got)
	}
}

func TestEveryPositionIsNewToABeginner(t *testing.T) {
	var progress repertoire.Progress
	if got := progress.Status(read(t, chess.Black, sevenDefences), firstDay()); got != (repertoire.Status{New: 7}) {
		t.Errorf("got %v, want 7 new", got)
	}
}

func TestAMoveInSeveralGamesKeepsItsFirstComment(t *testing.T) {
	r := read(t, chess.White, "1. e4 *\n\n1. e4 {Takes the centre.} *\n\n1. e4 {Frees the bishop.} *")
	drill := r.DrillAll(new(repertoire.Progress))
	drill.Next()
	if got, want := drill.Answer(chess.Move{}, firstDay()).Move.Comment, "Takes the centre."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGameCanLeaveTheRepertoireAtItsFirstMove(t *testing.T) {
	game := trees(t, "1. d4 d5 *")[0].Root().End().Game()
	got, left := read(t, chess.White, "1. e4 *").Departure(game)
	if want := "d2d4, not [e2e4]"; !left || got.String() != want {
		t.Errorf("got %v, %v; want %s", got, left, want)
	}
}
