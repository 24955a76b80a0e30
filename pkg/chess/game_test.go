package chess_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
)

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		fen, moves        string
		state             chess.State
		ending, claimable chess.Ending
	}{
		{fen: startFEN, moves: "f3 e5 g4 Qh4", state: chess.BlackWins, ending: chess.ByCheckmate},
		{fen: "7k/8/6K1/8/8/8/8/5Q2 w", moves: "Qf7", state: chess.Stalemate, ending: chess.ByStalemate},
		{fen: "7k/8/8/8/8/8/r7/KN6 w", moves: "Kxa2", state: chess.Draw, ending: chess.ByInsufficientMaterial},
		{fen: "7k/8/8/8/8/8/1B6/K1B5 b", state: chess.Draw, ending: chess.ByInsufficientMaterial},
		{fen: "6bk/8/8/8/8/8/8/K1B5 w"},
		{fen: "6nk/8/8/8/8/8/8/KN6 w"},
		{fen: "7k/8/8/8/8/8/8/KNN5 w"},
		{fen: startFEN, moves: shuffle},
		{fen: startFEN, moves: shuffle + shuffle, claimable: chess.ByThreefoldRepetition},
		{fen: startFEN, moves: strings.Repeat(shuffle, 4), state: chess.Draw, ending: chess.ByFivefoldRepetition},
		// A lost right makes a new position; an en passant capture that was never legal does not.
		{fen: castles, moves: strings.Repeat("Rb1 Rb8 Ra1 Ra8 ", 2)},
		{fen: startFEN, moves: "e4 " + strings.Repeat("Nf6 Nf3 Ng8 Ng1 ", 2), claimable: chess.ByThreefoldRepetition},
		{fen: startFEN, moves: "e4 a6 e5 d5 " + shuffle + shuffle},
		{fen: "7k/8/6K1/8/8/8/8/R7 w - - 98 80", moves: "Ra2"},
		{fen: "7k/8/6K1/8/8/8/8/R7 w - - 99 80", moves: "Ra2", claimable: chess.ByFiftyMoves},
		{fen: "7k/8/6K1/8/8/8/8/R7 w - - 149 80", moves: "Ra2", state: chess.Draw, ending: chess.BySeventyFiveMoves},
		{fen: "7k/8/6K1/8/8/8/8/R7 w - - 149 80", moves: "Ra8", state: chess.WhiteWins, ending: chess.ByCheckmate},
	} {
		g := playAll(t, chess.NewGameFrom(position(t, test.fen)), test.moves)
		if g.State() != test.state || g.Ending() != test.ending || g.ClaimableDraw() != test.claimable {
			t.Errorf("%+v: got %v, %v, %v", test, g.State(), g.Ending(), g.ClaimableDraw())
		}
		if err := g.ClaimDraw(); (err == nil) != (test.claimable != chess.NotEnded) || err == nil && g.Ending() != test.claimable {
			t.Errorf("%+v: the claim gives %v, %v", test, g.Ending(), err)
		}
	}
}

func TestDeclaredEndings(t *testing.T) {
	for _, test := range []struct {
		fen     string
		declare func(*chess.Game) error
		want    string
	}{
		{startFEN, (*chess.Game).AgreeDraw, "égalité agreement"},
		{startFEN, func(g *chess.Game) error { return g.Resign(chess.White) }, "victoire_J2 resignation"},
		{startFEN, func(g *chess.Game) error { return g.Flag(chess.Black) }, "victoire_J1 timeout"},
		{"7k/8/8/8/8/8/8/KQ6 w", func(g *chess.Game) error { return g.Flag(chess.White) }, "égalité timeout"},
		{"6nk/8/8/8/8/8/P7/K7 w", func(g *chess.Game) error { return g.Flag(chess.White) }, "victoire_J2 timeout"},
	} {
		g := chess.NewGameFrom(position(t, test.fen))
		if err := test.declare(g); err != nil || fmt.Sprint(g.State(), g.Ending()) != test.want {
			t.Errorf("got %v %v, %v; want %s", g.State(), g.Ending(), err, test.want)
		}
		if err := test.declare(g); !errors.Is(err, chess.ErrGameOver) {
			t.Errorf("%s, twice: %v", test.want, err)
		}
		if e := as[*chess.MoveError](t, g.Play(g.Position().LegalMoves()[0])); e.Reason != chess.GameOver {
			t.Errorf("%s, then a move: %v", test.want, e)
		}
	}
}

func TestUndoAndRedo(t *testing.T) {
	g := playAll(t, chess.NewGame(), "f3 e5 g4 Qh4")
	mate, clone := g.Position(), g.Clone()
	if !g.Undo() || g.State() != chess.Ongoing || !g.Redo() || g.Position() != mate || g.Redo() {
		t.Fatal("undo then redo does not come back to the mate")
	}
	for g.Undo() {
	}
	if playAll(t, g, "e4"); g.Redo() || fmt.Sprint(g.Moves()) != "[e2e4]" || len(g.Positions()) != 2 {
		t.Errorf("a new move keeps the old ones: %v", g.Moves())
	}
	if got := fmt.Sprint(clone.Moves()); got != "[f2f3 e7e5 g2g4 d8h4]" {
		t.Errorf("the clone has changed to %s", got)
	}
	before := g.Position()
	if err := g.Play(chess.Move{From: chess.E7, To: chess.E4}); err == nil || g.Position() != before {
		t.Errorf("an illegal move gives %v, %v", g.Position(), err)
	}
}

func TestReplayGoesPastADraw(t *testing.T) {
	moves := playAll(t, chess.NewGame(), strings.Repeat(shuffle, 4)).Moves()
	g, err := chess.Replay(chess.Position{}, append(moves, chess.Move{}, chess.Move{From: chess.E7, To: chess.E5}))
	if err != nil || g.State() != chess.Ongoing || g.Position().Ply() != 18 {
		t.Errorf("%v, %v, %v", g.Position(), g.State(), err)
	}
}

func TestThreatsIncludeEnPassant(t *testing.T) {
	p := position(t, "3rk3/8/8/3pP3/8/1B6/8/4K3 w - d6")
	if got := fmt.Sprint(p.Threats(chess.D5), p.Threats(chess.D6), p.Attackers(chess.D6, chess.Black)); got != "[b3 e5] [] [d8]" {
		t.Error(got)
	}
}

func TestWrongValuesDoNotPanic(t *testing.T) {
	for _, p := range []chess.Position{{}, chess.StartingPosition()} {
		for _, s := range []chess.Square{chess.A1, chess.NoSquare, 256} {
			m := chess.Move{From: s, To: s, Promotion: 99}
			_, err := p.Play(m)
			_, next := p.NextPiece(s, chess.Direction{})
			_, parseErr := p.ParseMove("O-O", 9)
			if err == nil || parseErr == nil || next != chess.NoSquare || p.IsCastling(m) || p.Captured(m) != (chess.Piece{}) {
				t.Errorf("%v accepts %v", p, m)
			}
			text := fmt.Sprint(err, p.SAN(m, 9), p.Threats(s), p.Attackers(s, 9), p.King(9), chess.Color(9), chess.Piece{Role: 9}, chess.State(9))
			if strings.Contains(text, "PANIC") {
				t.Error(text)
			}
		}
	}
	board := chess.StartingPosition().Board()
	board.Cells[3][3] = chess.Piece{Role: 9}
	if _, err := board.Position(); as[*chess.PositionError](t, err).Flaw != chess.BadPiece {
		t.Error(err)
	}
}

func TestTimeControls(t *testing.T) {
	for text, want := range map[string]string{"5+3": "5+3", " 10 ": "10+0", "0,5 + 0.5": "0.5+0.5", "９０＋３０": "90+30"} {
		if tc, err := chess.ParseTimeControl(text); err != nil || tc.String() != want {
			t.Errorf("%q is %v, %v", text, tc, err)
		}
	}
	for _, text := range []string{"", "0+3", "-5", "5+", "5+-1", "1h5", "NaN", "1441", "5+3601", "5+3+2"} {
		if tc, err := chess.ParseTimeControl(text); err == nil {
			t.Errorf("%q is %v", text, tc)
		}
	}
}

func TestAFallenFlagEarnsNoIncrement(t *testing.T) {
	clock := chess.NewClock(chess.TimeControl{Base: time.Minute, Increment: time.Second})
	clock = clock.Spend(chess.White, time.Hour).Press(chess.White).Spend(chess.Black, -time.Hour)
	if white, black := clock.Remaining(chess.White), clock.Remaining(chess.Black); white != 0 || black != time.Minute {
		t.Error(white, black)
	}
}

func TestResigningAgainstASideThatCannotMateIsADraw(t *testing.T) {
	start, err := chess.ParseFEN("4k3/8/8/8/8/8/8/3QK3 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	for loser, want := range map[chess.Color]chess.State{chess.White: chess.Draw, chess.Black: chess.WhiteWins} {
		game, restored := chess.NewGameFrom(start), chess.NewGame()
		if err := game.Resign(loser); err != nil || game.State() != want || game.Ending() != chess.ByResignation {
			t.Errorf("%v resigns: %v by %v, %v", loser, game.State(), game.Ending(), err)
		}
		saved, _ := game.MarshalJSON()
		if err := restored.UnmarshalJSON(saved); err != nil || restored.State() != want {
			t.Errorf("%s is restored as %v, %v", saved, restored.State(), err)
		}
	}
	const storedLoss = `{"start":"4k3/8/8/8/8/8/8/3QK3 w - - 0 1","moves":[],"state":2,"ending":9}`
	var game chess.Game
	if err := game.UnmarshalJSON([]byte(storedLoss)); err != nil || game.State() != chess.BlackWins {
		t.Errorf("a stored loss is restored as %v, %v", game.State(), err)
	}
}
