package core

// Move packs an origin, a destination and a promotion in 15 bits. Castling is
// the king's move of two squares or, in a position of Chess960, its move onto its
// own rook: see [Position.CastleOf].
type Move uint16

// NoMove is the absence of a move.
const NoMove Move = 0

// MakeMove returns a move; promotion is NoRole for most.
func MakeMove(from, to Square, promotion Role) Move {
	return Move(from) | Move(to)<<6 | Move(promotion)<<12
}

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that the piece reaches.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion returns what a pawn becomes, or NoRole.
func (m Move) Promotion() Role { return Role(m >> 12) }

// String returns the move in UCI notation.
func (m Move) String() string {
	if m == NoMove {
		return "0000"
	}
	s := m.From().String() + m.To().String()
	if r := m.Promotion(); Pawn <= r && r <= King {
		s += "pnbrqk"[r-1 : r]
	}
	return s
}

// MoveList has room for the moves of any position; the record is 218.
type MoveList struct {
	Moves [256]Move
	Len   int
}

// Slice returns the moves in the list.
func (l *MoveList) Slice() []Move { return l.Moves[:l.Len] }

func (l *MoveList) add(m Move) {
	l.Moves[uint8(l.Len)] = m
	l.Len++
}

// addFrom adds the moves of one piece.
func (l *MoveList) addFrom(from Square, targets Bitboard) {
	n := l.Len
	for ; targets != 0; targets &= targets - 1 {
		l.Moves[uint8(n)] = Move(from) | Move(targets.First())<<6
		n++
	}
	l.Len = n
}

// addPawns adds the moves of pawns that all take the same step.
func (l *MoveList) addPawns(step int, targets Bitboard) {
	n := l.Len
	for ; targets != 0; targets &= targets - 1 {
		to := Move(targets.First())
		l.Moves[uint8(n)] = to - Move(step) | to<<6
		n++
	}
	l.Len = n
}

func (l *MoveList) addPromotions(step int, targets Bitboard) {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		for role := Queen; role >= Knight; role-- {
			l.add(MakeMove(to-Square(step), to, role))
		}
	}
}
