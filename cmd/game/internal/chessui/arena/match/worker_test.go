package match

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/pkg/chess"
)

// A scripted player takes at least its delay, plays its first legal move and gives a fixed score.
type scripted struct {
	randomMover
	delay time.Duration
	score int
}

func (p *scripted) move(_ context.Context, t turn) (reply, error) {
	time.Sleep(p.delay)
	return reply{t.game.Position().LegalMoves()[0], p.score, true}, nil
}

func playScripted(t *testing.T, m *Match, white, black *scripted) stats.Outcome {
	t.Helper()
	m.Openings = []*chess.Game{chess.NewGame()}
	o, err := (&worker{m, [2]player{white, black}}).play(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestGamesAreAdjudicatedOnlyOnRequest(t *testing.T) {
	for _, asked := range []bool{false, true} {
		m := &Match{Adjudicate: asked}
		o := playScripted(t, m, &scripted{score: -winScore}, &scripted{score: winScore})
		if (len(o.Game.Moves()) == winPlies) != asked || (o.Adjudicated && o.HalfPoints == 0) != asked {
			t.Errorf("asked %v: %+v", asked, o)
		}
	}
}

func TestALateMoveLosesUnlessTheMarginCoversIt(t *testing.T) {
	t.Parallel()
	for margin, want := range map[time.Duration]stats.Forfeit{0: stats.Timeout, time.Hour: stats.NoForfeit} {
		m := &Match{Adjudicate: true, Control: Control{MoveTime: time.Millisecond, Margin: margin}}
		o := playScripted(t, m, &scripted{delay: 20 * time.Millisecond, score: winScore}, &scripted{score: -winScore})
		if o.Forfeit != want || (o.Overruns[0] == winPlies/2) != (want == stats.NoForfeit) {
			t.Errorf("with a margin of %v: %+v", margin, o)
		}
	}
}

func TestAVerdictEndsTheMatch(t *testing.T) {
	t.Parallel()
	var tally stats.Tally
	m := between(standIn("cheats"), Engine{Command: "random"}, 12)
	m.Concurrency, m.SPRT = 1, &stats.SPRT{Elo0: 0, Elo1: 400, Alpha: 0.05, Beta: 0.05}
	if play(t, m, &tally); tally.Losses != 4 || m.SPRT.Verdict(tally.Pairs) != stats.H0 {
		t.Errorf("%+v", tally)
	}
}

func TestATestEndsWhenTheGamesOnlyRepeat(t *testing.T) {
	var tally stats.Tally
	forced, _ := chess.ParseFEN("7k/8/8/8/8/8/6q1/7K w - -") // the only move leaves two kings
	m := between(Engine{Command: "random"}, Engine{Command: "random"}, 1000)
	m.Openings, m.SPRT = []*chess.Game{chess.NewGameFrom(forced)}, &stats.SPRT{Elo0: 0, Elo1: 100, Alpha: 0.05, Beta: 0.05}
	m.Concurrency = 1
	if play(t, m, &tally); tally.Draws != 2 || tally.Repeated != maxRepeats || m.SPRT.Verdict(tally.Pairs) != stats.Undecided {
		t.Errorf("%d draws, %d repeated, pairs %v", tally.Draws, tally.Repeated, tally.Pairs)
	}
}

func TestAdjudication(t *testing.T) {
	const late = "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 41"
	const none = 1 // no score at all
	for _, test := range []struct {
		fen    string
		scores [2]int // what White and Black say with every move
		plies  int
		want   chess.State
	}{
		{late, [2]int{1000, -100_000}, 6, chess.WhiteWins},
		{late, [2]int{-1200, 1500}, 6, chess.BlackWins},
		{late, [2]int{10, -4}, 16, chess.Draw},
		{late, [2]int{2000, -999}, 20, chess.Ongoing},
		{late, [2]int{2000, 2000}, 20, chess.Ongoing},
		{late, [2]int{0, none}, 20, chess.Ongoing},
		{strings.Replace(late, "41", "1", 1), [2]int{0, 0}, 20, chess.Ongoing},
	} {
		start, _ := chess.ParseFEN(test.fen)
		game, random := chess.NewGameFrom(start), rand.New(rand.NewPCG(1, 1))
		var judge adjudicator
		for len(game.Moves()) < 20 && game.State() == chess.Ongoing {
			r := reply{score: test.scores[game.Turn()], hasScore: test.scores[game.Turn()] != none}
			moves := game.Position().LegalMoves()
			if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
			judge.observe(game, r)
		}
		if game.State() != test.want || len(game.Moves()) != test.plies {
			t.Errorf("%v: %v", test.scores, game)
		}
	}
}
