package chess

import "example.com/game/pkg/chess/internal/core"

// Sandbox is a position to practise on, in which either king may be missing. A
// side with no king is never in check. With both kings it follows the same rules
// as a [Position], whose methods it shares. It is an immutable value.
type Sandbox struct{ p Position }

// Sandbox returns the position as a sandbox.
func (p Position) Sandbox() Sandbox { return Sandbox{p} }

// Sandbox returns the sandbox that the board stands for, or a [*PositionError].
// Castling is allowed if there are two kings, where king and rook stand on their
// home squares.
func (b Board) Sandbox() (Sandbox, error) {
	setup, err := b.setup()
	if err != nil {
		return Sandbox{}, err
	}
	c := setup.Position()
	if c.King(core.White) != core.NoSquare && c.King(core.Black) != core.NoSquare {
		p, err := build(&setup)
		return Sandbox{p}, err
	}
	for side := range core.Black + 1 {
		if kings := c.Pieces(side, core.King); kings.Several() {
			return Sandbox{}, &PositionError{Flaw: KingCount, Color: Color(side), Count: kings.Count(), Squares: squaresOf(kings)}
		}
		if stray := c.Pieces(side, core.Pawn) & (core.Rank1 | core.Rank8); stray != 0 {
			return Sandbox{}, &PositionError{Flaw: PawnOnEdge, Color: Color(side), Squares: squaresOf(stray)}
		}
	}
	setup.Castling = 0
	s := newSandbox(Position(setup.Position()))
	waiting := s.Turn().Other()
	if checkers := s.Attackers(s.King(waiting), s.Turn()); checkers != nil {
		return Sandbox{}, &PositionError{Flaw: OpponentInCheck, Color: waiting, Squares: checkers}
	}
	return s, nil
}

func newSandbox(p Position) Sandbox {
	p.core().AllowMissingKing()
	return Sandbox{p}
}

// Position returns the sandbox as a position, if it has both kings.
func (s Sandbox) Position() (_ Position, ok bool) {
	if s.King(White) == NoSquare || s.King(Black) == NoSquare {
		return Position{}, false
	}
	return s.p, true
}

// Board returns the placement and the turn.
func (s Sandbox) Board() Board { return s.p.Board() }

// Turn returns the side to move.
func (s Sandbox) Turn() Color { return s.p.Turn() }

// PieceAt returns what stands on a square: the zero Piece if nothing does.
func (s Sandbox) PieceAt(square Square) Piece { return s.p.PieceAt(square) }

// King returns the square of a side's king, or NoSquare.
func (s Sandbox) King(c Color) Square { return s.p.King(c) }

// InCheck reports whether the side to move is in check.
func (s Sandbox) InCheck() bool { return s.p.InCheck() }

// Attackers returns the squares of one side's pieces that attack a square.
func (s Sandbox) Attackers(square Square, by Color) []Square { return s.p.Attackers(square, by) }

// Threats returns the squares of the pieces that attack the piece on a square.
func (s Sandbox) Threats(square Square) []Square { return s.p.Threats(square) }

// Captured returns the piece that a legal move takes, or the zero Piece.
func (s Sandbox) Captured(m Move) Piece { return s.p.Captured(m) }

// IsCastling reports whether a move is legal castling.
func (s Sandbox) IsCastling(m Move) bool { return s.p.IsCastling(m) }

// Validate returns nil if a move is legal, and otherwise a [*MoveError].
func (s Sandbox) Validate(m Move) error { return s.p.Validate(m) }

// ParseMove reads a legal move as [Position.ParseMove] does.
func (s Sandbox) ParseMove(text string, n Notation) (Move, error) { return s.p.ParseMove(text, n) }

// LegalMoves returns the moves of the side to move.
func (s Sandbox) LegalMoves() []Move {
	if p, ok := s.Position(); ok {
		return p.LegalMoves()
	}
	var moves []Move
	c := s.p.core()
	for _, from := range squaresOf(c.ByColor(c.Turn())) {
		for _, to := range squaresOf(c.Reach(core.Square(from))) {
			promotions := []Role{NoRole}
			if s.p.promotes(from, to) {
				promotions = []Role{Queen, Rook, Bishop, Knight}
			}
			for _, promotion := range promotions {
				if m := (Move{from, to, promotion}); s.p.allows(m) {
					moves = append(moves, m)
				}
			}
		}
	}
	return moves
}

// Play returns the sandbox after a move. If the move is illegal it returns the
// sandbox unchanged and a [*MoveError].
func (s Sandbox) Play(m Move) (Sandbox, error) {
	p, err := s.p.Play(m)
	return newSandbox(p), err
}

// Pass gives the turn to the other side. A side in check cannot pass.
func (s Sandbox) Pass() (Sandbox, error) {
	p, err := s.p.Pass()
	return newSandbox(p), err
}

// SAN returns a move in algebraic notation, as [Position.SAN] does. Without both
// kings it has no sign for check.
func (s Sandbox) SAN(m Move, n Notation) string {
	if _, ok := s.Position(); ok || !s.p.allows(m) {
		return s.p.SAN(m, n)
	}
	return string(s.p.appendSAN(nil, m, n))
}
