package chess

import (
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// Move takes a piece from one square to another. Castling is the king's move of
// two squares or, where [Position.IsChess960], its move onto its own rook. The
// zero Move is the null move, which analysts use to pass the turn and which is
// never legal.
type Move struct {
	From, To  Square
	Promotion Role // what a pawn becomes on the last rank
}

// ParseUCI reads a move such as "e2e4" or "e7e8q", or the null move "0000".
func ParseUCI(s string) (Move, error) {
	if s == "0000" {
		return Move{}, nil
	}
	if len(s) == 4 || len(s) == 5 {
		m := Move{From: squareNamed(s[:2]), To: squareNamed(s[2:4])}
		if len(s) == 5 {
			m.Promotion = Knight + Role(strings.IndexByte("nbrq", s[4]|0x20))
		}
		if m.From != NoSquare && m.To != NoSquare && m.From != m.To && m.Promotion != Pawn {
			return m, nil
		}
	}
	return Move{}, syntaxError(MoveForm, s)
}

// ParseUCI reads a legal move in UCI notation. Castling may be written either
// way, "e1g1" or "e1h1". An error is a [*SyntaxError] or a [*MoveError].
func (p Position) ParseUCI(s string) (Move, error) {
	m, err := ParseUCI(s)
	if err != nil {
		return Move{}, err
	}
	if m = p.respell(m); !p.allows(m) {
		return Move{}, p.explain(m)
	}
	return m, nil
}

// String returns the move in UCI notation.
func (m Move) String() string {
	if !m.onBoard() {
		return m.From.String() + m.To.String()
	}
	return m.pack().String()
}

// onBoard reports whether the move's fields are in range, which pack requires.
func (m Move) onBoard() bool { return m.From|m.To < NoSquare && m.Promotion <= King }

func (m Move) pack() core.Move {
	return core.MakeMove(core.Square(m.From), core.Square(m.To), core.Role(m.Promotion))
}

func unpackMove(m core.Move) Move { return Move{Square(m.From()), Square(m.To()), Role(m.Promotion())} }
