package chess

import (
	"fmt"

	"example.com/game/pkg/chess/internal/core"
)

// Flaw says why a position is refused.
type Flaw uint8

// The flaws, with the fields of PositionError that each sets.
const (
	BadSyntax       Flaw = iota // Text: where the text stops making sense
	BadRankCount                // Count: the ranks found instead of 8
	BadRankLength               // Rank; Count: the squares found instead of 8
	BadPiece                    // Rank, Text
	BadTurn                     // Text
	BadCastling                 // Text
	BadEnPassant                // Text
	BadCounter                  // Text: not a number from 0 to MaxCounter
	Variant                     // Text: its name, such as "Crazyhouse"
	KingCount                   // Color; Count and Squares: its kings
	PawnOnEdge                  // Squares: pawns on the first or last rank
	TooManyPieces               // Color: it has more than promotions can give
	OpponentInCheck             // Color: in check and not to move; Squares: the checkers
	ImpossibleCheck             // Color: in check; Squares: checkers that no one move gives
)

// MaxCounter is the largest move number or counter that a position is read with.
const MaxCounter = 1_000_000

// String describes the flaw in English.
func (f Flaw) String() string {
	return nameOf(f,
		"unexpected text", "not 8 ranks", "not 8 squares", "unknown piece", "the side to move is not w or b",
		"castling rights are not among KQkq, the rooks' files or -", "the en passant field is not a square or -",
		"a counter is not a number from 0 to 1000000", "unsupported variant", "not exactly one king",
		"pawn on the first or last rank", "more pieces than promotions can give",
		"the side that is not to move is in check", "no move gives this check")
}

// PositionError reports a FEN, a list or a board that is not a legal position.
type PositionError struct {
	Flaw    Flaw
	Text    string
	Rank    int // as written, from 1 to 8; 0 if the flaw is not in one rank
	Count   int
	Color   Color
	Squares []Square
}

func (e *PositionError) Error() string {
	text := "chess: invalid position: "
	if e.Rank != 0 {
		text += fmt.Sprintf("rank %d: ", e.Rank)
	}
	text += e.Flaw.String()
	switch e.Flaw {
	case BadRankCount, BadRankLength:
		return fmt.Sprintf("%s but %d", text, e.Count)
	case KingCount, TooManyPieces:
		if text += " for " + nameOf(e.Color, "White", "Black"); len(e.Squares) == 0 {
			return text
		}
		fallthrough
	case PawnOnEdge, OpponentInCheck, ImpossibleCheck:
		return fmt.Sprint(text, " ", e.Squares)
	}
	return fmt.Sprintf("%s: %q", text, e.Text)
}

func flawIn(flaw Flaw, text string) error { return &PositionError{Flaw: flaw, Text: excerpt(text)} }

// build is the one gate through which positions are made.
func build(setup *core.Setup) (Position, error) {
	p := setup.Position()
	for _, c := range [...]core.Color{core.White, core.Black} {
		if err := checkMaterial(&p, c); err != nil {
			return Position{}, err
		}
	}
	if err := checkChecks(&p); err != nil {
		return Position{}, err
	}
	return Position(p), nil
}

func checkMaterial(p *core.Position, c core.Color) error {
	if kings := p.Pieces(c, core.King).Count(); kings != 1 {
		return &PositionError{Flaw: KingCount, Color: Color(c), Count: kings, Squares: squaresOf(p.Pieces(c, core.King))}
	}
	pawns, bishops := p.Pieces(c, core.Pawn), p.Pieces(c, core.Bishop)
	if stray := pawns & (core.Rank1 | core.Rank8); stray != 0 {
		return &PositionError{Flaw: PawnOnEdge, Color: Color(c), Squares: squaresOf(stray)}
	}
	beyond := func(set core.Bitboard, atStart int) int { return max(0, set.Count()-atStart) }
	promoted := beyond(p.Pieces(c, core.Queen), 1) + beyond(p.Pieces(c, core.Rook), 2) +
		beyond(p.Pieces(c, core.Knight), 2) +
		beyond(bishops&core.DarkSquares, 1) + beyond(bishops&^core.DarkSquares, 1)
	if pawns.Count()+promoted > 8 {
		return &PositionError{Flaw: TooManyPieces, Color: Color(c)}
	}
	return nil
}

func checkChecks(p *core.Position) error {
	us, them := p.Turn(), p.Turn().Other()
	if checkers := p.AttackersTo(p.King(them), p.Occupied()) & p.ByColor(us); checkers != 0 {
		return &PositionError{Flaw: OpponentInCheck, Color: Color(them), Squares: squaresOf(checkers)}
	}
	checkers := p.Checkers()
	if !checkers.Several() {
		return nil
	}
	// One of two checks is discovered: it comes from a slider, on another line.
	first, second := checkers.First(), (checkers & (checkers - 1)).First()
	leapers := p.ByRole(core.Pawn) | p.ByRole(core.Knight)
	if checkers.Count() > 2 || checkers&^leapers == 0 || core.Line(first, second).Has(p.King(us)) {
		return &PositionError{Flaw: ImpossibleCheck, Color: Color(us), Squares: squaresOf(checkers)}
	}
	return nil
}
