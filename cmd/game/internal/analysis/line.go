// Package analysis puts in words what the chess robot thinks of a position or a
// game, for both the console and the command line. Scores are shown from White's side.
package analysis

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// shownPlies is how much of a line is worth reading: its end is mostly guesswork.
const shownPlies = 6

// ForWhite turns the score of the side to move into White's.
func ForWhite(pos chess.Position, score robot.Score) robot.Score {
	if pos.Turn() == chess.Black {
		return -score
	}
	return score
}

// Numbered writes legal moves as in a book: "12... Cf6 13. e5".
func Numbered(pos chess.Position, moves []chess.Move, notation chess.Notation) string {
	var words []string
	for i, m := range moves {
		if number := strconv.Itoa(pos.FullmoveNumber()); pos.Turn() == chess.White {
			words = append(words, number+".")
		} else if i == 0 {
			words = append(words, number+"...")
		}
		words = append(words, pos.SAN(m, notation))
		if m == (chess.Move{}) {
			pos, _ = pos.Pass()
		} else {
			pos, _ = pos.Play(m)
		}
	}
	return strings.Join(words, " ")
}

func head(line robot.Line, plies int) []chess.Move { return line.Moves[:min(len(line.Moves), plies)] }

// Lines describes the analysis of a position.
func Lines(pos chess.Position, found robot.Result, notation chess.Notation) []text.Message {
	switch {
	case len(found.Moves) == 0 && pos.InCheck():
		return []text.Message{text.RobotCheckmated}
	case len(found.Moves) == 0:
		return []text.Message{text.RobotStalemated}
	}
	report := []text.Message{text.RobotBestMove.With(pos.SAN(found.Move(), notation), found.Move())}
	for _, line := range append([]robot.Line{found.Line}, found.Alternatives...) {
		score := ForWhite(pos, line.Score).String()
		report = append(report, text.Literal(strings.Repeat(" ", max(0, 7-len(score)))+score+"  "+Numbered(pos, head(line, 2*shownPlies), notation)))
	}
	return append(report, text.RobotSearched.With(found.Depth, found.Nodes))
}

// Advice gives the move and its reason, then the line that the robot expects.
func Advice(pos chess.Position, advice robot.Advice, notation chess.Notation) text.Message {
	m := advice.Move()
	return text.Join("\n",
		text.RobotAdvice.With(pos.SAN(m, notation), m, reason(advice)),
		text.RobotLine.With(Numbered(pos, head(advice.Line, shownPlies), notation), ForWhite(pos, advice.Score)))
}

func reason(advice robot.Advice) text.Message {
	if advice.Reason == robot.Mates {
		moves, _ := advice.Score.Mate()
		return text.RobotMates.With(moves)
	}
	if advice.Piece != chess.NoRole {
		piece := text.ChessThe(advice.Piece)
		switch advice.Reason {
		case robot.Improves:
			return text.RobotImproves.With(piece)
		case robot.Develops:
			return text.RobotDevelops.With(piece)
		case robot.SavesPiece:
			return text.RobotSavesPiece.With(piece)
		case robot.Sacrifices:
			return text.RobotSacrifices.With(piece)
		case robot.Trades:
			return text.RobotTrades.With(piece)
		case robot.WinsMaterial:
			return text.RobotWinsPiece.With(piece)
		}
	}
	return map[robot.Reason]text.Message{
		robot.AdvancesPawn: text.RobotAdvancesPawn, robot.TakesCentre: text.RobotTakesCentre,
		robot.GivesCheck: text.RobotGivesCheck, robot.Castles: text.RobotCastles,
		robot.EscapesCheck: text.RobotEscapesCheck, robot.WinsMaterial: text.RobotWinsMaterial,
		robot.Promotes: text.RobotPromotes, robot.StopsMate: text.RobotStopsMate,
		robot.DelaysMate: text.RobotDelaysMate, robot.OnlyMove: text.RobotOnlyMove,
	}[advice.Reason]
}
