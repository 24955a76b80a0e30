package main

import (
	"cmp"
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	longestGame  = 160 // half-moves
	fewestPieces = 11  // the search misjudges smaller endings too often

	naturalMoves = 8 // tried in each position
	glanceDepth  = 3 // of the answer to each of them

	noise      robot.Score = 50   // shuffles the natural moves
	perTension robot.Score = 12   // see [tension]
	unnatural  robot.Score = 120  // a move that loses more at first sight is not tried
	behind     robot.Score = -40  // the blunders of a side that is further behind are not tried
	promising  robot.Score = 200  // an answer that may be a puzzle
	lopsided   robot.Score = 400  // beyond this lead, winning material does not turn the game
	decided    robot.Score = 1100 // ends a game
)

// playGame has the robot play itself at first sight, from the opening book on.
func (m *miner) playGame(ctx context.Context) error {
	clear(m.tried)
	next, fewest := m.nextMove, fewestPieces
	if slices.Contains(m.themes, coach.Stalemate) {
		next, fewest = m.nextEndingMove, fewestForStalemate
	}
	bookPlies := 2 + m.rand.IntN(14)
	for game := chess.NewGame(); game.State() == chess.Ongoing && game.Position().Ply() < longestGame && pieceCount(game.Position()) >= fewest; {
		move, inBook := opening.BookMove(game, bookPlies, m.rand)
		if !inBook {
			var err error
			if move, err = next(ctx, game.Position()); err != nil || move == (chess.Move{}) {
				return err
			}
		}
		if err := game.Play(move); err != nil {
			return err
		}
	}
	return nil
}

// nextMove returns the move that the game goes on with, or none if it is decided.
// Only a blunder by the side that leads can leave a single winning move, so only
// that side's moves are tried.
func (m *miner) nextMove(ctx context.Context, pos chess.Position) (none chess.Move, err error) {
	moves, score, err := m.naturalMoves(ctx, pos)
	if err != nil || score > decided {
		return none, err
	}
	if score < behind {
		return moves[0].Move(), nil
	}
	if m.matesOnly {
		return moves[0].Move(), m.tryEveryMove(ctx, pos)
	}
	var safe []chess.Move
	for _, natural := range moves {
		loses, err := m.tryMove(ctx, pos, natural)
		if err != nil {
			return none, err
		}
		if !loses {
			safe = append(safe, natural.Move())
		}
	}
	return append(safe, moves[0].Move())[0], nil
}

// tryMove looks for a puzzle after a natural move, and reports whether the move loses.
func (m *miner) tryMove(ctx context.Context, before chess.Position, natural robot.Line) (loses bool, err error) {
	b := blunder{before, natural.Move()}
	pos, _ := before.Play(b.move)
	if line := mateByChecks(pos, longestMate); line != nil {
		if lead(pos) > 0 {
			return true, nil
		}
		return true, m.dig(ctx, b, line[0])
	}
	if natural.Score > lopsided || natural.Score < behind {
		return false, nil
	}
	answer, err := m.search(ctx, pos, robot.Limits{Depth: glanceDepth})
	if loses = answer.Score >= promising; err != nil || !loses || winsAtOnce(pos, answer.Moves) {
		return loses, err
	}
	return true, m.dig(ctx, b, answer.Move())
}

// tryEveryMove looks for the mates that are wanted, which natural moves alone would
// seldom allow.
func (m *miner) tryEveryMove(ctx context.Context, before chess.Position) error {
	if lead(before) < m.leastDeficit() {
		return nil
	}
	for _, move := range before.LegalMoves() {
		pos, _ := before.Play(move)
		line := mateByChecks(pos, longestMate)
		if line == nil || !m.wants(puzzle.Puzzle{Position: pos, Moves: line}) {
			continue
		}
		if err := m.dig(ctx, blunder{before, move}, line[0]); err != nil {
			return err
		}
	}
	return nil
}

// leastDeficit is the material that a side which mates must be behind, in pawns.
// With less it can mostly win in a second way, which only a rare theme is worth checking.
func (m *miner) leastDeficit() int {
	if m.themes != nil {
		return 0
	}
	return 2
}

// naturalMoves returns the moves that look good one move ahead, and the score of the
// best. Those that give the side that is behind more to play for tend to come first.
func (m *miner) naturalMoves(ctx context.Context, pos chess.Position) ([]robot.Line, robot.Score, error) {
	sight, err := m.robot.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Depth: 1, Lines: naturalMoves})
	attacker := pos.Turn().Other()
	if sight.Score < behind {
		attacker = pos.Turn()
	}
	lines := slices.DeleteFunc(append([]robot.Line{sight.Line}, sight.Alternatives...), func(l robot.Line) bool { return l.Score < sight.Score-unnatural })
	appeal := map[chess.Move]robot.Score{}
	for _, line := range lines {
		after, _ := pos.Play(line.Move())
		appeal[line.Move()] = line.Score + robot.Score(m.rand.IntN(int(noise))) + perTension*robot.Score(tension(after, attacker))
	}
	slices.SortStableFunc(lines, func(a, b robot.Line) int { return cmp.Compare(appeal[b.Move()], appeal[a.Move()]) })
	return lines, sight.Score, err
}

// tension counts the captures of a side, and twice its checks.
func tension(pos chess.Position, side chess.Color) (count int) {
	if pos.Turn() != side {
		var err error
		if pos, err = pos.Pass(); err != nil {
			return 0
		}
	}
	for _, m := range pos.AppendLegalMoves(make([]chess.Move, 0, 64)) {
		if after, _ := pos.Play(m); after.InCheck() {
			count += 2
		} else if pos.PieceAt(m.To).Role != chess.NoRole {
			count++
		}
	}
	return count
}
