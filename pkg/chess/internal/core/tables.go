package core

// Multipliers that gather the inner squares of a line in the top six bits.
const (
	gatherByFile Bitboard = FileA << 1         // for a line with one square a file
	gatherByRank Bitboard = 0x0004081020408000 // for file A
)

func init() {
	var byFile, byRank [8][64]Bitboard // by the slider's place on the line, and index
	for i := range 8 {
		for inner := range Bitboard(64) {
			reach := slide(i, inner<<1)
			byFile[i][inner] = reach * FileA
			byRank[i][toFileA(inner<<1)*gatherByRank>>58] = toFileA(reach) * Rank1
		}
	}
	for s := range NoSquare {
		fillSteps(s)
		l := &linesThrough[s]
		l.diagonal.fill(fillLine(s, 1, 1), gatherByFile, &byFile[s.File()])
		l.antidiagonal.fill(fillLine(s, 1, -1), gatherByFile, &byFile[s.File()])
		l.rank.fill(fillLine(s, 1, 0), gatherByFile, &byFile[s.File()])
		l.file.fill(fillLine(s, 0, 1), gatherByRank>>s.File(), &byRank[s.Rank()])
		aimedAt[s] = star{l.diagonal.squares | l.antidiagonal.squares, l.rank.squares | l.file.squares}
	}
	for s := range NoSquare {
		aimedAround[s] = aimedAtAny(kingAttacks[s])
		if lastRanks.Has(s) {
			fillCastles(s)
		}
	}
}

// fill cuts the line out of attacks that are repeated across the whole board.
func (l *line) fill(squares, gather Bitboard, repeated *[64]Bitboard) {
	l.squares, l.gather = squares, gather
	for i := range repeated {
		l.attacks[i] = repeated[i] & squares
	}
}

func fillCastles(king Square) {
	reach := kingAttacks[king]
	for file := range 8 {
		c, squares := MakeCastle(king, MakeSquare(file, king.Rank())), &castleSquares[king][file]
		squares.path, squares.crossed, squares.kingTo = c.Path(), c.Crossed(), c.KingTo.Bit()
		reach |= c.Crossed()
	}
	aimedAtCastle[king] = aimedAtAny(reach)
}

func aimedAtAny(targets Bitboard) (aimed star) {
	for ; targets != 0; targets &= targets - 1 {
		aimed.diagonals |= aimedAt[targets.First()].diagonals
		aimed.straights |= aimedAt[targets.First()].straights
	}
	return aimed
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
func fillLine(s Square, files, ranks int) (squares Bitboard) {
	for _, sign := range [...]int{1, -1} {
		var path Bitboard
		for f, r := s.File()+sign*files, s.Rank()+sign*ranks; (f|r)&^7 == 0; f, r = f+sign*files, r+sign*ranks {
			to := MakeSquare(f, r)
			between[s][to] = path
			path |= to.Bit()
		}
		squares |= path
	}
	return squares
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
