package main

import (
	"context"
	"errors"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	longestPuzzle = 5 // moves of the solver
	longestMate   = 4 // of those that are looked for by checks

	// The gap between the two leaves room for the search to be wrong.
	winning    robot.Score = 280
	notWinning robot.Score = 40
)

// An effort is the nodes spent on the best move and on all the others, and the
// leeway given to both scores.
type effort struct {
	best, others int64
	leeway       robot.Score
}

// Most candidates fail the first, cheap effort. [verify] makes a longer one.
var efforts = []effort{{1200, 800, 40}, {6000, 6000, 0}}

// search looks at a position without its past, as the solver will. Where the
// game is over, the line is empty.
func (m *miner) search(ctx context.Context, pos chess.Position, limits robot.Limits) (robot.Line, error) {
	found, err := m.robot.Analyse(ctx, chess.NewGameFrom(pos), limits)
	if errors.Is(err, robot.ErrNoMove) {
		err = nil
	}
	return found.Line, err
}

// solve follows the best play for as long as one move alone wins. The puzzle has no
// moves unless that mates, or leads to material within the longest puzzle.
func (m *miner) solve(ctx context.Context, start chess.Position, e effort) (puzzle.Puzzle, error) {
	p, mates := puzzle.Puzzle{Position: start}, false
	for pos := start; p.Length() < longestPuzzle; {
		best, err := m.onlyWin(ctx, pos, e)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		if best.Moves == nil {
			break
		}
		if p.Moves != nil {
			p.Moves = append(p.Moves, p.Sequel[0])
		}
		p.Moves, p.Sequel = append(p.Moves, best.Move()), best.Moves[1:]
		_, mates = best.Score.Mate()
		if pos, _ = pos.Play(best.Move()); len(pos.LegalMoves()) == 0 {
			p.Sequel = nil
			return p, nil
		}
		if len(p.Sequel) == 0 {
			return puzzle.Puzzle{}, nil
		}
		pos, _ = pos.Play(p.Sequel[0])
		if !mates && hasWonMaterial(start, pos) && (len(p.Sequel) < 2 || !isForcing(pos, p.Sequel[1])) {
			break
		}
	}
	if p.Moves == nil || mates {
		return puzzle.Puzzle{}, nil
	}
	return untilWon(p), nil
}

// untilWon cuts the sequel where the material is won. The puzzle has no moves if
// that comes too late.
func untilWon(p puzzle.Puzzle) puzzle.Puzzle {
	const longestSequel = 5
	pos, line := p.Position, p.Line()
	for i, move := range line[:min(len(line), len(p.Moves)+longestSequel)] {
		if pos, _ = pos.Play(move); i >= len(p.Moves) && i%2 == 1 && hasWonMaterial(p.Position, pos) {
			p.Sequel = line[len(p.Moves) : i+1]
			return p
		}
	}
	return puzzle.Puzzle{}
}

// onlyWin returns the best line if it wins and no other does.
func (m *miner) onlyWin(ctx context.Context, pos chess.Position, e effort) (best robot.Line, err error) {
	if line := mateByChecks(pos, longestMate); line != nil {
		best = robot.Line{Moves: line, Score: robot.MateIn(len(line)/2 + 1)}
	} else if best, err = m.search(ctx, pos, robot.Limits{Nodes: e.best}); err != nil || best.Score < winning-e.leeway {
		return robot.Line{}, err
	}
	others := without(pos.LegalMoves(), best.Move())
	if len(others) == 0 {
		return best, nil
	}
	// A short search first spares the long one when a second move plainly wins.
	for _, nodes := range []int64{e.others / 8, e.others} {
		second, err := m.search(ctx, pos, robot.Limits{Nodes: nodes, Moves: others})
		if err != nil || second.Score >= winning || nodes == e.others && second.Score > notWinning+e.leeway {
			return robot.Line{}, err
		}
	}
	return best, nil
}
