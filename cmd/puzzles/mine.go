package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

// themeWorth outweighs all else in [miner.worth].
const themeWorth = 100

// mineOptions are the flags of "mine".
type mineOptions struct {
	seed       uint64
	count      int
	leastWorth int
	matesOnly  bool
	themes     []coach.Motif // if any, a find must have one of them
}

// A miner plays games, and writes the puzzles that their blunders set.
type miner struct {
	mineOptions
	rand  *rand.Rand
	robot *robot.Robot
	out   io.Writer

	found int
	tried map[chess.Move]bool // the first moves of this game's candidates
}

// mine plays games until it has written enough finds, a line each. They have no
// themes or rating yet, and a sequel unless they end in mate.
func mine(ctx context.Context, out io.Writer, options mineOptions) (err error) {
	m := &miner{mineOptions: options, rand: rand.New(rand.NewPCG(options.seed, 0)), out: out, tried: map[chess.Move]bool{}}
	m.robot, err = robot.New(robot.Options{HashMB: 1})
	for m.found < m.count && err == nil {
		err = m.playGame(ctx)
	}
	return err
}

// dig writes out the best puzzle near a blunder, if it is worth keeping. Several
// blunders of a game often have the same answer, and only the first is used.
func (m *miner) dig(ctx context.Context, b blunder, answer chess.Move) error {
	if m.tried[answer] {
		return nil
	}
	m.tried[answer] = true
	p, err := m.climb(ctx, b)
	if err != nil || !m.wants(p) {
		return err
	}
	return m.write(p)
}

func (m *miner) wants(p puzzle.Puzzle) bool {
	return p.Moves != nil && m.worth(p) >= m.leastWorth && (m.themes == nil || m.hasTheme(p))
}

func (m *miner) write(p puzzle.Puzzle) error {
	m.found++
	_, err := fmt.Fprintln(m.out, p)
	return err
}

func (m *miner) hasTheme(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(puzzle.FindThemes(p), func(theme coach.Motif) bool { return slices.Contains(m.themes, theme) })
}
