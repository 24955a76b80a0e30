package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	verifyNodes = 100_000
	attackNodes = 300_000 // where there is a mate, a slower attack often wins too

	clearWin robot.Score = 300
)

// verify copies the finds that stand up to a longer search.
func verify(ctx context.Context, in io.Reader, out io.Writer) error {
	m := &miner{robot: new(robot.Robot)}
	return eachFind(in, func(p puzzle.Puzzle) error {
		sound, err := m.stands(ctx, p)
		if sound && err == nil {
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

// stands goes backwards, so that each search finds in the table what follows.
func (m *miner) stands(ctx context.Context, p puzzle.Puzzle) (bool, error) {
	game, err := chess.Replay(p.Position, p.Moves)
	if err != nil {
		return false, err
	}
	for i := len(p.Moves) - 1; i >= 0; i -= 2 {
		pos, move, nodes := game.Positions()[i], p.Moves[i], int64(attackNodes)
		if p.Sequel != nil { // a mate is proved already
			nodes = verifyNodes
			if line, err := m.search(ctx, pos, verifyNodes/int64(p.Length()), []chess.Move{move}); err != nil || line.Score < clearWin {
				return false, err
			}
		}
		if others := without(pos.LegalMoves(), move); len(others) > 0 {
			if line, err := m.search(ctx, pos, nodes, others); err != nil || line.Score > 2*notWinning {
				return false, err
			}
		}
	}
	return true, nil
}

func without(moves []chess.Move, move chess.Move) []chess.Move {
	return slices.DeleteFunc(moves, func(m chess.Move) bool { return m == move })
}
