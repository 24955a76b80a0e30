package robot

import (
	"context"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
)

// Advice is the best move, with a reason that a beginner can see on the board.
type Advice struct {
	Line
	Reason Reason
	Piece  chess.Role // the one that the reason speaks of, if any
}

// A Reason is the plainest thing that a move achieves.
type Reason uint8

// The reasons. When several hold, the last one listed is given.
const (
	Improves     Reason = iota // the place of Piece
	AdvancesPawn               // towards promotion
	TakesCentre                // with a pawn
	Develops                   // Piece
	GivesCheck
	Castles
	SavesPiece // Piece was about to be lost
	EscapesCheck
	Sacrifices   // Piece, for more than it is worth
	Trades       // takes Piece, and will be taken back
	WinsMaterial // takes Piece for less; with no Piece, the gain comes later in the line
	Promotes     // to Piece
	StopsMate    // that the opponent was threatening
	DelaysMate   // which can no longer be avoided
	OnlyMove
	Mates // at once or by force: see Score.Mate
)

// String describes the reason in English.
func (r Reason) String() string {
	names := [...]string{
		"improves a piece", "advances a pawn", "takes the centre", "develops a piece", "gives check", "castles",
		"saves a piece", "escapes check", "sacrifices a piece", "trades", "wins material", "promotes",
		"stops a mate", "delays mate", "only move", "mates",
	}
	if int(r) >= len(names) {
		return fmt.Sprintf("Reason(%d)", r)
	}
	return names[r]
}

const (
	adviceNodes = 300_000
	threatDepth = 4
)

// Advise finds the best move at full strength, whatever the robot's level. It
// is bounded by work, and takes a fraction of a second.
func (r *Robot) Advise(ctx context.Context, game *chess.Game) (Advice, error) {
	limits := Limits{Nodes: adviceNodes}
	request := requestFor(game, limits)
	request.Solo, request.Decide, request.Thorough = true, true, true
	best, err := r.search(ctx, request, limits)
	if err != nil {
		return Advice{}, err
	}
	pos := &request.Position
	advice := Advice{Line: best.Line}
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
		reason, role := explain(pos, best.Line)
		advice.Reason, advice.Piece = reason, chess.Role(role)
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
func explain(pos *core.Position, line Line) (Reason, core.Role) {
	m := pack(chess.Position(*pos), line.Move())
	mover, victim := pos.PieceAt(m.From()).Role(), pos.Captured(m)
	switch {
	case m.Promotion() != core.NoRole:
		return Promotes, m.Promotion()
	case victim != core.NoRole && search.Gains(pos, m, 1):
		return WinsMaterial, victim
	case materialGain(*pos, line.Moves) >= 2:
		return WinsMaterial, core.NoRole
	case victim != core.NoRole && search.Gains(pos, m, 0):
		return Trades, victim
	case victim != core.NoRole:
		return Sacrifices, mover
	case pos.Checkers() != 0:
		return EscapesCheck, core.NoRole
	}
	return explainQuiet(pos, m)
}

func explainQuiet(pos *core.Position, m core.Move) (Reason, core.Role) {
	const centre core.Bitboard = 0x0000001818000000
	mover, homeRank := pos.PieceAt(m.From()).Role(), 7*int(pos.Turn())
	passed, played := *pos, *pos
	passed.PlayNull()
	played.Play(m)
	switch atRisk := biggestPrey(&passed); {
	case atRisk != core.NoRole && biggestPrey(&played) == core.NoRole:
		return SavesPiece, atRisk
	case pos.IsCastling(m):
		return Castles, core.NoRole
	case played.Checkers() != 0:
		return GivesCheck, core.NoRole
	case (mover == core.Knight || mover == core.Bishop) && m.From().Rank() == homeRank && pos.Ply() < 40:
		return Develops, mover
	case mover == core.Pawn && centre.Has(m.To()) && pos.Ply() < 40:
		return TakesCentre, core.NoRole
	case mover == core.Pawn && pos.Occupied().Count() <= 16:
		return AdvancesPawn, core.NoRole
	}
	return Improves, mover
}

// biggestPrey returns the best piece that the side to move can take with profit.
func biggestPrey(pos *core.Position) core.Role {
	var list core.MoveList
	pos.Generate(&list, core.Noisy)
	prey := core.NoRole
	for _, m := range list.Slice() {
		if search.Gains(pos, m, 1) {
			prey = max(prey, pos.Captured(m))
		}
	}
	return prey
}

// materialGain returns how many pawns' worth the mover has won, for good, within
// the first three moves of a line.
func materialGain(pos core.Position, line []chess.Move) int {
	points := [...]int{core.Pawn: 1, core.Knight: 3, core.Bishop: 3, core.Rook: 5, core.Queen: 9}
	gain, sign := 0, 1
	for i, move := range line {
		m := pack(chess.Position(pos), move)
		if i >= 6 && sign > 0 && pos.Captured(m) == core.NoRole {
			break
		}
		gain += sign * points[pos.Captured(m)]
		pos.Play(m)
		sign = -sign
	}
	if sign < 0 { // the line ends before the opponent's answer
		gain -= points[biggestPrey(&pos)]
	}
	return gain
}
