package main

import (
	"context"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	fewestForStalemate = 5 // pieces
	longestStalemate   = 3 // moves
	drawMargin         = 15
)

// nextEndingMove plays on in a game that is decided, and tries each move of the
// winner for one that lets the loser give away its last pieces.
func (m *miner) nextEndingMove(ctx context.Context, pos chess.Position) (none chess.Move, err error) {
	const ending = 14 // pieces
	if pieceCount(pos) <= ending && lead(pos) >= 2 {
		for _, move := range pos.LegalMoves() {
			after, _ := pos.Play(move)
			line := stalemateByChecks(after, longestStalemate)
			if line == nil || after.InCheck() {
				continue
			}
			p := puzzle.Puzzle{Position: after, Moves: line[:len(line)-1], Sequel: line[len(line)-1:], LastMove: move}
			only, err := m.onlyDraws(ctx, p, verifyNodes/10)
			if err != nil {
				return none, err
			}
			if only {
				return none, m.write(p)
			}
		}
	}
	sight, err := m.robot.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Depth: 1, Lines: 2})
	if len(sight.Alternatives) > 0 && sight.Alternatives[0].Score+robot.Score(m.rand.IntN(int(noise))) > sight.Score {
		return sight.Alternatives[0].Move(), err
	}
	return sight.Move(), err
}

// onlyDraws reports whether each move of the solver draws, and every other loses.
func (m *miner) onlyDraws(ctx context.Context, p puzzle.Puzzle, nodes int64) (bool, error) {
	game, err := chess.Replay(p.Position, p.Moves)
	if err != nil {
		return false, err
	}
	for i := len(p.Moves) - 1; i >= 0; i -= 2 {
		pos, move := game.Positions()[i], p.Moves[i]
		if others := without(pos.LegalMoves(), move); len(others) > 0 {
			if line, err := m.search(ctx, pos, robot.Limits{Nodes: nodes, Moves: others}); err != nil || line.Score > -clearWin {
				return false, err
			}
		}
		if line, err := m.search(ctx, pos, robot.Limits{Nodes: nodes, Moves: []chess.Move{move}}); err != nil || max(line.Score, -line.Score) > drawMargin {
			return false, err
		}
	}
	return true, nil
}
