// Package guardian watches over a beginner's game. It stops the moves that lose a
// piece or allow mate in one, and points out what the opponent has left to take.
//
// It says nothing of subtler mistakes, and nothing of a loss that no move avoids.
// A search confirms what it says, so a good sacrifice passes and a poisoned piece
// is not pointed out. Searches are bounded by work, and take a few hundredths of a
// second.
package guardian

import (
	"context"
	"math"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

const (
	searchDepth = 10
	searchNodes = 60_000

	// piece is the least loss that counts, in pawns: a knight for a pawn, or a rook for a knight.
	piece = 2
	// soon is how many half-moves a loss may take: a fork, a move away, and the capture.
	soon = 3
	// lasting is for how many half-moves it must stay lost.
	lasting = 7
	// costly is by how much a move must be worse than the best.
	costly robot.Score = 100
)

// A Guardian looks at one position at a time. The zero value is ready for use.
type Guardian struct{ robot robot.Robot }

// Check looks at a move that is about to be played. If it loses a piece or allows
// mate in one, the verdict shows how, and package coach can explain it. An illegal
// move gives a [*chess.MoveError].
func (g *Guardian) Check(ctx context.Context, game *chess.Game, m chess.Move) (_ robot.Verdict, warn bool, err error) {
	if err := game.Validate(m); err != nil {
		return robot.Verdict{}, false, err
	}
	pos := game.Position()
	v := robot.Verdict{Position: pos, Grade: robot.Blunder}
	if v.Played, err = g.search(ctx, game, m); err != nil {
		return robot.Verdict{}, false, err
	}
	mated, lost := allowsMate(pos, m), loss(pos, v.Played.Moves)
	if !mated && lost < piece {
		return robot.Verdict{}, false, nil
	}
	if v.Best, err = g.search(ctx, game); err != nil {
		return robot.Verdict{}, false, err
	}
	if mated && !allowsMate(pos, v.Best.Move()) || !mated && v.Best.Score-v.Played.Score >= costly && loss(pos, v.Best.Moves) < lost {
		return v, true, nil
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

// search returns the best line that starts with one of the moves, or with any.
func (g *Guardian) search(ctx context.Context, game *chess.Game, moves ...chess.Move) (robot.Line, error) {
	found, err := g.robot.Analyse(ctx, game, robot.Limits{Depth: searchDepth, Nodes: searchNodes, Moves: moves})
	return found.Line, err
}

// loss returns the material that the side to move soon loses in a line, and does
// not win back. It is counted only where no capture or check is pending, and is 0
// if only pawns are at stake.
func loss(pos chess.Position, line []chess.Move) int {
	lost, least, sign, pieceAtStake := 0, math.MaxInt, -1, false
	for i, m := range line {
		taken := material.Taken(pos, m)
		if i > soon && taken == 0 && !pos.InCheck() {
			if least = min(least, lost); i > lasting {
				break
			}
		}
		lost, pieceAtStake = lost+sign*taken, pieceAtStake || sign*taken > material.Points(chess.Pawn)
		pos, _ = pos.Play(m)
		sign = -sign
	}
	if !pieceAtStake {
		return 0
	}
	return min(least, lost)
}

func allowsMate(pos chess.Position, m chess.Move) bool {
	after, _ := pos.Play(m)
	_, mates := mateInOne(after)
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
