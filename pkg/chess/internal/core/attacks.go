package core

// Sliding attacks use kindergarten bitboards: a multiplication gathers the six
// inner squares of a line into an index. The two tables take 8 kB, against
// 800 kB for magic bitboards, so they stay in the first cache and cost nothing
// to build.
const (
	gatherLine Bitboard = FileA << 1
	gatherFile Bitboard = 0x0004081020408000
)

// rays holds the lines through one square, without that square.
type rays struct {
	diagonal, antidiagonal, rank, file Bitboard
}

var (
	pawnAttacks   [2][64]Bitboard
	knightAttacks [64]Bitboard
	kingAttacks   [64]Bitboard
	raysFrom      [64]rays
	lineAttacks   [8][64]Bitboard // by file and occupancy, repeated on every rank
	fileAttacks   [8][64]Bitboard // by rank and occupancy, on file A
	between       [64][64]Bitboard
)

// PawnAttacks returns the squares that a pawn of colour c attacks from s.
func PawnAttacks(c Color, s Square) Bitboard { return pawnAttacks[c&1][s&63] }

// KnightAttacks returns the squares that a knight attacks from s.
func KnightAttacks(s Square) Bitboard { return knightAttacks[s&63] }

// KingAttacks returns the squares that a king attacks from s.
func KingAttacks(s Square) Bitboard { return kingAttacks[s&63] }

// BishopAttacks returns the squares that a bishop attacks from s.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	r, line := &raysFrom[s&63], &lineAttacks[s&7]
	return line[occupied&r.diagonal*gatherLine>>58]&r.diagonal |
		line[occupied&r.antidiagonal*gatherLine>>58]&r.antidiagonal
}

// RookAttacks returns the squares that a rook attacks from s.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return lineAttacks[s&7][occupied>>(s&56)>>1&63]&raysFrom[s&63].rank |
		fileAttacks[s>>3&7][occupied>>(s&7)&FileA*gatherFile>>58]<<(s&7)
}

// Attacks returns the squares that any piece but a pawn attacks from s.
func Attacks(r Role, s Square, occupied Bitboard) Bitboard {
	switch r {
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	}
	return 0
}

// Between returns the squares strictly between a and b, if they share a line.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// Line returns the whole line through a and b, if they share one.
func Line(a, b Square) Bitboard {
	r := &raysFrom[a&63]
	for _, line := range [...]Bitboard{r.diagonal, r.antidiagonal, r.rank, r.file} {
		if line.Has(b) {
			return line | a.Bit()
		}
	}
	return 0
}

func diagonals(s Square) Bitboard { return raysFrom[s&63].diagonal | raysFrom[s&63].antidiagonal }
func straights(s Square) Bitboard { return raysFrom[s&63].rank | raysFrom[s&63].file }

func init() {
	for s := range NoSquare {
		fillSteps(s)
		raysFrom[s] = rays{fillLine(s, 1, 1), fillLine(s, 1, -1), fillLine(s, 1, 0), fillLine(s, 0, 1)}
	}
	for i := range 8 {
		for inner := range Bitboard(64) {
			reach := slide(i, inner<<1)
			lineAttacks[i][inner] = reach * FileA
			fileAttacks[i][toFileA(inner<<1)*gatherFile>>58] = toFileA(reach)
		}
	}
}

func fillSteps(s Square) {
	b := s.Bit()
	one := b&^FileA>>1 | b&^FileH<<1
	two := b&^(FileA|FileA<<1)>>2 | b&^(FileH|FileH>>1)<<2
	pawnAttacks[White][s], pawnAttacks[Black][s] = one<<8, one>>8
	knightAttacks[s] = one<<16 | one>>16 | two<<8 | two>>8
	kingAttacks[s] = one | (one|b)<<8 | (one|b)>>8
}

// fillLine walks both ways from s, fills between and returns the squares met.
func fillLine(s Square, files, ranks int) (line Bitboard) {
	for _, sign := range [...]int{1, -1} {
		var path Bitboard
		for f, r := s.File()+sign*files, s.Rank()+sign*ranks; (f|r)&^7 == 0; f, r = f+sign*files, r+sign*ranks {
			to := MakeSquare(f, r)
			between[s][to] = path
			path |= to.Bit()
		}
		line |= path
	}
	return line
}

// slide returns what a rook attacks along the first rank.
func slide(file int, occupied Bitboard) (reach Bitboard) {
	for f := file + 1; f < 8 && reach&occupied == 0; f++ {
		reach |= 1 << f
	}
	occupied &^= reach
	for f := file - 1; f >= 0 && reach&occupied == 0; f-- {
		reach |= 1 << f
	}
	return reach
}

// toFileA turns a set on the first rank into the same pattern on file A.
func toFileA(rank Bitboard) (file Bitboard) {
	for ; rank != 0; rank &= rank - 1 {
		file |= 1 << (8 * rank.First())
	}
	return file
}
