package arena

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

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

func playScripted(t *testing.T, m *Match, white, black *scripted) Outcome {
	t.Helper()
	m.Openings = []*chess.Game{chess.NewGame()}
	o, err := (&table{m, [2]player{white, black}}).play(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestGamesAreAdjudicatedOnlyOnRequest(t *testing.T) {
	for _, asked := range []bool{false, true} {
		m := &Match{Adjudicate: asked, Entrants: [2]Entrant{{Engine: "a"}, {Engine: "b"}}}
		o := playScripted(t, m, &scripted{score: -winScore}, &scripted{score: winScore})
		var record strings.Builder
		var tally Tally
		if err := m.Record(&record, o); err != nil || m.Resume(strings.NewReader(record.String()), &tally) != nil {
			t.Fatal(err)
		}
		if (len(o.Game.Moves()) == winPlies) != asked || (tally.Adjudicated == 1 && tally.Losses == 1) != asked {
			t.Errorf("asked %v: %v, %+v", asked, o.Game, tally)
		}
	}
}

func TestALateMoveLosesUnlessTheMarginCoversIt(t *testing.T) {
	t.Parallel()
	for margin, want := range map[time.Duration]Fault{0: Timeout, time.Hour: NoFault} {
		m := &Match{Adjudicate: true, Control: Control{MoveTime: time.Millisecond, Margin: margin}}
		o := playScripted(t, m, &scripted{delay: 20 * time.Millisecond, score: winScore}, &scripted{score: -winScore})
		if o.Fault != want || (o.Overruns[0] == winPlies/2) != (want == NoFault) {
			t.Errorf("with a margin of %v: %+v", margin, o)
		}
	}
}

func TestDefaultsFollowTheOtherFlags(t *testing.T) {
	m, cmd := &engineMatch{Match: Match{Control: Control{MoveTime: time.Second}, SPRT: &SPRT{}}}, &cobra.Command{}
	cmd.Flags().String("movetime", "", "")
	if err := cmd.Flags().Set("movetime", "1"); err != nil || m.settle(cmd) != nil {
		t.Fatal(err)
	}
	if m.Control != (Control{MoveTime: time.Second, Margin: time.Second}) || m.Games != sprtGames {
		t.Errorf("%+v, %d games", m.Control, m.Games)
	}
}

func TestAVerdictEndsTheMatch(t *testing.T) {
	t.Parallel()
	var tally Tally
	m := between(standIn("cheats"), Entrant{Engine: "random"}, 12)
	m.Concurrency, m.Openings, m.SPRT = 1, []*chess.Game{chess.NewGame()}, &SPRT{Elo0: 0, Elo1: 400, Alpha: 0.05, Beta: 0.05}
	if play(t, m, &tally); tally.Losses != 4 || m.SPRT.Verdict(tally.Pairs) != H0 {
		t.Errorf("%+v", tally)
	}
}
