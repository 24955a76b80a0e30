package coach

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/mate"
	"example.com/game/pkg/chess/robot"
)

// A Threat is what the opponent would do if it could move again. Its motif is
// [AllowsMate], [Hangs], [Promotion] or a tactic such as [Fork], and its moves are
// the opponent's. A check is [Hangs], of the king.
type Threat struct {
	Reason
	// For Hangs: the piece at stake, and those that can take it with profit. It has no Moves.
	Square    chess.Square
	Attackers []chess.Square

	points int
}

const (
	threatMate   = 3      // moves
	captureNodes = 4000   // to see whether a piece is poisoned
	tacticNodes  = 30_000 // to find a combination
)

// Threats lists what the side to move must fear, the worst first. A piece that
// cannot be taken with profit is not threatened.
//
// It searches for a few hundredths of a second, and fails only if ctx is done. In
// check, or on a board that lacks a king, it only counts attackers and defenders.
func Threats(ctx context.Context, board chess.Sandbox) ([]Threat, error) {
	var threats []Threat
	pos, whole := board.Position()
	if passed, err := pos.Pass(); whole && err == nil {
		finder := new(robot.Robot)
		threats = mateThreat(ctx, passed)
		for _, t := range captureThreats(ctx, finder, passed) {
			if len(threats) == 0 || threats[0].Mate == 0 || threats[0].Moves[0].To != t.Square { // or it is that mate
				threats = append(threats, t)
			}
		}
		threats = append(threats, tacticThreat(ctx, finder, passed, threats)...)
	} else {
		threats = attacked(board)
	}
	slices.SortStableFunc(threats, func(a, b Threat) int { return b.points - a.points })
	return threats, ctx.Err()
}

func mateThreat(ctx context.Context, passed chess.Position) []Threat {
	line, _ := mate.Find(ctx, passed, threatMate) // the caller reports ctx's error
	if line == nil {
		return nil
	}
	reason := Reason{Motif: AllowsMate, Moves: line, Mate: (len(line) + 1) / 2}
	return []Threat{{Reason: reason, Square: chess.NoSquare, points: material.Points(chess.King)}}
}

// captureThreats finds the captures and promotions that win material and keep it.
func captureThreats(ctx context.Context, finder *robot.Robot, passed chess.Position) (threats []Threat) {
	for _, m := range passed.LegalMoves() {
		if material.Taken(passed, m) == 0 || m.Promotion != chess.NoRole && m.Promotion != chess.Queen {
			continue
		}
		points := material.Exchange(passed, m)
		if points <= 0 || poisoned(ctx, finder, passed, m) {
			continue
		}
		victim, s := passed.Captured(m), m.To
		if victim.Role == chess.NoRole {
			threats = append(threats, Threat{Reason{Motif: Promotion, Moves: []chess.Move{m}, Targets: pieces(passed, m.From)}, chess.NoSquare, nil, points})
			continue
		}
		if i := slices.IndexFunc(threats, func(t Threat) bool { return t.Square == s }); i >= 0 {
			threats[i].Attackers, threats[i].points = append(threats[i].Attackers, m.From), max(threats[i].points, points)
		} else {
			threats = append(threats, Threat{Reason{Motif: Hangs, Targets: []chess.Piece{victim}}, s, []chess.Square{m.From}, points})
		}
	}
	return threats
}

// poisoned reports whether a capture is punished at once: by a mate or by a greater
// loss, and only because it was played.
func poisoned(ctx context.Context, finder *robot.Robot, pos chess.Position, capture chess.Move) bool {
	line := search(ctx, finder, pos, captureNodes, capture)
	moves, _ := line.Score.Mate()
	if moves > 0 || moves == 0 && material.Balance(pos, line.Moves) >= 0 {
		return false
	}
	others := slices.DeleteFunc(pos.LegalMoves(), func(m chess.Move) bool { return m == capture })
	return len(others) > 0 && search(ctx, finder, pos, captureNodes, others...).Score > line.Score+clearlyAhead
}

// tacticThreat finds a combination that wins a piece that is not yet known to be threatened.
func tacticThreat(ctx context.Context, finder *robot.Robot, passed chess.Position, known []Threat) []Threat {
	moves := slices.DeleteFunc(passed.LegalMoves(), func(m chess.Move) bool {
		return material.Taken(passed, m) > 0 && material.Exchange(passed, m) > 0
	})
	if len(moves) == 0 || len(known) > 0 && known[0].Motif == AllowsMate {
		return nil
	}
	c := winningCombination(newLedger(passed, search(ctx, finder, passed, tacticNodes, moves...).Moves), soon)
	reasons, points := c.reasons(), c.points
	if points < 2 || len(reasons) == 0 || reasons[0].Motif == LosesMaterial || len(reasons[0].Moves) > 5 ||
		slices.ContainsFunc(known, func(t Threat) bool { return t.points >= points }) {
		return nil
	}
	return []Threat{{Reason: reasons[0], Square: chess.NoSquare, points: points}}
}

func search(ctx context.Context, finder *robot.Robot, pos chess.Position, nodes int64, moves ...chess.Move) robot.Line {
	found, _ := finder.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Nodes: nodes, Moves: moves}) // as in mateThreat
	return found.Line
}

// attacked finds the pieces that have no defender, or are attacked by a lesser one.
func attacked(board chess.Sandbox) (threats []Threat) {
	for s := range chess.NoSquare {
		piece := board.PieceAt(s)
		if piece.Role == chess.NoRole || piece.Color != board.Turn() {
			continue
		}
		threat := Threat{Reason: Reason{Motif: Hangs, Targets: []chess.Piece{piece}}, Square: s}
		for _, from := range board.Threats(s) {
			points := material.Points(piece.Role)
			if piece.Role != chess.King && len(board.Attackers(s, piece.Color)) > 0 {
				points -= material.Points(board.PieceAt(from).Role)
			}
			if points > 0 {
				threat.Attackers, threat.points = append(threat.Attackers, from), max(threat.points, points)
			}
		}
		if threat.points > 0 {
			threats = append(threats, threat)
		}
	}
	return threats
}
