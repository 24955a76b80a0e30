package chess

import (
	"fmt"

	"example.com/game/pkg/chess/internal/core"
)

// Reason says why a move is refused.
type Reason uint8

// The reasons, with what each puts in MoveError.Squares.
const (
	OffBoard             Reason = iota // a square does not exist
	NoPiece                            // the origin is empty, or no such piece is left
	NotYourPiece                       // the piece is the opponent's
	OwnPiece                           // the destination holds a piece of the same side
	WrongWay                           // the piece does not move so
	Blocked                            // Squares: the first piece in the way
	NothingToCapture                   // a capture, or a pawn's diagonal step, finds no piece
	KingInCheck                        // Squares: the pieces that would attack the king
	PromotionNeeded                    // the move is legal once it names a promotion
	BadPromotion                       // no pawn reaches the last rank, or it becomes a king or a pawn
	CastlingRightLost                  // the king or that rook has moved, or the rook is gone
	CastlingBlocked                    // Squares: the pieces in the way of king or rook
	CastlingInCheck                    // Squares: the pieces that give check
	CastlingThroughCheck               // Squares: the square attacked, then its attackers
	Unreachable                        // no piece of the kind named can go there
	Ambiguous                          // MoveError.Candidates lists the moves that fit
	GameOver                           // the game has ended
	NoSuchCapture                      // MoveError.Piece is a piece named as taken, and the move cannot take one
)

// String describes the reason in English.
func (r Reason) String() string {
	return nameOf(r,
		"no such square", "no piece there", "the piece is the opponent's",
		"the destination holds a piece of the same side", "the piece does not move so",
		"the way is blocked", "nothing to capture", "the king would be in check",
		"the promotion needs a piece", "no such promotion", "the right to castle is lost",
		"castling is blocked", "no castling out of check", "no castling through or into check",
		"no such piece can go there", "several moves fit", "the game is over", "no such piece to capture")
}

// MoveError reports a move that the rules refuse.
type MoveError struct {
	Reason     Reason
	Move       Move     // From is NoSquare if the text read led to no piece
	Piece      Piece    // the piece asked to move, if known
	Squares    []Square // see Reason
	Candidates []Move   // for Ambiguous
}

func (e *MoveError) Error() string {
	what := e.Move.String()
	if e.Move.From == NoSquare {
		what = fmt.Sprintf("%v to %v", e.Piece.Role, e.Move.To)
	}
	text := fmt.Sprintf("chess: illegal move %s: %v", what, e.Reason)
	if len(e.Squares) > 0 {
		text += fmt.Sprint(" ", e.Squares)
	}
	if len(e.Candidates) > 0 {
		text += fmt.Sprint(" ", e.Candidates)
	}
	return text
}

// explain says why an illegal move is so.
func (p *Position) explain(m Move) *MoveError {
	e := &MoveError{Move: m, Piece: p.PieceAt(m.From)}
	switch target := p.PieceAt(m.To); {
	case m.From|m.To >= NoSquare:
		e.Reason = OffBoard
	case e.Piece.Role == NoRole:
		e.Reason = NoPiece
	case e.Piece.Color != p.Turn():
		e.Reason = NotYourPiece
	case m.From == m.To:
		e.Reason = WrongWay
	case p.triesCastling(m):
		e.Reason, e.Squares = p.explainCastling(m.To > m.From)
	case !movesSo(e.Piece, m):
		e.Reason = WrongWay
	case p.obstacle(m) != NoSquare:
		e.Reason, e.Squares = Blocked, []Square{p.obstacle(m)}
	case target.Role != NoRole && target.Color == p.Turn():
		e.Reason = OwnPiece
	default:
		e.Reason, e.Squares = p.explainArrival(m)
	}
	return e
}

// movesSo reports whether the piece could make the move on some board.
func movesSo(piece Piece, m Move) bool {
	from, to := core.Square(m.From), core.Square(m.To)
	if piece.Role != Pawn {
		return core.Attacks(core.Role(piece.Role), from, 0).Has(to)
	}
	ranks, home := m.To.Rank()-m.From.Rank(), 2
	if piece.Color == Black {
		ranks, home = -ranks, 7
	}
	if m.From.File() == m.To.File() {
		return ranks == 1 || ranks == 2 && m.From.Rank() == home
	}
	return core.PawnAttacks(core.Color(piece.Color), from).Has(to)
}

// obstacle returns the first piece in the way of a move, or NoSquare.
func (p *Position) obstacle(m Move) Square {
	from, to := core.Square(m.From), core.Square(m.To)
	path := core.Between(from, to)
	if p.PieceAt(m.From).Role == Pawn && from.File() == to.File() {
		path |= to.Bit()
	}
	occupied := p.core().Occupied()
	return Square((path & occupied & core.Attacks(core.Queen, from, occupied)).First())
}

// explainArrival explains a move whose way is clear.
func (p *Position) explainArrival(m Move) (Reason, []Square) {
	plain := Move{From: m.From, To: m.To}
	if !p.core().Reach(core.Square(m.From)).Has(core.Square(m.To)) {
		if checkers := p.enPassantCheckers(m); checkers != 0 {
			return KingInCheck, squaresOf(checkers)
		}
		return NothingToCapture, nil
	}
	if checkers := p.core().CheckersAfter(plain.pack()); checkers != 0 {
		return KingInCheck, squaresOf(checkers)
	}
	if m.Promotion == NoRole {
		return PromotionNeeded, nil
	}
	return BadPromotion, nil
}

// enPassantCheckers returns what would attack the king if a pawn's diagonal step
// took the pawn beside it. A position forgets an en passant capture that is
// illegal, so this is how such an attempt still gets its true reason.
func (p *Position) enPassantCheckers(m Move) core.Bitboard {
	c, beside := p.core(), core.MakeSquare(m.To.File(), m.From.Rank()-1)
	them := c.Turn().Other()
	if beside.Rank() != 3+int(them) || c.HalfmoveClock() != 0 || !c.Pieces(them, core.Pawn).Has(beside) {
		return 0
	}
	occupied := c.Occupied() ^ core.Square(m.From).Bit() ^ core.Square(m.To).Bit() ^ beside.Bit()
	return c.AttackersTo(c.King(c.Turn()), occupied) & c.ByColor(them) & occupied
}
