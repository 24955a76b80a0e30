package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	longestGame = 100 // half-moves
	fewestMen   = 12  // the search misjudges endings too often
	mostTries   = 4   // blunders with the same answer that are looked into, in one game

	// For each close game there are so many loose ones, which yield most long puzzles.
	looseGames, looseGamesIfLong = 2, 60
	looseLevel                   = 3
)

// A miner has the robot play itself, from the opening book on. In each position
// it tries the moves that would tempt a weak player, and digs into those that lose.
type miner struct {
	rand          *rand.Rand
	robot, novice *robot.Robot
	out           io.Writer
	fewestMoves   int

	found map[kind]int
	total int

	// Of the current game:
	ahead chess.Color
	tried map[chess.Move]int // the first moves of the candidates
}

// mine plays games until it has written count finds, a line each. They have no
// themes or rating yet, and a sequel unless they end in mate.
func mine(ctx context.Context, out io.Writer, seed uint64, count, fewestMoves int) (err error) {
	m := &miner{rand: rand.New(rand.NewPCG(seed, 0)), out: out, fewestMoves: fewestMoves, found: map[kind]int{}}
	if m.robot, err = robot.New(robot.Options{HashMB: 2}); err != nil {
		return err
	}
	m.novice, err = robot.New(robot.Options{Level: looseLevel, HashMB: 1, Rand: m.rand})
	loose := looseGames
	if fewestMoves > 2 {
		loose = looseGamesIfLong
	}
	for games := 0; m.total < count && err == nil; games++ {
		if games%(loose+1) == 0 {
			err = m.play(ctx, m.closeMove)
		} else {
			err = m.play(ctx, m.looseMove)
		}
	}
	return err
}

// play plays a game until next has no move.
func (m *miner) play(ctx context.Context, next func(context.Context, *chess.Game) (chess.Move, error)) (err error) {
	m.tried, m.ahead = map[chess.Move]int{}, chess.Color(m.rand.IntN(2))
	for game := chess.NewGame(); game.State() == chess.Ongoing && game.Position().Ply() < longestGame && men(game.Position()) >= fewestMen; {
		move, inBook := opening.BookMove(game, longestGame, m.rand)
		if !inBook {
			if move, err = next(ctx, game); err != nil || move == (chess.Move{}) {
				return err
			}
		}
		if err := game.Play(move); err != nil {
			return err
		}
	}
	return nil
}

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
		var err error
		if s, err = m.solve(ctx, pos, e); err != nil || s.moves == nil {
			return err
		}
		if !m.wants(s) || i > 0 {
			m.tried[key] = mostTries
		}
		if !m.wants(s) || s.moves[0] != key && m.tried[s.moves[0]] >= mostTries {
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
var shares = [...]int{combination: 100, mateInOne: 15, capture: 13, threat: 30}

func (m *miner) wants(s solution) bool {
	return len(s.moves) >= 2*m.fewestMoves-1 && 100*m.found[s.kind()] <= shares[s.kind()]*(m.total+10)
}
