package core

// Castling is a set of castling rights.
type Castling uint8

// The four rights.
const (
	WhiteShort Castling = 1 << iota
	WhiteLong
	BlackShort
	BlackLong
	AllCastling = WhiteShort | WhiteLong | BlackShort | BlackLong
)

// Castle describes one of the four ways to castle.
type Castle struct {
	Right          Castling
	King, KingTo   Square
	Rook, RookTo   Square
	Empty, Crossed Bitboard // Crossed includes KingTo
}

// Castles lists the short then the long castle of each colour.
var Castles = [2][2]Castle{
	{{WhiteShort, 4, 6, 7, 5, 0x60, 0x60}, {WhiteLong, 4, 2, 0, 3, 0x0e, 0x0c}},
	{{BlackShort, 60, 62, 63, 61, 0x60 << 56, 0x60 << 56}, {BlackLong, 60, 58, 56, 59, 0x0e << 56, 0x0c << 56}},
}

// rightsLost holds what a move from or to each square forfeits.
var rightsLost = [64]Castling{
	0: WhiteLong, 4: WhiteShort | WhiteLong, 7: WhiteShort,
	56: BlackLong, 60: BlackShort | BlackLong, 63: BlackShort,
}

// castleTargets returns where the king can castle, given that it is not in
// check and that the opponent attacks danger.
func (p *Position) castleTargets(occupied, danger Bitboard) (targets Bitboard) {
	for i := range 2 {
		c := &Castles[p.turn&1][i]
		if p.castling&c.Right != 0 && occupied&c.Empty|danger&c.Crossed == 0 {
			targets |= c.KingTo.Bit()
		}
	}
	return targets
}
