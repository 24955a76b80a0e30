package main

import (
	"context"
	"errors"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

const (
	longestPuzzle = 4 // moves of the solver

	mateNodes = 8000 // enough to find again a mate that is known to be there

	// The gap between the two leaves room for the search to be wrong.
	winning    robot.Score = 260
	notWinning robot.Score = 30
)

// An effort is the nodes spent on the best move and on all the others, and the
// leeway given to both scores.
type effort struct {
	best, others int64
	leeway       robot.Score
}

// Most candidates fail the first, cheap effort. [verify] makes a longer one.
var efforts = []effort{{2000, 1000, 50}, {5000, 6000, 20}, {15_000, 25_000, 0}}

// A solution is the moves asked of the solver, with the defence between them.
type solution struct {
	moves  []chess.Move
	sequel []chess.Move // the play that follows, until the material is won
	mates  bool
}

func (s solution) kind() kind {
	switch {
	case len(s.moves) > 1:
		return combination
	case s.mates:
		return mateInOne
	case len(s.sequel) > 1:
		return threat
	}
	return capture
}

// search looks at a position without its past, as the solver will. Where the
// game is over, the line is empty.
func (m *miner) search(ctx context.Context, pos chess.Position, nodes int64, moves []chess.Move) (robot.Line, error) {
	found, err := m.robot.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Nodes: nodes, Moves: moves})
	if errors.Is(err, robot.ErrNoMove) {
		err = nil
	}
	return found.Line, err
}

// solve follows the best play for as long as one move alone wins. The solution
// is empty unless that mates, or leads to material within the longest puzzle.
func (m *miner) solve(ctx context.Context, start chess.Position, e effort) (solution, error) {
	var s solution
	for pos := start; len(s.moves) < 2*longestPuzzle-1; {
		best, err := m.onlyWin(ctx, pos, e)
		if err != nil {
			return solution{}, err
		}
		if best.Moves == nil {
			break
		}
		if s.moves != nil {
			s.moves = append(s.moves, s.sequel[0])
		}
		s.moves, s.sequel = append(s.moves, best.Move()), best.Moves[1:]
		_, s.mates = best.Score.Mate()
		if pos, _ = pos.Play(best.Move()); len(pos.LegalMoves()) == 0 {
			return s, nil
		}
		if len(s.sequel) == 0 {
			return solution{}, nil
		}
		if pos, _ = pos.Play(s.sequel[0]); !s.mates && cashed(start, pos) && (len(s.sequel) < 2 || !forcing(pos, s.sequel[1])) {
			break
		}
	}
	if s.moves == nil || s.mates {
		return solution{}, nil
	}
	return s.untilCashed(start), nil
}

// untilCashed cuts the sequel where the material is won. The solution is empty
// if that comes too late.
func (s solution) untilCashed(start chess.Position) solution {
	pos, line := start, slices.Concat(s.moves, s.sequel)
	for i, move := range line[:min(len(line), 2*longestPuzzle)] {
		if pos, _ = pos.Play(move); i >= len(s.moves) && i%2 == 1 && cashed(start, pos) {
			s.sequel = line[len(s.moves) : i+1]
			return s
		}
	}
	return solution{}
}

// onlyWin returns the best line if it wins and no other does.
func (m *miner) onlyWin(ctx context.Context, pos chess.Position, e effort) (robot.Line, error) {
	if _, mates := mateByChecks(pos, longestPuzzle); mates {
		e.best = mateNodes
	}
	best, err := m.search(ctx, pos, e.best, nil)
	if err != nil || best.Score < winning-e.leeway {
		return robot.Line{}, err
	}
	others := without(pos.LegalMoves(), best.Move())
	if len(others) == 0 {
		return best, nil
	}
	// A short search first spares the long one when a second move plainly wins.
	for _, nodes := range []int64{e.others / 8, e.others} {
		second, err := m.search(ctx, pos, nodes, others)
		if err != nil || second.Score >= winning || nodes == e.others && second.Score > notWinning+e.leeway {
			return robot.Line{}, err
		}
	}
	return best, nil
}
