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
	var warnings, falseAlarms, blunders, misses, explained int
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
		needed, justified := judge(stockfish, game.Position(), m)
		warnings, blunders = warnings+oneIf(warn), blunders+oneIf(needed)
		falseAlarms, misses = falseAlarms+oneIf(warn && !justified), misses+oneIf(needed && !warn)
		explained += oneIf(len(coach.Explain(verdict)) > 0)
		if warn && !justified || needed && !warn {
			t.Logf("%v: %v, warned: %v %v", game.Position().FEN(), m, warn, verdict.Played)
		}
	}
	t.Logf("%d false alarms in %d warnings, of which the coach explains %d; %d misses in %d blunders", falseAlarms, warnings, explained, misses, blunders)
	t.Logf("%v a move, %v at most", total/time.Duration(*moveCount), slowest)
	if falseAlarms*20 >= warnings || misses*20 >= blunders {
		t.Error("want under 5% of each")
	}
}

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

// judge gives Stockfish's opinion of a move. A warning is needed if the move allows
// a mate in one that could be avoided, or is two pawns worse than the best and loses
// two pawns' worth within three half-moves, and for good. A warning is justified too
// if the move is one pawn worse, and loses that much within eight or is mated.
func judge(stockfish *testenv.Stockfish, pos chess.Position, m chess.Move) (needed, justified bool) {
	after := must(pos.Play(m))
	if len(after.LegalMoves()) == 0 {
		return false, false
	}
	reply := stockfish.Best(after.FEN(), 1, stockfishNodes)[0]
	var losses []int // after 1 to 8 half-moves of the reply
	for plies := 1; plies <= 8; plies++ {
		losses = append(losses, lead(pos, pos.Turn())-lead(quietPosition(after, reply.Moves, plies), pos.Turn()))
	}
	if reply.Mate <= 0 && slices.Max(losses) < 2 {
		return false, false
	}
	best := stockfish.Best(pos.FEN(), 1, stockfishNodes)[0]
	if reply.Mate == 1 {
		return best.Mate != -1, best.Mate != -1
	}
	drop := best.Centipawns + reply.Centipawns
	return drop >= 200 && slices.Min(losses[2:]) >= 2, drop >= 100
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

func lead(pos chess.Position, side chess.Color) (sum int) {
	points := [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 0}
	for s := range chess.NoSquare {
		if piece := pos.PieceAt(s); piece.Color == side {
			sum += points[piece.Role]
		} else {
			sum -= points[piece.Role]
		}
	}
	return sum
}
