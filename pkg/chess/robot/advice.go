package robot

import (
	"context"
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot/internal/search"
	"example.com/game/pkg/internal/codec"
)

// Advice is the best move, with a reason that a beginner can see on the board.
type Advice struct {
	Line
	Reason Reason
	Piece  chess.Role // the one that the reason speaks of, if any
}

// String returns the move, its reason and its score: "e2e4 takes the centre (+0.30)".
func (a Advice) String() string { return fmt.Sprintf("%v %v (%v)", a.Move(), a.Reason, a.Score) }

// A Reason is the plainest thing that a move achieves. It is a number in JSON.
type Reason uint8

// The reasons. When several hold, the last one listed is given.
const (
	Improves     Reason = iota // the place of Piece
	AdvancesPawn               // with no plainer aim
	TakesCentre                // with a pawn
	Develops                   // Piece
	GivesCheck
	Castles
	SavesPiece // Piece was about to be lost
	EscapesCheck
	Sacrifices   // Piece, for more than it is worth
	Trades       // takes Piece, and will be taken back or is taking back
	WinsMaterial // takes Piece for less; with no Piece, the gain comes later in the line
	Promotes     // to Piece
	StopsMate    // that the opponent was threatening
	DelaysMate   // which can no longer be avoided
	OnlyMove
	Mates // at once or by force: see Score.Mate
)

var reasons = codec.Enum[Reason]{Kind: "Reason", Names: []string{
	"improves a piece", "advances a pawn", "takes the centre", "develops a piece", "gives check", "castles",
	"saves a piece", "escapes check", "sacrifices a piece", "trades", "wins material", "promotes",
	"stops a mate", "delays mate", "only move", "mates",
}}

// String describes the reason in English.
func (r Reason) String() string { return reasons.Name(r) }

// UnmarshalJSON refuses a number that is no reason.
func (r *Reason) UnmarshalJSON(data []byte) error { return reasons.UnmarshalNumber(data, r) }

const (
	adviceNodes = 300_000
	threatDepth = 4

	clearlyAhead Score = 100
)

// Advise finds the best move at full strength, whatever the robot's level. It
// is bounded by work, and takes a fraction of a second.
func (r *Robot) Advise(ctx context.Context, game *chess.Game) (Advice, error) {
	if game == nil {
		game = chess.NewGame()
	}
	limits := Limits{Nodes: adviceNodes}
	request := requestFor(game, limits)
	request.Solo, request.Decide, request.Thorough = true, true, true
	best, err := r.search(ctx, request, limits)
	if err != nil {
		return Advice{}, err
	}
	pos := &request.Position
	advice := Advice{Line: r.extend(ctx, game.Positions(), best.Line)}
	switch moves, mate := best.Score.Mate(); {
	case mate && moves > 0:
		advice.Reason = Mates
	case pos.CountMoves() == 1:
		advice.Reason = OnlyMove
	case mate:
		advice.Reason = DelaysMate
	case r.facesMate(ctx, *pos):
		advice.Reason = StopsMate
	default:
		advice.Reason, advice.Piece = explain(game, advice.Line)
	}
	return advice, ctx.Err()
}

// facesMate reports whether the side to move would soon be mated if it passed.
func (r *Robot) facesMate(ctx context.Context, pos core.Position) bool {
	if pos.Checkers() != 0 {
		return false
	}
	pos.PlayNull()
	threat, err := r.search(ctx, search.Request{Position: pos, Depth: threatDepth, Nodes: adviceNodes, Solo: true}, Limits{})
	moves, _ := threat.Score.Mate()
	return err == nil && moves > 0 && moves <= 2
}

// explain says what a line does to the material, or else to the position.
func explain(game *chess.Game, line Line) (Reason, chess.Role) {
	pos, m := game.Position(), line.Move()
	victim, exchange := pos.Captured(m).Role, material.Exchange(pos, m)
	gain, _ := material.Gain(pos, line.Moves)
	owed := justLost(game, m.To)
	switch {
	case m.Promotion != chess.NoRole:
		return Promotes, m.Promotion
	case exchange > owed && gain > owed:
		return WinsMaterial, victim
	case gain >= owed+2 && line.Score >= clearlyAhead:
		return WinsMaterial, chess.NoRole
	case exchange < 0:
		return Sacrifices, pos.PieceAt(m.From).Role
	case victim != chess.NoRole:
		return Trades, victim
	case pos.InCheck():
		return EscapesCheck, chess.NoRole
	}
	return explainQuiet(pos, m)
}

// justLost returns what the last move took, if it went to a square.
func justLost(game *chess.Game, s chess.Square) int {
	moves := game.Moves()
	last := len(moves) - 1
	if last < 0 || moves[last].To != s {
		return 0
	}
	return material.Taken(game.Positions()[last], moves[last])
}

// inOpening counts the pieces too, since an ending that was set up starts at move 1.
func inOpening(pos chess.Position) bool {
	return pos.Ply() < 40 && (*core.Position)(&pos).Occupied().Count() >= 20
}

func explainQuiet(pos chess.Position, m chess.Move) (Reason, chess.Role) {
	mover, opening := pos.PieceAt(m.From).Role, inOpening(pos)
	passed, _ := pos.Pass()
	played, _ := pos.Play(m)
	threat, before := material.Prey(passed)
	_, after := material.Prey(played)
	switch atRisk := passed.Captured(threat).Role; {
	case before > 0 && after == 0 && atRisk != chess.NoRole:
		return SavesPiece, atRisk
	case pos.IsCastling(m):
		return Castles, chess.NoRole
	case played.InCheck():
		return GivesCheck, chess.NoRole
	case (mover == chess.Knight || mover == chess.Bishop) && m.From.Rank() == 1+7*int(pos.Turn()) && opening:
		return Develops, mover
	case mover == chess.Pawn && slices.Contains([]chess.Square{chess.D4, chess.E4, chess.D5, chess.E5}, m.To) && opening:
		return TakesCentre, chess.NoRole
	case mover == chess.Pawn:
		return AdvancesPawn, chess.NoRole
	}
	return Improves, mover
}
