package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

const (
	longestMate = 8 // beyond which a mate is no help to a learner

	clearlyAhead robot.Score = 100
)

// Tactics says how the side to move mates, wins material or saves itself by
// stalemate in a line. The mate, or what wins the most, comes first. It returns
// none if the line does none of these.
func Tactics(pos chess.Position, line robot.Line) []Reason {
	if reasons := mate(pos, line); reasons != nil {
		return reasons
	}
	if reasons := stalemate(pos, line); reasons != nil && len(line.Moves)%2 == 0 {
		return reasons
	}
	reasons, points := winnings(pos, line.Moves, 0)
	if line.Score < clearlyAhead || points < 2 { // only winning back what was lost, or at too high a price
		return slices.DeleteFunc(reasons, func(r Reason) bool { return r.Motif == LosesMaterial })
	}
	return reasons
}

// mate explains a line in which the side to move mates soon.
func mate(pos chess.Position, line robot.Line) []Reason {
	moves, _ := line.Score.Mate()
	if moves <= 0 || moves > longestMate || len(line.Moves) == 0 {
		return nil
	}
	reasons := []Reason{{Motif: AllowsMate, Moves: line.Moves}}
	end := endOf(pos, line.Moves)
	if backRankMate(end) {
		reasons = append(reasons, Reason{Motif: BackRank, Moves: line.Moves})
	}
	if smotheredMate(end) {
		reasons = append(reasons, Reason{Motif: SmotheredMate, Moves: line.Moves})
	}
	if checkmated(end) {
		reasons = append(reasons, matingCombination(pos, line.Moves).reasons()...)
	}
	for i := range reasons {
		reasons[i].Mate = moves
	}
	return reasons
}

// backRankMate reports whether a king is mated along its first rank, with its own
// pieces in its way forward.
func backRankMate(pos chess.Position) bool {
	side := pos.Turn()
	king := pos.King(side)
	onFirstRank := func(s chess.Square) bool { return rankFor(side, s) == 1 }
	if !onFirstRank(king) || !checkmated(pos) || !slices.ContainsFunc(checkers(pos), onFirstRank) {
		return false
	}
	return !slices.ContainsFunc(neighbours(king), func(s chess.Square) bool { return !onFirstRank(s) && !occupies(side, pos, s) })
}

func smotheredMate(pos chess.Position) bool {
	side := pos.Turn()
	return checkmated(pos) && pos.PieceAt(checkers(pos)[0]).Role == chess.Knight &&
		!slices.ContainsFunc(neighbours(pos.King(side)), func(s chess.Square) bool { return !occupies(side, pos, s) })
}

// stalemate explains a line that ends in one.
func stalemate(pos chess.Position, line robot.Line) []Reason {
	if !stalemated(endOf(pos, line.Moves)) {
		return nil
	}
	return []Reason{{Motif: Stalemate, Moves: line.Moves}}
}

// winnings explains a line in which the side to move wins more than it is owed
// for a capture just suffered, and says how much more. A gain that the line later
// gives back whole is none.
func winnings(pos chess.Position, line []chess.Move, owed int) (_ []Reason, points int) {
	points, plies := material.Gain(pos, line)
	if points -= owed; points <= 0 || material.Balance(pos, line) <= owed {
		return nil, 0
	}
	c := winningCombination(pos, line, plies)
	c.owed, c.points = owed, points
	return c.reasons(), points
}
