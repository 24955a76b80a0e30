package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	naturalMoves = 14   // tried in each position
	glanceNodes  = 300  // to answer each of them
	lookNodes    = 1500 // to answer the one that the game goes on with
	mateNodes    = 8000 // to find again a mate that is known to be there
	longestGame  = 100  // half-moves
	fewestMen    = 12   // the search misjudges endings too often

	variety   robot.Score = 20  // shuffles the natural moves
	unnatural robot.Score = 150 // what a move loses at first sight to be left untried
	slip      robot.Score = 15  // what the move played may lose at a glance
	edge      robot.Score = 50  // the lead that is kept
	promising robot.Score = 180 // an answer that may be a puzzle
	lopsided  robot.Score = 350 // ends the game
)

// A miner has the robot play itself with little thought. In each position it
// tries the moves that would tempt a weak player; those that lose may set a
// puzzle, and the game goes on with one that does not.
type miner struct {
	rand  *rand.Rand
	robot *robot.Robot
	out   io.Writer

	found map[kind]int
	total int
	ahead chess.Color        // in the current game
	tried map[chess.Move]int // first moves of the current game's candidates
}

// mine plays games until it has written count finds, a line each. They have no
// themes or rating yet, and a sequel unless they end in mate.
func mine(ctx context.Context, out io.Writer, seed uint64, count int) error {
	searcher, err := robot.New(robot.Options{HashMB: 2})
	if err != nil {
		return err
	}
	m := &miner{rand: rand.New(rand.NewPCG(seed, 0)), robot: searcher, out: out, found: map[kind]int{}}
	for m.total < count {
		if err := m.playGame(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (m *miner) playGame(ctx context.Context) error {
	game := chess.NewGame()
	for {
		move, ok := opening.BookMove(game, longestGame, m.rand)
		if !ok || game.Play(move) != nil {
			break
		}
	}
	m.tried = map[chess.Move]int{}
	m.ahead = chess.Color(m.rand.IntN(2))
	for game.State() == chess.Ongoing && game.Position().Ply() < longestGame && men(game.Position()) >= fewestMen {
		move, err := m.explore(ctx, game.Position())
		if err != nil || move == (chess.Move{}) {
			return err
		}
		if err := game.Play(move); err != nil {
			return err
		}
	}
	return nil
}

// A try is a move and the best answer to it.
type try struct {
	move   chess.Move
	answer robot.Line
}

// explore digs into the blunders of a position. It returns the move to go on
// with, or none if the game is no longer close.
func (m *miner) explore(ctx context.Context, pos chess.Position) (chess.Move, error) {
	// One move alone wins only for a side that was no better before the blunder.
	if pos.Turn() != m.ahead {
		best, err := m.search(ctx, pos, 2*glanceNodes, nil)
		if best.Score > notWinning {
			m.ahead = pos.Turn()
		}
		return best.Move(), err
	}
	tries, err := m.tryNaturalMoves(ctx, pos)
	if err != nil || len(tries) == 0 {
		return chess.Move{}, err
	}
	least := slices.MinFunc(tries, func(a, b try) int { return cmp.Compare(a.answer.Score, b.answer.Score) }).answer.Score
	if max(least, -least) > lopsided {
		return chess.Move{}, nil
	}
	var kept chess.Move
	for _, t := range tries {
		// The side that is ahead may let its lead slip, which keeps the game close.
		if bearable := max(least+slip, -edge); kept == (chess.Move{}) && t.answer.Score <= bearable {
			if t, err = m.try(ctx, pos, t.move, lookNodes); err != nil {
				return kept, err
			}
			if t.answer.Score < bearable+promising/2 {
				kept = t.move
			}
		}
		if t.answer.Score >= promising && least <= notWinning {
			if err := m.dig(ctx, pos, t); err != nil {
				return kept, err
			}
		}
	}
	if kept == (chess.Move{}) {
		best, err := m.search(ctx, pos, 2*lookNodes, nil)
		return best.Move(), err
	}
	return kept, nil
}

// tryNaturalMoves answers the moves that look best one move ahead, best first.
func (m *miner) tryNaturalMoves(ctx context.Context, pos chess.Position) ([]try, error) {
	sight, err := m.robot.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Depth: 1, Lines: naturalMoves})
	if err != nil {
		return nil, err
	}
	lines := append([]robot.Line{sight.Line}, sight.Alternatives...)
	for i := range lines {
		lines[i].Score += robot.Score(m.rand.IntN(int(variety)))
	}
	slices.SortStableFunc(lines, func(a, b robot.Line) int { return cmp.Compare(b.Score, a.Score) })
	var tries []try
	for _, line := range lines {
		if line.Score < sight.Score-unnatural {
			break
		}
		t, err := m.try(ctx, pos, line.Move(), glanceNodes)
		if err != nil {
			return nil, err
		}
		tries = append(tries, t)
	}
	return tries, nil
}

func (m *miner) try(ctx context.Context, pos chess.Position, move chess.Move, nodes int64) (try, error) {
	after, _ := pos.Play(move)
	if check, ok := mateByChecks(after, longestPuzzle); ok {
		return try{move, robot.Line{Moves: []chess.Move{check}, Score: robot.MateIn(longestPuzzle)}}, nil
	}
	answer, err := m.search(ctx, after, nodes, nil)
	return try{move, answer}, err
}

// mostTries is how many blunders with the same answer are looked into in a game.
const mostTries = 4

// dig writes out the puzzle that a blunder sets, if it is a sound one.
func (m *miner) dig(ctx context.Context, before chess.Position, blunder try) error {
	pos, _ := before.Play(blunder.move)
	key := blunder.answer.Move()
	if m.tried[key] >= mostTries || len(pos.LegalMoves()) < 2 {
		return nil
	}
	m.tried[key]++
	var s solution
	for i, e := range efforts {
		if _, mate := blunder.answer.Score.Mate(); mate {
			e.best = max(e.best, mateNodes)
		}
		var err error
		if s, err = m.solve(ctx, pos, e); err != nil || s.moves == nil {
			return err
		}
		if !m.wants(s.kind()) || i > 0 {
			m.tried[key] = mostTries
		}
		if !m.wants(s.kind()) || s.moves[0] != key && m.tried[s.moves[0]] >= mostTries {
			return nil
		}
	}
	m.tried[s.moves[0]] = mostTries
	m.found[s.kind()]++
	m.total++
	_, err := fmt.Fprintln(m.out, puzzle.Puzzle{Position: pos, Moves: s.moves, Sequel: s.sequel, LastMove: blunder.move})
	return err
}

// A kind sorts the puzzles that come too easily from the rest.
type kind int

const (
	combination kind = iota
	mateInOne
	capture // one move, which takes what there is to win
	threat  // one move, after which several win
)

// shares caps, in percent, the kinds that would crowd out the others.
var shares = [...]int{combination: 100, mateInOne: 15, capture: 13, threat: 32}

func (m *miner) wants(k kind) bool { return 100*m.found[k] <= shares[k]*(m.total+10) }
