package drill

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/tablebase"
)

// A Zone is a piece, and two opposite corners of the rectangle where it may stand.
type Zone struct {
	Piece    chess.Piece
	From, To chess.Square
}

// A Pattern describes a family of positions that teach the same thing. Beyond the
// tables nothing can be checked, so every placement of its zones must suit the goal.
type Pattern struct {
	Zones []Zone
	Turn  chess.Color // the learner's side
	Goal  Goal        // any but Resist

	// Each condition is ignored if it is zero.
	MinMate, MaxMate int          // the moves that a win takes
	MaxGood          int          // the most moves that may keep the result
	Idea             endgame.Term // of the hint
	Trap             endgame.Term // of at least one mistake
}

// ErrNoPosition means that a pattern's conditions are met too rarely, or never.
var ErrNoPosition = errors.New("drill: no position fits the pattern")

// attempts bounds the placements that are tried for one position.
const attempts = 50_000

// Position draws a position of the pattern, mirrored one time in two. The learner
// has nothing to take for free.
func (p Pattern) Position(ctx context.Context, tables *tablebase.Tablebase, random *rand.Rand) (chess.Position, error) {
	for range attempts {
		pos, ok := p.place(random)
		if !ok {
			continue
		}
		if fits, err := p.fits(ctx, tables, pos); fits || err != nil {
			return pos, err
		}
	}
	return chess.Position{}, ErrNoPosition
}

func (p Pattern) place(random *rand.Rand) (_ chess.Position, ok bool) {
	within := func(a, b int) int { return min(a, b) + random.IntN(max(a, b)-min(a, b)+1) }
	board, mirror := chess.Board{}.WithSideToMove(p.Turn), 7*random.IntN(2)
	for _, z := range p.Zones {
		s := chess.SquareAt(within(z.From.File(), z.To.File())^mirror, within(z.From.Rank(), z.To.Rank()))
		if board.At(s).Role != chess.NoRole {
			return chess.Position{}, false
		}
		board = board.With(s, z.Piece)
	}
	pos, err := board.Position()
	return pos, err == nil && pos.Turn() == p.Turn && !isOver(pos) &&
		!slices.ContainsFunc(pos.LegalMoves(), func(m chess.Move) bool { return isFreeCapture(pos, m) || pos.IsCastling(m) })
}

func (p Pattern) fits(ctx context.Context, tables *tablebase.Tablebase, pos chess.Position) (bool, error) {
	if !tablebase.Covers(pos) {
		return true, nil
	}
	choices, err := tables.Moves(ctx, pos)
	if err != nil {
		return false, err
	}
	best, wanted := choices[0], tablebase.Win
	if p.Goal == Hold {
		wanted = tablebase.Draw
	}
	mistakes := slices.DeleteFunc(slices.Clone(choices), func(c tablebase.Choice) bool { return c.Outcome == wanted })
	if best.Outcome != wanted || best.MateIn() < p.MinMate || p.MaxMate > 0 && best.MateIn() > p.MaxMate ||
		p.MaxGood > 0 && len(choices)-len(mistakes) > p.MaxGood {
		return false, nil
	}
	if p.Idea != endgame.NoTerm {
		if _, r, err := hintByTables(ctx, tables, pos); err != nil || r.Term != p.Idea {
			return false, err
		}
	}
	for i := 0; p.Trap != endgame.NoTerm && i < len(mistakes); i++ {
		if r, err := endgame.Mistake(ctx, tables, pos, mistakes[i].Move); err != nil || r.Term == p.Trap {
			return err == nil, err
		}
	}
	return p.Trap == endgame.NoTerm, nil
}
