package guardian

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

// The half-moves searched in full to find a threat, before the captures that end it.
const (
	atOnce = 1
	// soon is time for a fork, a move away and the capture.
	soon = 3
	// later is time for that and for a check or a trade that only delays it.
	later = 5
)

// longestThreat is the most half-moves, from the move on, that a beginner is asked to follow.
const longestThreat = 7

// A threat is a way for the opponent to win a piece after a move.
type threat struct {
	points, plies int
	line          []chess.Move // from the move on
	forced        bool         // no defence keeps the material
}

// threatsAfter returns how the first move of the robot's line loses a piece, the plainest way first.
func threatsAfter(pos chess.Position, played robot.Line) (threats []threat) {
	for _, plies := range [...]int{atOnce, soon, later} {
		points, line := forcedLoss(pos, played.Move(), plies)
		threats = append(threats, threat{points: points, plies: plies, line: line, forced: true})
	}
	points, line := expectedLoss(pos, played)
	threats = append(threats, threat{points: points, plies: soon, line: line})
	return slices.DeleteFunc(threats, func(t threat) bool {
		return t.points < piece || t.points == checkmate || len(t.line) > longestThreat || !costsAPiece(pos, t.line)
	})
}

// expectedLoss returns what the first move of a line soon loses for good, and the line that far.
func expectedLoss(pos chess.Position, l robot.Line) (points int, line []chess.Move) {
	won, plies := material.Gain(board.After(pos, l.Move()), l.Moves[1:])
	return won - material.Taken(pos, l.Move()), l.Moves[: plies+1 : plies+1]
}

// direct reports whether the reply simply takes the piece.
func (t threat) direct(pos chess.Position) bool {
	return t.plies == atOnce && board.After(pos, t.line[0]).Captured(t.line[1]).Role > chess.Pawn
}

// parriedBy reports whether a verdict's best move keeps the piece, loses a piece less,
// or escapes the mate that follows the capture. It returns that move with what it loses.
func (t threat) parriedBy(v robot.Verdict) (line []chess.Move, ok bool) {
	points, line := forcedLoss(v.Position, v.Best.Move(), max(t.plies, soon))
	if points == checkmate { // only the material is compared
		points, line = forcedLoss(v.Position, v.Best.Move(), atOnce)
	}
	return line, t.points-points >= piece || t.plies == atOnce && isMated(v.Played.Score) && !isMated(v.Best.Score)
}

func isMated(score robot.Score) bool {
	moves, _ := score.Mate()
	return moves < 0
}

// borneOut reports whether the robot, given the threat's first move as a reply,
// finds a real loss and not a sacrifice.
func (t threat) borneOut(pos chess.Position, reply robot.Line, best robot.Score) bool {
	drop, lead := best+reply.Score, max(best, -best)
	spread := lead / 10 // scores drift apart as the game gets decided
	won, _ := material.Gain(board.After(pos, t.line[0]), reply.Moves)
	switch moves, mate := reply.Score.Mate(); {
	case mate:
		return moves > 0 && (t.plies == atOnce || best > -2*decided)
	case !t.forced:
		return drop >= 5*costly/2+spread
	case won <= material.Taken(pos, t.line[0]): // the robot wins it all back, so it must be at a price
		return drop >= 2*costly+spread
	case !t.direct(pos):
		return drop >= costly+spread
	case lead >= decided:
		return drop > -costly
	}
	return drop >= 3*costly/2
}
