package chess

import "example.com/game/pkg/chess/internal/core"

// Notation chooses the piece letters of algebraic notation.
type Notation uint8

// The notations. When reading, they differ only on R, the English rook and the
// French king: every other letter is read in both.
const (
	English Notation = iota // K Q R B N, as in PGN
	French                  // R D T F C
)

// String returns "en" or "fr".
func (n Notation) String() string { return nameOf(n, "en", "fr") }

// Letter returns a role's letter, or "" for NoRole.
func (n Notation) Letter(r Role) string {
	switch {
	case r < Pawn || r > King:
		return ""
	case n == French:
		return "PCFTDR"[r-1 : r]
	}
	return "PNBRQK"[r-1 : r]
}

var roleByLetter = [256]Role{
	'P': Pawn, 'N': Knight, 'C': Knight, 'B': Bishop, 'F': Bishop,
	'R': Rook, 'T': Rook, 'Q': Queen, 'D': Queen, 'K': King,
}

func (n Notation) role(letter byte) Role {
	if n == French && letter == 'R' {
		return King
	}
	return roleByLetter[letter]
}

// SAN returns a move in Standard Algebraic Notation, such as "Nbd7" or "e8=Q#".
// The null move is "--". An illegal move has no SAN, and comes in UCI notation.
func (p Position) SAN(m Move, n Notation) string {
	if m == (Move{}) {
		return "--"
	}
	if !p.allows(m) {
		return m.String()
	}
	san := p.appendSAN(make([]byte, 0, 8), m, n)
	p.core().Play(m.pack())
	switch {
	case !p.InCheck():
	case p.core().CountMoves() == 0:
		san = append(san, '#')
	default:
		san = append(san, '+')
	}
	return string(san)
}

func (p *Position) appendSAN(san []byte, m Move, n Notation) []byte {
	if p.core().IsCastling(m.pack()) {
		if m.To > m.From {
			return append(san, "O-O"...)
		}
		return append(san, "O-O-O"...)
	}
	capture := p.core().Captured(m.pack()) != core.NoRole
	if role := p.PieceAt(m.From).Role; role != Pawn {
		san = append(san, n.Letter(role)...)
		san = append(san, p.origin(m, role)...)
	} else if capture {
		san = append(san, m.From.String()[0])
	}
	if capture {
		san = append(san, 'x')
	}
	san = append(san, m.To.String()...)
	if m.Promotion != NoRole {
		san = append(append(san, '='), n.Letter(m.Promotion)...)
	}
	return san
}

// origin returns as little of a move's origin as tells it from its rivals.
func (p *Position) origin(m Move, role Role) string {
	rivals := p.movers(pattern{role: role, from: core.Everywhere, to: m.To}) &^ core.Square(m.From).Bit()
	switch name := m.From.String(); {
	case rivals == 0:
		return ""
	case rivals&fileSet(m.From.File()) == 0:
		return name[:1]
	case rivals&rankSet(m.From.Rank()) == 0:
		return name[1:]
	default:
		return name
	}
}

// ParseSAN reads a legal move in algebraic notation as programs write it: short
// ("Nf3"), long ("Ng1-f3") or UCI ("g1f3"), with needless disambiguation, "0-0",
// "e1h1" for castling, "e8Q", "e.p." or marks such as "+" and "!?". Case matters.
// An error is a [*SyntaxError] or a [*MoveError].
func (p Position) ParseSAN(san string, n Notation) (Move, error) {
	pat, ok := p.parsePattern(san, n)
	if !ok {
		return Move{}, syntaxError(MoveForm, san)
	}
	return p.resolve(pat)
}
