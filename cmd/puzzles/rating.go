package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

// A rating adds up what it takes to find the solution: how often weak robots miss
// it, and what is hard for people though not for a search.
const (
	easiest      = 450
	missedByAll  = 900 // in proportion to the jury's failures
	perMove      = 130 // that must be seen after the first
	perSacrifice = 250
	perQuietMove = 200 // neither a capture nor a check
	perRetreat   = 60
	perChoice    = 15 // each capture or check on offer at the start

	triesPerLevel = 3
)

// A jury is the weak levels of the robot, which try each puzzle.
type jury []*robot.Robot

func newJury() (j jury, err error) {
	random := rand.New(rand.NewPCG(1, 0))
	for level := robot.MinLevel; level <= 4; level++ {
		player, err := robot.New(robot.Options{Level: level, HashMB: 1, Rand: random})
		if err != nil {
			return nil, err
		}
		j = append(j, player)
	}
	return j, nil
}

func (j jury) rate(ctx context.Context, p puzzle.Puzzle) (int, error) {
	failures := 0
	for _, player := range j {
		for range triesPerLevel {
			player.Reset()
			solved, err := solves(ctx, player, p)
			if err != nil {
				return 0, err
			}
			if !solved {
				failures++
			}
		}
	}
	return easiest + missedByAll*failures/(len(j)*triesPerLevel) + hardForPeople(p), nil
}

func solves(ctx context.Context, player *robot.Robot, p puzzle.Puzzle) (bool, error) {
	attempt := p.Start()
	for !attempt.Over() && attempt.Outcome() == puzzle.Solved {
		found, err := player.Play(ctx, chess.NewGameFrom(attempt.Position()), robot.Limits{})
		if err == nil {
			_, err = attempt.Play(found.Move())
		}
		if err != nil {
			return false, err
		}
	}
	return attempt.Outcome() == puzzle.Solved, nil
}

func hardForPeople(p puzzle.Puzzle) int {
	line := slices.Concat(p.Moves, p.Sequel)
	pos, points := p.Position, perMove*((len(line)-1)/2)
	for _, m := range pos.LegalMoves() {
		if forcing(pos, m) {
			points += perChoice
		}
	}
	for i := 0; i < len(p.Moves); i += 2 {
		m, before := line[i], pos
		if !forcing(pos, m) {
			points += perQuietMove
		}
		if forward := m.To.Rank() > m.From.Rank(); m.To.Rank() != m.From.Rank() && forward == (pos.Turn() == chess.Black) {
			points += perRetreat
		}
		if pos, _ = pos.Play(m); i+1 < len(line) {
			if pos, _ = pos.Play(line[i+1]); line[i+1].To == m.To && lead(pos) < lead(before)-1 {
				points += perSacrifice
			}
		}
	}
	return points
}
