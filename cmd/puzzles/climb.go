package main

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

// Hard puzzles are rare in play, but common a few moves away from an easy tactic:
// a piece that now guards a square must first be drawn away. So the miner climbs. It
// puts one more move by each side before the blunder, and keeps the pair if the
// solution has become harder.

const (
	// A climb ends after so many variations with no gain. Mates cost less to look for.
	variations, mateVariations = 160, 300

	mostSteps  = 4 // more leave a position that no game would reach
	climbDepth = 4 // of the first look at a variation
)

// A blunder is a move, and the position in which it is played.
type blunder struct {
	before chess.Position
	move   chess.Move
}

// climb returns the best puzzle that it finds near a blunder. It has no moves if there is none.
func (m *miner) climb(ctx context.Context, b blunder) (best puzzle.Puzzle, err error) {
	limit := variations
	if m.matesOnly {
		limit = mateVariations
	}
	best, err = m.betterPuzzle(ctx, b, best)
	for failures, steps := 0, 0; err == nil && failures < limit && steps < mostSteps; failures++ {
		varied, ok := m.vary(b)
		if !ok {
			continue
		}
		var p puzzle.Puzzle
		if p, err = m.betterPuzzle(ctx, varied, best); p.Moves != nil {
			b, best, failures, steps = varied, p, 0, steps+1
		}
	}
	return best, err
}

// betterPuzzle returns the puzzle that a blunder sets, if it is worth more than another.
func (m *miner) betterPuzzle(ctx context.Context, b blunder, other puzzle.Puzzle) (p puzzle.Puzzle, err error) {
	pos, _ := b.before.Play(b.move)
	key, err := m.likelyKey(ctx, pos, other)
	if key == (chess.Move{}) || len(pos.LegalMoves()) < 2 {
		return p, err
	}
	second, err := m.search(ctx, pos, robot.Limits{Depth: 2, Moves: without(pos.LegalMoves(), key)})
	if err != nil || second.Score > 2*notWinning {
		return p, err
	}
	for _, e := range efforts {
		if p, err = m.solve(ctx, pos, e); err != nil || m.worth(p) <= m.worth(other) {
			return puzzle.Puzzle{}, err
		}
	}
	p.LastMove = b.move
	return p, nil
}

// likelyKey returns the move that seems to win, unless a quick look shows that its
// puzzle would be no better than another.
func (m *miner) likelyKey(ctx context.Context, pos chess.Position, other puzzle.Puzzle) (none chess.Move, err error) {
	if line := mateByChecks(pos, longestMate); line != nil {
		if -lead(pos) < m.leastDeficit() || m.worth(puzzle.Puzzle{Position: pos, Moves: line}) <= m.worth(other) {
			return none, nil
		}
		return line[0], nil
	}
	if m.matesOnly {
		return none, nil
	}
	answer, err := m.search(ctx, pos, robot.Limits{Depth: climbDepth})
	known, start := other.Line(), answer.Moves[:min(len(answer.Moves), 3)]
	if err != nil || answer.Score < promising || winsAtOnce(pos, answer.Moves) || slices.Equal(known[:min(len(known), len(start))], start) {
		return none, err
	}
	return answer.Move(), nil
}

// vary plays a sensible move by each side before a blunder.
func (m *miner) vary(b blunder) (_ blunder, ok bool) {
	for range 2 {
		moves := b.before.LegalMoves()
		m.rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		i := slices.IndexFunc(moves, func(move chess.Move) bool { return move.From != b.move.From && isSensible(b.before, move) })
		if i < 0 {
			return b, false
		}
		b.before, _ = b.before.Play(moves[i])
	}
	return b, b.before.Validate(b.move) == nil
}

// isSensible reports whether a move gives no check, offers no piece, and does not
// walk the king into the middle of a full board.
func isSensible(pos chess.Position, move chess.Move) bool {
	const ending = 16 // pieces
	if rank := move.To.Rank(); pos.PieceAt(move.From).Role == chess.King && rank > 2 && rank < 7 && pieceCount(pos) > ending {
		return false
	}
	after, _ := pos.Play(move)
	return !after.InCheck() && len(after.Threats(move.To)) == 0
}

// worth is what the miner climbs: a theme that was asked for, then length, quiet
// moves and sacrifices. It is not the rating, whose errors a climb would seek out.
func (m *miner) worth(p puzzle.Puzzle) int {
	const perMove, perSequelMove, perQuietMove, perSacrifice = 4, 1, 2, 2
	points := perMove*p.Length() + perSequelMove*(len(p.Sequel)+1)/2
	pos, line := p.Position, p.Line()
	for i := 0; i < len(p.Moves); i += 2 {
		before := pos
		if !isForcing(pos, line[i]) {
			points += perQuietMove
		}
		if pos, _ = pos.Play(line[i]); i+1 < len(line) {
			if pos, _ = pos.Play(line[i+1]); lead(pos) < lead(before)-1 {
				points += perSacrifice
			}
		}
	}
	if p.Moves != nil && m.themes != nil && m.hasTheme(p) {
		points += themeWorth
	}
	return points
}
