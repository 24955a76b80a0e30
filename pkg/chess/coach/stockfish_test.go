package coach_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/internal/testenv"
)

var (
	mistakeCount = flag.Int("mistakes", 0, "check the reasons of so many mistakes and blunders against Stockfish")
	gamesSeed    = flag.Uint64("seed", 1, "of the games in which they are made")
)

func TestReasonsHoldAlongStockfishsLine(t *testing.T) {
	if *mistakeCount == 0 {
		t.Skip("takes minutes: run with -mistakes 300")
	}
	stockfish := testenv.StartStockfish(t)
	var graded, explained [robot.Blunder + 1]int
	given, held := map[coach.Motif]int{}, map[coach.Motif]int{}
	allGiven, allHeld := 0, 0
	for _, v := range weakMistakes(t, *mistakeCount) {
		reasons := coach.Explain(v)
		graded[v.Grade]++
		explained[v.Grade] += min(len(reasons), 1)
		for _, reason := range reasons {
			given[reason.Motif]++
			allGiven++
			if opinion, ok := holds(stockfish, v, reason); ok {
				held[reason.Motif]++
				allHeld++
			} else {
				t.Logf("%v: %v: %v, but %v", v.Position, v, reason, opinion)
			}
		}
	}
	t.Logf("explained: %d of %d blunders, %d of %d mistakes", explained[robot.Blunder], graded[robot.Blunder], explained[robot.Mistake], graded[robot.Mistake])
	t.Logf("%d of %d reasons hold\ngiven %v\nheld  %v", allHeld, allGiven, given, held)
	if 100*explained[robot.Blunder] < 80*graded[robot.Blunder] || 100*allHeld < 97*allGiven {
		t.Error("want a reason for 80% of blunders, and 97% of reasons to hold")
	}
}

// weakMistakes reviews the first thirty moves of games between levels 1 to 3.
func weakMistakes(t *testing.T, count int) (mistakes []robot.Verdict) {
	t.Helper()
	random := rand.New(rand.NewPCG(*gamesSeed, 0))
	for len(mistakes) < count {
		player, game := must(robot.New(robot.Options{Level: robot.Level(1 + random.IntN(3)), Rand: random})), chess.NewGame()
		for game.State() == chess.Ongoing && game.Position().Ply() < 60 {
			if err := game.Play(must(player.Play(t.Context(), game, robot.Limits{})).Move()); err != nil {
				t.Fatal(err)
			}
		}
		verdicts := must(player.Review(t.Context(), game, robot.Limits{}))
		mistakes = append(mistakes, slices.DeleteFunc(verdicts, func(v robot.Verdict) bool { return v.Grade < robot.Mistake })...)
	}
	return mistakes
}

// holds reports whether Stockfish's own best line has the outcome that a reason
// claims: the mate, or else material changing hands.
func holds(stockfish *testenv.Stockfish, v robot.Verdict, reason coach.Reason) (testenv.Opinion, bool) {
	pos, winner := v.Position, v.Position.Turn()
	if reason.Motif != coach.MissesMate && reason.Motif != coach.MissesMaterial {
		pos, winner = must(pos.Play(v.Played.Move())), winner.Other()
	}
	opinion := stockfish.Best(pos.FEN(), 1, 100_000)[0]
	if reason.Mate > 0 || opinion.Mate > 0 {
		return opinion, opinion.Mate > 0 && (reason.Mate == 0 || opinion.Mate <= reason.Mate)
	}
	// Count at the first lull after four moves.
	for i, text := range opinion.Moves {
		m := must(pos.ParseUCI(text))
		if i >= 8 && pos.Captured(m).Role == chess.NoRole && !pos.InCheck() {
			break
		}
		pos = must(pos.Play(m))
	}
	return opinion, lead(pos, winner) > lead(v.Position, winner)
}

func lead(pos chess.Position, side chess.Color) (sum int) {
	points := map[chess.Role]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}
	for s := range chess.NoSquare {
		if piece := pos.PieceAt(s); piece.Color == side {
			sum += points[piece.Role]
		} else {
			sum -= points[piece.Role]
		}
	}
	return sum
}
