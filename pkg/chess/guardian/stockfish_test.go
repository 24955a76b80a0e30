package guardian_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/guardian"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/internal/testenv"
)

var (
	moveCount = flag.Int("moves", 0, "check so many moves of weak games against Stockfish")
	seed      = flag.Uint64("seed", 1, "of the games")
)

const stockfishNodes = 60_000

func TestAgreesWithStockfish(t *testing.T) {
	if *moveCount == 0 {
		t.Skip("takes a minute: run with -moves 500")
	}
	stockfish := testenv.StartStockfish(t)
	var g guardian.Guardian
	var open, decided totals
	var total, slowest time.Duration
	for _, game := range weakMoves(t, *moveCount) {
		m := game.Moves()[len(game.Moves())-1]
		game.Undo()
		start := time.Now()
		verdict, warn, err := g.Check(t.Context(), game, m)
		if err != nil {
			t.Fatal(err)
		}
		total, slowest = total+time.Since(start), max(slowest, time.Since(start))
		o := judge(stockfish, game.Position(), m)
		counts := &open
		if o.decided {
			counts = &decided
		}
		counts.Warnings += oneIf(warn)
		counts.Explained += oneIf(len(coach.Explain(verdict)) > 0)
		counts.FalseAlarms += oneIf(warn && !o.justified)
		counts.FalseYetLosing += oneIf(warn && !o.justified && o.loses)
		counts.Blunders += oneIf(o.needed)
		counts.Misses += oneIf(o.needed && !warn)
		if warn && !o.justified || o.needed && !warn {
			t.Logf("%v: %v, warned: %v %v", game.Position().FEN(), m, warn, verdict.Played)
		}
	}
	t.Logf("in open games %+v; in decided ones %+v", open, decided)
	t.Logf("%v a move, %v at most", total/time.Duration(*moveCount), slowest)
	if 4*(open.FalseAlarms+decided.FalseAlarms) >= open.Warnings+decided.Warnings || 6*(open.Misses+decided.Misses) >= open.Blunders+decided.Blunders {
		t.Error("want under a quarter of warnings false, and under a sixth of blunders missed")
	}
}

type totals struct{ Warnings, Explained, FalseAlarms, FalseYetLosing, Blunders, Misses int }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// weakMoves returns games that end with every third move of games between robots of 300 to 900.
func weakMoves(t *testing.T, count int) (games []*chess.Game) {
	random := rand.New(rand.NewPCG(*seed, 0))
	for len(games) < count {
		player := must(robot.NewWithStrength(robot.MinStrength+robot.Strength(random.IntN(601)), robot.Options{Rand: random}))
		for game := chess.NewGame(); game.State() == chess.Ongoing && game.Position().Ply() < 100; {
			if err := game.Play(must(player.Play(t.Context(), game, robot.Limits{})).Move()); err != nil {
				t.Fatal(err)
			}
			if game.Position().Ply()%3 == 0 {
				games = append(games, game.Clone())
			}
		}
	}
	return games[:count]
}

// An opinion is what Stockfish thinks of a move.
type opinion struct {
	// loses: it is mated, or two pawns' worth down within eight half-moves.
	loses bool
	// A warning is justified if it loses, and is a pawn worse than the best move.
	justified bool
	// One is needed if it is two pawns worse, and two down from the third half-move
	// to the eighth, not in pawns alone; or if it allows a mate in one that could be avoided.
	needed bool
	// decided: one side is five pawns ahead, where material hardly moves the score.
	decided bool
}

func judge(stockfish *testenv.Stockfish, pos chess.Position, m chess.Move) opinion {
	after := must(pos.Play(m))
	if len(after.LegalMoves()) == 0 {
		return opinion{}
	}
	reply := stockfish.Best(after.FEN(), 1, stockfishNodes)[0]
	var losses []int // after 1 to 8 half-moves of the reply
	for plies := 1; plies <= 8; plies++ {
		losses = append(losses, lead(pos, pos.Turn(), chess.Pawn)-lead(quietPosition(after, reply.Moves, plies), pos.Turn(), chess.Pawn))
	}
	if reply.Mate <= 0 && slices.Max(losses) < 2 {
		return opinion{decided: max(reply.Centipawns, -reply.Centipawns) >= 500}
	}
	best := stockfish.Best(pos.FEN(), 1, stockfishNodes)[0]
	o := opinion{loses: true, decided: max(best.Centipawns, -best.Centipawns) >= 500}
	if reply.Mate == 1 {
		o.justified, o.needed = best.Mate != -1, best.Mate != -1
		return o
	}
	drop, end := best.Centipawns+reply.Centipawns, quietPosition(after, reply.Moves, 8)
	pieceLost := lead(end, pos.Turn(), chess.Knight) < lead(pos, pos.Turn(), chess.Knight)
	o.justified, o.needed = drop >= 100, drop >= 200 && slices.Min(losses[2:]) >= 2 && pieceLost
	return o
}

// quietPosition plays a line for some half-moves, then on until no capture or check is pending.
func quietPosition(pos chess.Position, line []string, plies int) chess.Position {
	for i, text := range line {
		m := must(pos.ParseUCI(text))
		if i >= plies && pos.Captured(m).Role == chess.NoRole && !pos.InCheck() {
			break
		}
		pos = must(pos.Play(m))
	}
	return pos
}

// lead counts the material of the pieces from some role up.
func lead(pos chess.Position, side chess.Color, least chess.Role) (sum int) {
	points := [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 0}
	for s := range chess.NoSquare {
		switch piece := pos.PieceAt(s); {
		case piece.Role < least:
		case piece.Color == side:
			sum += points[piece.Role]
		default:
			sum -= points[piece.Role]
		}
	}
	return sum
}
