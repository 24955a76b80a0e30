package network

import "example.com/game/pkg/chess/internal/core"

// Patterns are what a player sees at a glance, and a small network would need
// far more positions to work out from the squares: what is attacked, what is
// shut in, how exposed a king is. Each is one bit. What it is worth is learnt.

// A patternSet holds 64 patterns of one side.
type patternSet uint64

// patternSets is the number of sets: four for each side.
const patternSets = 8

// patterns holds White's sets at even indexes, and Black's at odd ones.
type patterns [patternSets]patternSet

// Where the second half of a set starts.
const (
	firstTarget    = 48
	firstStructure = 28
)

func (b *Board) patterns() patterns {
	var white, black side
	white.setUp(b, core.White, b.Occupied()&^b[3])
	black.setUp(b, core.Black, b[3])
	whiteMobility, blackMobility := white.scan(&black), black.scan(&white)
	return patterns{
		white.threatened(&black, b), black.threatened(&white, b),
		white.kingSafety(&black) | white.targets(&black)<<firstTarget, black.kingSafety(&white) | black.targets(&white)<<firstTarget,
		whiteMobility | white.structure(&black)<<firstStructure, blackMobility | black.structure(&white)<<firstStructure,
		white.passedPawns(&black), black.passedPawns(&white),
	}
}

// threatened has a pattern for each piece under attack: by its role, by the cheapest
// of its attackers, and by whether it is undefended, outnumbered or safe.
func (s *side) threatened(enemy *side, b *Board) (set patternSet) {
	firstOfRole := [8]uint8{core.Knight: 12, core.Bishop: 24, core.Rook: 36, core.Queen: 48}
	notPawn := ^enemy.byPawn
	notMinor := notPawn &^ (enemy.byKnight | enemy.byBishop)
	notRook := notMinor &^ enemy.byRook
	safe := s.byPawn | s.byTwo | s.byAny&^enemy.byTwo
	for attacked := s.pieces & enemy.byAny; attacked != 0; attacked &= attacked - 1 {
		sq := attacked.First() & 63
		attacker, defence := notPawn>>sq&1+notMinor>>sq&1+notRook>>sq&1, s.byAny>>sq&1+safe>>sq&1
		set |= 1 << ((firstOfRole[b.pieceAt(sq)&7] + uint8(3*attacker+defence)) & 63)
	}
	return set
}

// targets has patterns for what the enemy may soon attack or exploit:
//
//	0, 1  an undefended minor piece, an undefended rook
//	2     a piece that a pawn can chase
//	3-5   a pinned pawn, a pinned piece, either of them under attack
//	6     an enemy piece that can uncover a check
//	7     a queen that a knight can chase
func (s *side) targets(enemy *side) patternSet {
	occupied, minors := s.pieces|enemy.pieces, s.knights|s.bishops
	safe := ^(enemy.pieces | s.byAny)
	pushes := enemy.ahead(enemy.pawns) &^ (occupied | s.byPawn | core.Rank1 | core.Rank8) & (enemy.byAny | safe)
	var shields core.Bitboard // of the king, against a bishop, a rook or a queen
	pinners := core.BishopAttacks(s.king, 0)&(enemy.bishops|enemy.queens) | core.RookAttacks(s.king, 0)&(enemy.rooks|enemy.queens)
	for ; pinners != 0; pinners &= pinners - 1 {
		if between := core.Between(s.king, pinners.First()) & occupied; !between.Several() {
			shields |= between
		}
	}
	set := some(minors&^s.byAny) | some(s.rooks&^s.byAny)<<1 | some(enemy.ahead(pushes).Beside()&s.pieces&^s.pawns)<<2 |
		some(shields&s.pawns)<<3 | some(shields&s.pieces&^s.pawns)<<4 | some(shields&s.pieces&enemy.byAny)<<5 | some(shields&enemy.pieces&^enemy.pawns)<<6
	if s.queens != 0 && !s.queens.Several() {
		set |= some(core.KnightAttacks(s.queens.First())&enemy.byKnight&safe) << 7
	}
	return set
}

// kingSafety has patterns for the squares around the king, and for the checks
// that the enemy can give:
//
//	0-11   for a knight, a bishop, a rook, a queen: a check, a safe one, an attack on the zone
//	12-23  how many squares of the zone are attacked, then attacked twice
//	24-27  how many beside the king are weak
//	28-30  no flight square, one, two
//	31     a safe square for the enemy queen beside the king
func (s *side) kingSafety(enemy *side) patternSet {
	occupied, ring := s.pieces|enemy.pieces, s.byKing
	zone := ring | s.ahead(ring&^core.HomeRank(enemy.color))
	weak := enemy.byAny &^ s.byTwo & (^s.byAny | ring | s.byQueen)
	safe := ^enemy.pieces & (^s.byAny | weak&enemy.byTwo)
	diagonals, lines := core.BishopAttacks(s.king, occupied), core.RookAttacks(s.king, occupied)
	// Of one role: whether it can check, can do so safely, and attacks the zone.
	danger := func(attacks, checks core.Bitboard) patternSet {
		return some(attacks&checks&^enemy.pieces) + some(attacks&checks&safe) | some(attacks&zone)<<2
	}
	return danger(enemy.byKnight, core.KnightAttacks(s.king)) | danger(enemy.byBishop, diagonals)<<3 |
		danger(enemy.byRook, lines)<<6 | danger(enemy.byQueen, diagonals|lines)<<9 |
		count(zone&enemy.byAny, 8)<<12 | count(zone&enemy.byTwo, 4)<<20 | count(ring&weak, 4)<<24 |
		(1<<(ring&^s.pieces&^enemy.byAny).Count()&7)<<28 | some(enemy.byQueen&ring&safe)<<31
}

// structure has patterns for the pawns, and for how they suit the pieces:
//
//	0-15    how many pawns there are, how many isolated, how many blocked
//	16, 17  a rook on an open file, on a half-open one
//	18, 19  the two bishops, opposite bishops
//	20-24   how many pawns stand on a lone bishop's colour
func (s *side) structure(enemy *side) patternSet {
	ours, theirs := files(s.pawns), files(enemy.pawns)
	set := count(s.pawns, 8) | count(s.pawns&^ours.Beside(), 3)<<8 | count(s.pawns&enemy.ahead(enemy.pawns), 5)<<11 |
		some(s.rooks&^ours&^theirs)<<16 | some(s.rooks&^ours&theirs)<<17
	switch dark := s.bishops & core.DarkSquares; {
	case dark != 0 && dark != s.bishops:
		set |= 1 << 18
	case s.bishops != 0:
		shade := ^core.DarkSquares ^ -core.Bitboard(some(dark))
		set |= (some(enemy.bishops)&^some(enemy.bishops&shade))<<19 | count(s.pawns&shade, 5)<<20
	}
	return set
}

// passedPawns has 16 patterns for each rank of a passed pawn, from the fourth:
//
//	0-5    how far its king stands from the square in front
//	6-12   how far the enemy king does
//	13-15  that square is free, the whole way is, and is not even attacked
func (s *side) passedPawns(enemy *side) (set patternSet) {
	for b := s.passed; b != 0; b &= b - 1 {
		sq := b.First()
		stop := s.ahead(sq.Bit())
		last := sq&7 | core.Square(enemy.color)*56
		way := core.Between(sq, last) | last.Bit()
		obstacles := enemy.pieces | enemy.byAny&^s.byAny
		pattern := patternSet(1)<<min(max(distance(s.king, stop.First()), 1)-1, 5) | 1<<6<<min(distance(enemy.king, stop.First()), 6) |
			(1^some(stop&obstacles))<<13 | (1^some(way&obstacles))<<14 | (1^some(way&(enemy.pieces|enemy.byAny)))<<15
		set |= pattern << (16 * max(sq.Rank()^7*int(s.color)-3, 0))
	}
	return set
}

// some returns 1 if there is a square, and 0 if not.
func some(b core.Bitboard) (one patternSet) {
	if b != 0 {
		one = 1
	}
	return one
}

// count returns one pattern of so many, by the number of squares; or none for no square.
func count(b core.Bitboard, patterns int) patternSet {
	return 1 << (min(b.Count(), patterns) & 63) >> 1
}

// distance counts a king's moves.
func distance(a, b core.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}
