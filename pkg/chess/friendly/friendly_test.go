package friendly_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play makes some moves, each after ten seconds if there is a clock.
func play(t *testing.T, game *friendly.Game, moves string) {
	t.Helper()
	for word := range strings.FieldsSeq(moves) {
		if _, timed := game.Clock(); timed {
			check(t, game.Spend(10*time.Second))
		}
		check(t, game.Play(must(game.Played().Position().ParseMove(word, chess.English))))
	}
}

func TestResults(t *testing.T) {
	type game = friendly.Game
	level3, level7 := friendly.Players{chess.White: 1200}, friendly.Players{chess.White: 2500}
	for _, test := range []struct {
		name           string
		players        friendly.Players
		before, during func(*game)
		want           friendly.Result
	}{
		{name: "a win", players: level3, want: friendly.Result{Score: 1, Moves: 2, Points: 3, Counts: true, Rated: true}},
		{name: "between two levels", players: friendly.Players{1499, 0}, want: friendly.Result{Score: 1, Moves: 2, Points: 3, Counts: true, Rated: true}},
		{name: "below level 1", players: friendly.Players{300, 0}, want: friendly.Result{Score: 1, Moves: 2, Points: 1, Counts: true, Rated: true}},
		{name: "a loss", players: friendly.Players{0, 1000}, want: friendly.Result{Moves: 2, Counts: true, Rated: true}},
		{name: "two humans", want: friendly.Result{Moves: 2, Counts: true}},
		{name: "two robots", players: friendly.Players{600, 600}, want: friendly.Result{Moves: 2}},
		{name: "a stronger robot comes", players: level3, during: func(g *game) { g.SetPlayers(level7) }, want: friendly.Result{Score: 1, Moves: 2, Points: 3, Counts: true}},
		{name: "a weaker robot comes", players: level7, during: func(g *game) { g.SetPlayers(level3) }, want: friendly.Result{Score: 1, Moves: 2, Points: 3, Counts: true}},
		{name: "changed before a move", players: level3, before: func(g *game) { g.SetPlayers(level7) }, want: friendly.Result{Score: 1, Moves: 2, Points: 7, Counts: true, Rated: true}},
		{name: "odds", players: level7, before: func(g *game) { check(t, g.GiveOdds(chess.Rook)) }, want: friendly.Result{Score: 1, Moves: 2, Points: 1, Counts: true}},
		{name: "help", players: level3, during: (*game).MarkAssisted, want: friendly.Result{Score: 1, Moves: 2, Points: 3, Counts: true}},
		{name: "a takeback", players: level3, during: func(g *game) { check(t, errors.Join(g.Undo(2), g.Redo(2))) }, want: friendly.Result{Score: 1, Moves: 2, Points: 3, Counts: true}},
		{name: "a set opening", players: level3, during: func(g *game) { check(t, g.PlayOpening(g.Played().Moves())) }, want: friendly.Result{Score: 1, Moves: 1, Points: 3, Counts: true}},
		{name: "loaded and won", players: level3, during: func(g *game) { g.Load(g.Played()) }, want: friendly.Result{Score: 1, Moves: 1}},
		{name: "loaded and lost", during: func(g *game) { g.Load(g.Played()) }, want: friendly.Result{Moves: 1}},
	} {
		g := new(game)
		if g.SetPlayers(test.players); test.before != nil {
			test.before(g)
		}
		if play(t, g, "f3 e5"); test.during != nil {
			test.during(g)
		}
		if _, over := g.Result(); over {
			t.Errorf("%s: over too soon", test.name)
		}
		play(t, g, "g4 Qh4")
		if got, _ := g.Result(); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.name, got, test.want)
		}
	}
}

func TestTheClockFollowsUndoAndRedo(t *testing.T) {
	var game friendly.Game
	play(t, &game, "a3 a6")
	game.SetClock(must(chess.ParseClockSetting("2/1+30:5+0")).Clock())
	play(t, &game, "e4 e5 Nf3")
	for _, step := range []struct {
		travel func(int) error
		plies  int
		want   string
	}{
		{game.Undo, 1, "1m20s 1m20s"}, {game.Redo, 1, "6m40s 1m20s"}, {game.Undo, 2, "1m20s 1m0s"},
		{game.Undo, 3, "1m0s 1m0s"}, {game.Redo, 5, "6m40s 1m20s"},
	} {
		check(t, step.travel(step.plies))
		if clock, _ := game.Clock(); !strings.HasPrefix(clock.String(), step.want+" ") {
			t.Fatalf("after %v: the clock shows %v, want %s", game.Played(), clock, step.want)
		}
	}
	if err := game.Undo(6); !errors.Is(err, friendly.ErrNoSuchMoves) || len(game.Played().Moves()) != 5 {
		t.Errorf("too long an undo: %v, %v", err, game.Played())
	}
	_, untimed := game.TimeLeft(1)
	if left, _ := game.TimeLeft(2); left != 80*time.Second || untimed {
		t.Errorf("time left: %v after e4, and known after a6: %v", left, untimed)
	}
	check(t, game.Spend(time.Hour))
	if game.Played().Ending() != chess.ByTimeout || !errors.Is(game.Spend(time.Second), friendly.ErrNoClock) {
		t.Errorf("after an hour: %v", game.Played())
	}
}

func TestDraws(t *testing.T) {
	var game friendly.Game
	play(t, &game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6")
	game.OfferDraw()
	stood := game.DrawOffered()
	if play(t, &game, "Ng1"); !stood || game.DrawOffered() {
		t.Error("an offer must stand for one move")
	}
	play(t, &game, "Ng8")
	if result, _ := game.Result(); game.Played().Ending() != chess.ByThreefoldRepetition || result.Score != 0.5 {
		t.Errorf("got %v, %+v", game.Played(), result)
	}
}

func TestOdds(t *testing.T) {
	for role, want := range map[chess.Role]string{
		chess.Queen: "rnb1kbnr w KQkq", chess.Rook: "1nbqkbnr w KQk", chess.Knight: "r1bqkbnr w KQkq", chess.King: "", chess.Pawn: "",
	} {
		var game friendly.Game
		game.SetPlayers(friendly.Players{chess.Black: 900})
		err := game.GiveOdds(role)
		got := strings.Replace(game.Played().Position().FEN(), "/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "", 1)
		if want == "" && !errors.Is(err, friendly.ErrNoOdds) || want != "" && got != want+" - 0 1" {
			t.Errorf("%v: %s, %v", role, got, err)
		}
	}
	if err := new(friendly.Game).GiveOdds(chess.Queen); !errors.Is(err, friendly.ErrNoOdds) {
		t.Errorf("with no robot: %v", err)
	}
}
