package main

import (
	"cmp"
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

const (
	naturalMoves = 14   // tried in each position
	glanceNodes  = 300  // to answer each of them
	lookNodes    = 1500 // to answer the one that the game goes on with

	variety   robot.Score = 20   // shuffles the natural moves
	unnatural robot.Score = 150  // what a move loses at first sight to be left untried
	slip      robot.Score = 15   // what the move played may lose at a glance
	edge      robot.Score = 50   // the lead that a close game is brought back to
	promising robot.Score = 180  // an answer that may be a puzzle
	lopsided  robot.Score = 350  // ends a close game
	rout      robot.Score = 1000 // ends a loose one
)

// A try is a move and the best answer to it.
type try struct {
	move   chess.Move
	answer robot.Line
}

// closeMove goes on with a game in which no blunder stands, so that winning
// material would decide it. One move alone wins only for a side that was no better
// before the blunder, so only the other side's moves are tried.
func (m *miner) closeMove(ctx context.Context, game *chess.Game) (chess.Move, error) {
	pos := game.Position()
	if pos.Turn() != m.ahead {
		best, err := m.search(ctx, pos, 2*glanceNodes, nil)
		if best.Score > notWinning {
			m.ahead = pos.Turn()
		}
		return best.Move(), err
	}
	moves, err := m.naturalMoves(ctx, pos)
	tries := make([]try, len(moves))
	for i := 0; i < len(moves) && err == nil; i++ {
		tries[i], err = m.try(ctx, pos, moves[i], glanceNodes)
	}
	if err != nil {
		return chess.Move{}, err
	}
	return m.sift(ctx, pos, tries)
}

// sift digs into the tries that lose, and returns the first that does not: none
// if the game is no longer close.
func (m *miner) sift(ctx context.Context, pos chess.Position, tries []try) (kept chess.Move, err error) {
	least := slices.MinFunc(tries, func(a, b try) int { return cmp.Compare(a.answer.Score, b.answer.Score) }).answer.Score
	if max(least, -least) > lopsided {
		return kept, nil
	}
	bearable := max(least+slip, -edge)
	for _, t := range tries {
		if kept == (chess.Move{}) && t.answer.Score <= bearable {
			if t, err = m.try(ctx, pos, t.move, lookNodes); t.answer.Score < bearable+promising/2 {
				kept = t.move
			}
		}
		if err == nil && t.answer.Score >= promising && least <= notWinning {
			err = m.dig(ctx, pos, t)
		}
		if err != nil {
			return kept, err
		}
	}
	if kept == (chess.Move{}) {
		best, err := m.search(ctx, pos, 2*lookNodes, nil)
		return best.Move(), err
	}
	return kept, nil
}

// looseMove goes on with a game between novices, whose kings are soon exposed. It
// looks only for mates against the side that is ahead, which costs little.
func (m *miner) looseMove(ctx context.Context, game *chess.Game) (chess.Move, error) {
	pos := game.Position()
	choice, err := m.novice.Play(ctx, game, robot.Limits{})
	if err != nil || choice.Score > rout {
		return chess.Move{}, err
	}
	if choice.Score < 0 {
		return choice.Move(), nil
	}
	blunders := m.allowingMate(pos)
	if len(blunders) == 0 {
		return choice.Move(), nil
	}
	moves, err := m.naturalMoves(ctx, pos)
	for _, blunder := range blunders {
		if err == nil && slices.Contains(moves, blunder.move) {
			err = m.dig(ctx, pos, blunder)
		}
	}
	return choice.Move(), err
}

// allowingMate returns the moves after which checks mate, and not too soon.
func (m *miner) allowingMate(pos chess.Position) (blunders []try) {
	for _, move := range pos.LegalMoves() {
		after, _ := pos.Play(move)
		check, mates := mateByChecks(after, longestPuzzle)
		if mates && m.fewestMoves > 1 {
			_, tooSoon := mateByChecks(after, m.fewestMoves-1)
			mates = !tooSoon
		}
		if mates {
			blunders = append(blunders, try{move, robot.Line{Moves: []chess.Move{check}}})
		}
	}
	return blunders
}

// naturalMoves returns the moves that look best one move ahead, best first.
func (m *miner) naturalMoves(ctx context.Context, pos chess.Position) (moves []chess.Move, err error) {
	sight, err := m.robot.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Depth: 1, Lines: naturalMoves})
	lines := append([]robot.Line{sight.Line}, sight.Alternatives...)
	for i := range lines {
		lines[i].Score += robot.Score(m.rand.IntN(int(variety)))
	}
	slices.SortStableFunc(lines, func(a, b robot.Line) int { return cmp.Compare(b.Score, a.Score) })
	for _, line := range lines {
		if line.Score >= sight.Score-unnatural {
			moves = append(moves, line.Move())
		}
	}
	return moves, err
}

func (m *miner) try(ctx context.Context, pos chess.Position, move chess.Move, nodes int64) (try, error) {
	after, _ := pos.Play(move)
	answer, err := m.search(ctx, after, nodes, nil)
	return try{move, answer}, err
}
