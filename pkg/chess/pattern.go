package chess

import (
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// pattern is what the text of a move says, before the board is looked at.
type pattern struct {
	from      core.Bitboard // the origins that the text allows
	to        Square
	role      Role // NoRole when the text is two squares: any piece
	promotion Role
	capture   bool
	castling  bool
}

func fileSet(file int) core.Bitboard { return core.FileA << file }
func rankSet(rank int) core.Bitboard { return core.Rank1 << (8 * (rank - 1)) }

func isFile(c byte) bool { return 'a' <= c && c <= 'h' }
func isRank(c byte) bool { return '1' <= c && c <= '8' }

// parsePattern reads [piece][file][rank][x]square[=piece][marks], or castling.
func (p *Position) parsePattern(s string, n Notation) (pat pattern, ok bool) {
	s = trimMarks(s)
	if len(s) < 2 {
		return pat, false
	}
	if s[0] == 'O' || s[0] == 'o' || s[0] == '0' {
		return p.castlingPattern(s)
	}
	s, pat.promotion = cutPromotion(s, n)
	end := len(s) - 2
	if end < 0 || !isFile(s[end]) || !isRank(s[end+1]) {
		return pat, false
	}
	pat.to = squareNamed(s[end:])
	if !pat.parseOrigin(s[:end], n) {
		return pat, false
	}
	if (pat.role == NoRole || pat.role == King) && !pat.from.Several() {
		pat.to = p.respell(Move{From: Square(pat.from.First()), To: pat.to}).To
	}
	return pat, true
}

func trimMarks(s string) string {
	for s != "" {
		switch last := s[len(s)-1]; {
		case last == '+' || last == '#' || last == '!' || last == '?' || last == '.':
			s = s[:len(s)-1]
		case last == 'p' && strings.HasSuffix(s, "e.p"):
			s = s[:len(s)-3]
		case last == 'p' && strings.HasSuffix(s, "ep"):
			s = s[:len(s)-2]
		default:
			return s
		}
	}
	return s
}

func (p *Position) castlingPattern(s string) (pattern, bool) {
	letters := strings.Count(s, "O") + strings.Count(s, "o") + strings.Count(s, "0")
	if letters < 2 || letters > 3 || len(s) != letters+strings.Count(s, "-") || s[len(s)-1] == '-' {
		return pattern{}, false
	}
	m := p.castlingMove(letters == 2)
	return pattern{role: King, from: core.Square(m.From).Bit(), to: m.To, castling: true}, true
}

// cutPromotion removes "=Q", "Q", "/Q" or "(Q)", in either case, from the end.
func cutPromotion(s string, n Notation) (string, Role) {
	if isRank(s[len(s)-1]) {
		return s, NoRole
	}
	s = strings.TrimSuffix(s, ")")
	rest, letter := s[:len(s)-1], s[len(s)-1]
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	if len(rest) >= 4 && isFile(rest[0]) && isRank(rest[1]) && isRank(rest[len(rest)-1]) {
		n = English // the letters of UCI
	}
	if role := n.role(letter); role != NoRole {
		return strings.TrimRight(rest, "=/("), role
	}
	return "", NoRole
}

// parseOrigin reads what comes before the destination.
func (pat *pattern) parseOrigin(s string, n Notation) bool {
	pat.from = core.Everywhere
	if s != "" && n.role(s[0]) != NoRole {
		pat.role, s = n.role(s[0]), s[1:]
	}
	hasFile := s != "" && isFile(s[0])
	if hasFile {
		pat.from, s = fileSet(int(s[0]-'a')), s[1:]
	}
	hasRank := s != "" && isRank(s[0])
	if hasRank {
		pat.from, s = pat.from&rankSet(int(s[0]-'0')), s[1:]
	}
	if pat.capture = s == "x" || s == ":"; !pat.capture && s != "" && s != "-" {
		return false
	}
	if hasFile && hasRank || pat.role > Pawn {
		return true
	}
	// A pawn keeps its file unless the text names a capture or another file.
	pat.role = Pawn
	if own := fileSet(pat.to.File()); hasFile || pat.capture {
		pat.from &^= own
	} else {
		pat.from &= own
	}
	return pat.from != 0 && !hasRank
}

// named returns the mover's pieces that the pattern names.
func (p *Position) named(pat pattern) core.Bitboard {
	c := p.core()
	if pat.role == NoRole {
		return pat.from & c.ByColor(c.Turn())
	}
	return pat.from & c.Pieces(c.Turn(), core.Role(pat.role))
}

// movers returns the pieces that can legally make the move that a pattern
// describes, whatever promotion it names.
func (p *Position) movers(pat pattern) (movers core.Bitboard) {
	c, to := p.core(), core.Square(pat.to)
	pieces := p.named(pat)
	// Castling has to be asked for: "Kg1" or "Kh1" is more likely a slip.
	if pat.role > Pawn && pat.from.Several() {
		if c.ByColor(c.Turn()).Has(to) {
			return 0
		}
		pieces &= core.Attacks(core.Role(pat.role), to, c.Occupied())
	}
	for ; pieces != 0; pieces &= pieces - 1 {
		from, promotion := pieces.First(), core.NoRole
		if p.promotes(Square(from), pat.to) {
			promotion = core.Queen
		}
		if c.IsLegal(core.MakeMove(from, to, promotion)) {
			movers |= from.Bit()
		}
	}
	return movers
}

func (p *Position) promotes(from, to Square) bool {
	return (to.Rank() == 1 || to.Rank() == 8) && p.core().ByRole(core.Pawn).Has(core.Square(from))
}

// resolve returns the one legal move that fits a pattern.
func (p *Position) resolve(pat pattern) (Move, error) {
	movers := p.movers(pat)
	if movers == 0 {
		return Move{}, p.explainPattern(pat)
	}
	if movers.Several() {
		return Move{}, p.ambiguity(pat.moves(movers))
	}
	m := Move{Square(movers.First()), pat.to, pat.promotion}
	if (m.Promotion != NoRole || p.promotes(m.From, m.To)) && !p.allows(m) {
		return Move{}, p.explain(m)
	}
	return m, nil
}

func (pat pattern) moves(origins core.Bitboard) (moves []Move) {
	for _, from := range squaresOf(origins) {
		moves = append(moves, Move{from, pat.to, pat.promotion})
	}
	return moves
}

func (p *Position) ambiguity(moves []Move) *MoveError {
	return &MoveError{
		Reason: Ambiguous, Move: Move{From: NoSquare, To: moves[0].To},
		Piece: p.PieceAt(moves[0].From), Candidates: moves,
	}
}

// explainPattern says why no move fits, from the piece that comes closest.
func (p *Position) explainPattern(pat pattern) *MoveError {
	pieces := p.named(pat)
	e := &MoveError{Reason: Unreachable, Move: Move{NoSquare, pat.to, pat.promotion}, Piece: Piece{pat.role, p.Turn()}}
	if !pat.from.Several() {
		e.Move.From = Square(pat.from.First())
	}
	switch {
	case pieces == 0 && pat.castling:
		e.Reason = CastlingRightLost
		return e
	case pat.role == NoRole || pieces != 0 && !pat.from.Several():
		return p.explain(e.Move)
	case pieces == 0:
		if !pat.from.Several() || pat.from == core.Everywhere {
			e.Reason = NoPiece
		}
		return e
	}
	var closest *MoveError
	for _, m := range pat.moves(pieces) {
		if !movesSo(e.Piece, m) {
			continue
		}
		if p.triesCastling(m) { // a step onto the rook beside it, which the text did not ask as castling
			return &MoveError{Reason: OwnPiece, Move: m, Piece: e.Piece}
		}
		if why := p.explain(m); closest == nil || why.Reason > closest.Reason {
			closest = why
		}
	}
	switch {
	case closest != nil:
		return closest
	case !pieces.Several():
		e.Reason, e.Move.From = WrongWay, Square(pieces.First())
	}
	return e
}
