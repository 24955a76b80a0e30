package coach_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/internal/testenv"
)

var (
	gameRange = flag.String("games", "", "check the reasons in these games against Stockfish, such as `1-100`")
	gameFile  = flag.String("pgn", "", "take those games from this `file`, not from chessjs-benchmark.pgn")
	ownNodes  = flag.Int("stockfish-lines", 0, "explain Stockfish's own lines of so many `nodes`, to see how far it agrees with itself")
)

// The rules are fitted on chessjs-benchmark.pgn, so only other games measure them.
func TestReasonsHoldAlongStockfishsLines(t *testing.T) {
	var first, last int
	if _, err := fmt.Sscanf(*gameRange, "%d-%d", &first, &last); err != nil {
		t.Skip("takes minutes: run with -games 1-100")
	}
	if *gameFile == "" {
		*gameFile = testenv.Data(t, "pgn/chessjs-benchmark.pgn")
	}
	stockfish := referee{t, testenv.StartStockfish(t)}
	reader := pgn.NewReader(bytes.NewReader(must(os.ReadFile(*gameFile))))
	failed := map[coach.Motif]int{}
	var mistakes, explained, given, held, heldAtFirst int
	for number := 1; number <= last; number++ {
		game := must(must(reader.Read()).Replay())
		if number < first {
			continue
		}
		for _, v := range review(t, game) {
			if v.Grade < robot.Mistake {
				continue
			}
			if *ownNodes > 0 {
				v.Played = stockfish.extend(v.Position, stockfish.after(v.Position, v.Played, *ownNodes), material.Horizon)
				v.Best = stockfish.extend(v.Position, stockfish.after(v.Position, v.Best, *ownNodes), material.Horizon)
			}
			reasons := coach.Explain(v)
			if mistakes++; reasons == nil {
				logDifference(t, "game %d: no reason: %s", number, story(v))
				continue
			}
			explained++
			quick := robot.Verdict{Position: v.Position, Played: stockfish.after(v.Position, v.Played, nodes), Best: stockfish.after(v.Position, v.Best, nodes)}
			settled := stockfish.settle(quick, v, reasons[0])
			for _, reason := range reasons {
				if given++; holds(reason, quick) {
					heldAtFirst++
				}
				if holdsOnceSettled(reason, reasons[0], v, settled) {
					held++
				} else {
					failed[reason.Motif]++
					logDifference(t, "game %d: %s does not hold: %s\n  Stockfish: %s", number, describe([]coach.Reason{reason}), story(v), story(settled))
				}
			}
		}
	}
	t.Logf("%d of %d explained (%.1f%%); of %d reasons, %d hold (%.1f%%), and %d on Stockfish's first answers alone (%.1f%%)\nfailed: %v",
		explained, mistakes, percent(explained, mistakes), given, held, percent(held, given), heldAtFirst, percent(heldAtFirst, given), failed)
	if percent(explained, mistakes) < 90 || percent(held, given) < 98 {
		t.Error("want a reason for 90% of mistakes and blunders, and 98% of reasons to hold")
	}
}

// holdsOnceSettled is like holds, but for two claims that are not about a net loss:
// a sacrifice for an attack, and a loss after a capture that the better move makes too.
func holdsOnceSettled(r, first coach.Reason, ours, v robot.Verdict) bool {
	const winning = 200
	switch {
	case r.Mate > 0 || r.Motif.Missed() || r.Motif.Positional():
	case first.Motif == coach.Sacrifice:
		return slices.Equal(v.Played.Moves[:min(2, len(v.Played.Moves))], ours.Played.Moves[:2]) &&
			v.Played.Score <= -winning && v.Best.Score >= v.Played.Score+winning
	case v.Played.Move().To == v.Best.Move().To && v.Position.Captured(v.Played.Move()).Role != chess.NoRole:
		played, better := balanceAfter(v.Position, v.Played, horizon(r)), balanceAfter(v.Position, v.Best, horizon(r))
		shared := balanceAfter(v.Position, robot.Line{Moves: v.Played.Moves[:1]}, 1)
		return played.all < shared.all && better.exceeds(played)
	}
	return holds(r, v)
}

// horizon is how many half-moves are played before the material is counted.
func horizon(r coach.Reason) int { return max(8, len(r.Moves)) + 1 }

// holds reports whether what a reason claims happens along one of Stockfish's
// lines, and not along the other.
func holds(r coach.Reason, v robot.Verdict) bool {
	playedMate, _ := v.Played.Score.Mate()
	betterMate, _ := v.Best.Score.Mate()
	mated := func(moves int) bool { return -r.Mate <= moves && moves < 0 }
	mates := func(moves int) bool { return 0 < moves && moves <= r.Mate }
	played, better := balanceAfter(v.Position, v.Played, horizon(r)), balanceAfter(v.Position, v.Best, horizon(r))
	switch {
	case r.Motif == coach.MissesMate:
		return mates(betterMate) && !mates(playedMate)
	case r.Motif == coach.AllowsMate:
		return mated(playedMate) && betterMate >= 0
	case r.Mate > 0:
		return mated(playedMate) && !mated(betterMate)
	case r.Motif == coach.Stalemate:
		return v.Played.Score == 0 && v.Best.Score > 0
	case r.Motif == coach.AllowsPerpetual:
		return isLevel(v.Played.Score) && v.Best.Score > 0 && !isLevel(v.Best.Score)
	case r.Motif == coach.MissesPerpetual:
		return isLevel(v.Best.Score) && v.Played.Score < 0 && !isLevel(v.Played.Score)
	case r.Motif == coach.MissesThreat: // the threat is on the board: it must also matter
		return v.Best.Score >= v.Played.Score+100
	case r.Motif == coach.MissesMaterial:
		return better.exceeds(played) && (better.all > 0 || len(r.Targets) > 0 && takes(v.Position, v.Best.Moves, r.Targets[0]))
	case r.Motif.Positional():
		return coach.Shows(r, v)
	}
	return played.all < 0 && better.exceeds(played)
}

func isLevel(score robot.Score) bool { return -25 <= score && score <= 25 }

// takes reports whether a piece is taken within the first three moves of a line.
func takes(pos chess.Position, line []chess.Move, piece chess.Piece) bool {
	for _, m := range line[:min(5, len(line))] {
		if pos.Captured(m) == piece {
			return true
		}
		pos = must(pos.Play(m))
	}
	return false
}

// A balance is one side's lead in points, with the pawns and without.
type balance struct{ all, pieces int }

// exceeds reports whether a line keeps more than another: more points or, for as
// many, a piece where the other has pawns.
func (b balance) exceeds(other balance) bool {
	return b.all > other.all || b.all == other.all && b.pieces > other.pieces
}

// balanceAfter returns what the side to move has won at the first calm moment after
// so many half-moves. A mate is worth more than any material.
func balanceAfter(pos chess.Position, line robot.Line, plies int) balance {
	if moves, _ := line.Score.Mate(); moves != 0 {
		return balance{all: 1000 / moves}
	}
	side, before := pos.Turn(), lead(pos, pos.Turn())
	for i, m := range line.Moves {
		if i >= plies && pos.Captured(m).Role == chess.NoRole && !pos.InCheck() {
			break
		}
		pos = must(pos.Play(m))
	}
	after := lead(pos, side)
	return balance{after.all - before.all, after.pieces - before.pieces}
}

func lead(pos chess.Position, side chess.Color) (b balance) {
	worth := map[chess.Role]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}
	for s := range chess.NoSquare {
		piece := pos.PieceAt(s)
		points := worth[piece.Role]
		if piece.Color != side {
			points = -points
		}
		if b.all += points; piece.Role != chess.Pawn {
			b.pieces += points
		}
	}
	return b
}
