// Package guardian watches over a beginner's game. It stops the moves that lose a
// piece or allow mate in one, and points out what the opponent has left to take.
//
// It says nothing of subtler mistakes, and nothing of a loss that no move avoids.
// A count of material finds the loss and the robot confirms it, so a good sacrifice
// passes and a poisoned piece is not pointed out. A piece that goes to stop something
// worse is found in the robot's own line. Searches are bounded by work, and take a
// few hundredths of a second.
package guardian

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

const (
	searchDepth = 13
	searchNodes = 45_000

	// piece is the least loss that counts, in pawns: a knight for a pawn, or a rook for a knight.
	piece = 2
	// costly is by how much a move must be worse than the best.
	costly robot.Score = 100
	// decided is the score from which a piece more or less hardly shows in it.
	decided robot.Score = 600
)

// A Guardian looks at one position at a time. The zero value is ready for use.
type Guardian struct{ robot robot.Robot }

// Check looks at a move that is about to be played. If it loses a piece or allows
// mate in one, the verdict's line shows how, and stops there: package coach can
// explain it, and [LostPiece] names the piece. An illegal move gives a [*chess.MoveError].
func (g *Guardian) Check(ctx context.Context, game *chess.Game, m chess.Move) (_ robot.Verdict, warn bool, err error) {
	if err := game.Validate(m); err != nil {
		return robot.Verdict{}, false, err
	}
	g.robot.Reset() // so that a move tried twice gets the same answer
	pos := game.Position()
	v := robot.Verdict{Position: pos, Grade: robot.Blunder}
	if v.Played, err = g.search(ctx, game, m); err != nil {
		return robot.Verdict{}, false, err
	}
	mated, threats := allowsMate(pos, m), threatsAfter(pos, v.Played)
	if !mated && len(threats) == 0 {
		return robot.Verdict{}, false, nil
	}
	if v.Best, err = g.search(ctx, game); err != nil || v.Best.Move() == m {
		return robot.Verdict{}, false, err
	}
	if !mated {
		return g.confirm(ctx, game, v, threats)
	}
	if allowsMate(pos, v.Best.Move()) {
		return robot.Verdict{}, false, nil
	}
	return v, true, nil
}

// confirm looks for a threat that the best move parries, and that is no trap for
// the opponent. It completes the verdict with that threat's line.
func (g *Guardian) confirm(ctx context.Context, game *chess.Game, v robot.Verdict, threats []threat) (_ robot.Verdict, warn bool, err error) {
	after := game.Clone()
	if err := after.Play(v.Played.Move()); err != nil {
		return robot.Verdict{}, false, err
	}
	expected := robot.Line{Moves: v.Played.Moves[1:], Score: -v.Played.Score}
	replies := map[chess.Move]robot.Line{expected.Move(): expected}
	for _, t := range threats {
		better, parries := t.parriedBy(v)
		if !parries {
			continue
		}
		reply, known := replies[t.line[1]]
		if !known {
			if reply, err = g.search(ctx, after, t.line[1]); err != nil {
				return robot.Verdict{}, false, err
			}
			replies[t.line[1]] = reply
		}
		if t.borneOut(v.Position, reply, v.Best.Score) {
			v.Played, v.Best.Moves = robot.Line{Moves: t.line, Score: -reply.Score}, better
			return v, true, nil
		}
	}
	return robot.Verdict{}, false, nil
}

// Chance returns a move that mates at once or, failing that, one that takes a
// piece for good. found is false if there is neither.
func (g *Guardian) Chance(ctx context.Context, game *chess.Game) (_ chess.Move, found bool, err error) {
	pos := game.Position()
	if m, mates := mateInOne(pos); mates {
		return m, true, nil
	}
	captures := slices.DeleteFunc(pos.LegalMoves(), func(m chess.Move) bool {
		return pos.Captured(m).Role <= chess.Pawn || material.Exchange(pos, m) < piece
	})
	if len(captures) == 0 {
		return chess.Move{}, false, nil
	}
	capture, err := g.search(ctx, game, captures...)
	if err != nil {
		return chess.Move{}, false, err
	}
	best, err := g.search(ctx, game)
	won, _ := material.Gain(pos, capture.Moves)
	poisoned := capture.Score < 0 && best.Score-capture.Score >= costly
	if err != nil || won < piece || poisoned {
		return chess.Move{}, false, err
	}
	return capture.Move(), true, nil
}

// search returns the best line that starts with one of the moves, or with any. It takes
// that of the last whole depth: within one, a score may be only a bound.
func (g *Guardian) search(ctx context.Context, game *chess.Game, moves ...chess.Move) (line robot.Line, err error) {
	limits := robot.Limits{Depth: searchDepth, Nodes: searchNodes, Moves: moves, Progress: func(found robot.Result) { line = found.Line }}
	_, err = g.robot.Analyse(ctx, game, limits)
	return line, err
}

func allowsMate(pos chess.Position, m chess.Move) bool {
	_, mates := mateInOne(board.After(pos, m))
	return mates
}

func mateInOne(pos chess.Position) (_ chess.Move, found bool) {
	for _, m := range pos.LegalMoves() {
		if after, _ := pos.Play(m); after.InCheck() && len(after.LegalMoves()) == 0 {
			return m, true
		}
	}
	return chess.Move{}, false
}
