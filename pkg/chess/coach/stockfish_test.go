package coach_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/internal/testenv"
)

var gameRange = flag.String("games", "", "check the reasons in these games of chessjs-benchmark.pgn against Stockfish, such as `51-100`")

// The rules are fitted on games 1 to 50, so only the others measure them.
func TestReasonsHoldAlongStockfishsLines(t *testing.T) {
	var first, last int
	if _, err := fmt.Sscanf(*gameRange, "%d-%d", &first, &last); err != nil {
		t.Skip("takes minutes: run with -games 51-100")
	}
	stockfish := testenv.StartStockfish(t)
	reader := pgn.NewReader(bytes.NewReader(must(os.ReadFile(testenv.Data(t, "pgn/chessjs-benchmark.pgn")))))
	given, held := map[coach.Motif]int{}, map[coach.Motif]int{}
	var mistakes, explained, allGiven, allHeld int
	for number := 1; number <= last; number++ {
		game := must(must(reader.Read()).Replay())
		if number < first {
			continue
		}
		for _, v := range review(t, fmt.Sprint("game ", number), game) {
			if v.Grade < robot.Mistake {
				continue
			}
			reasons := coach.Explain(v)
			mistakes, explained = mistakes+1, explained+min(len(reasons), 1)
			second := robot.Verdict{Position: v.Position, Played: lineAfter(t, stockfish, v, v.Played), Best: lineAfter(t, stockfish, v, v.Best)}
			for _, reason := range reasons {
				given[reason.Motif]++
				allGiven++
				if holds(reason, second) {
					held[reason.Motif]++
					allHeld++
				} else if *differences {
					t.Logf("game %d: %s does not hold: %s\n  Stockfish: %s", number, describe([]coach.Reason{reason}), story(v), story(second))
				}
			}
			if reasons == nil && *differences {
				t.Logf("game %d: no reason: %s", number, story(v))
			}
		}
	}
	t.Logf("%d of %d explained (%.1f%%), %d of %d reasons hold (%.1f%%)\ngiven %v\nheld  %v",
		explained, mistakes, percent(explained, mistakes), allHeld, allGiven, percent(allHeld, allGiven), given, held)
	if percent(explained, mistakes) < 90 || percent(allHeld, allGiven) < 98 {
		t.Error("want a reason for 90% of mistakes and blunders, and 98% of reasons to hold")
	}
}

// lineAfter returns Stockfish's line after the first move of one of ours, that move included.
func lineAfter(t *testing.T, stockfish *testenv.Stockfish, v robot.Verdict, ours robot.Line) robot.Line {
	t.Helper()
	line, pos := robot.Line{Moves: ours.Moves[:1:1]}, must(v.Position.Play(ours.Move()))
	if len(pos.LegalMoves()) == 0 {
		line.Score = ours.Score
		return line
	}
	opinion := cached(t, fmt.Sprint("stockfish ", v.Position.FEN(), " ", ours.Move()), func() testenv.Opinion {
		return stockfish.Best(pos.FEN(), 1, 100_000)[0]
	})
	for _, text := range opinion.Moves {
		m := must(pos.ParseUCI(text))
		line.Moves, pos = append(line.Moves, m), must(pos.Play(m))
	}
	switch {
	case opinion.Mate > 0:
		line.Score = robot.MateIn(-opinion.Mate)
	case opinion.Mate < 0:
		line.Score = robot.MateIn(1 - opinion.Mate)
	default:
		line.Score = robot.Score(-opinion.Centipawns)
	}
	return line
}

// holds reports whether what a reason claims happens along one of Stockfish's
// lines, and not along the other.
func holds(r coach.Reason, v robot.Verdict) bool {
	playedMate, _ := v.Played.Score.Mate()
	betterMate, _ := v.Best.Score.Mate()
	mated := func(moves int) bool { return -r.Mate <= moves && moves < 0 }
	mates := func(moves int) bool { return 0 < moves && moves <= r.Mate }
	plies := max(8, len(r.Moves)) + 1
	played, better := material(v.Position, v.Played, plies), material(v.Position, v.Best, plies)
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

// material returns what the side to move has won at the first calm moment after
// so many half-moves. A mate is worth more than any material.
func material(pos chess.Position, line robot.Line, plies int) balance {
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
