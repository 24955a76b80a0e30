package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	verifyNodes = 80_000
	attackNodes = 150_000 // where there is a mate, a slower attack often wins too

	clearWin robot.Score = 320
)

// verify copies the finds that stand up to a longer search.
func verify(ctx context.Context, in io.Reader, out io.Writer) error {
	m := &miner{robot: new(robot.Robot)}
	return eachFind(in, func(p puzzle.Puzzle) error {
		check := m.onlyWins
		if slices.Contains(puzzle.FindThemes(p), coach.Stalemate) {
			check = m.onlyDraws
		}
		holds, err := check(ctx, p, verifyNodes)
		if holds && err == nil {
			_, err = fmt.Fprintln(out, p)
		}
		return err
	})
}

func eachFind(in io.Reader, do func(puzzle.Puzzle) error) error {
	lines := bufio.NewScanner(in)
	for number := 1; lines.Scan(); number++ {
		p, err := puzzle.Parse(lines.Text())
		if err == nil {
			err = do(p)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return lines.Err()
}

// onlyWins reports whether each move of the solver wins, and no other does. It goes
// backwards, so that each search finds in the table what follows.
func (m *miner) onlyWins(ctx context.Context, p puzzle.Puzzle, nodes int64) (bool, error) {
	game, err := chess.Replay(p.Position, p.Moves)
	if err != nil {
		return false, err
	}
	mates := p.Sequel == nil
	if mates {
		nodes = attackNodes
	}
	for i := len(p.Moves) - 1; i >= 0; i -= 2 {
		pos, move := game.Positions()[i], p.Moves[i]
		if !mates { // a mate is proved already
			limits := robot.Limits{Nodes: nodes / int64(p.Length()), Moves: []chess.Move{move}}
			if line, err := m.search(ctx, pos, limits); err != nil || line.Score < clearWin {
				return false, err
			}
		}
		if others := without(pos.LegalMoves(), move); len(others) > 0 {
			if line, err := m.search(ctx, pos, robot.Limits{Nodes: nodes, Moves: others}); err != nil || line.Score > notWinning {
				return false, err
			}
		}
	}
	return true, nil
}

func without(moves []chess.Move, move chess.Move) []chess.Move {
	return slices.DeleteFunc(moves, func(m chess.Move) bool { return m == move })
}
