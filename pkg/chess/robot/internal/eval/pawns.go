package eval

import "example.com/game/pkg/chess/internal/core"

const pawnBits = 13

// A pawnEntry caches all that depends on pawns and kings alone.
type pawnEntry struct {
	key    uint64
	score  pair
	passed core.Bitboard
}

// Hash mixes two sets of squares into a key.
func Hash(a, b core.Bitboard) uint64 {
	h := uint64(a) * 0x9e3779b97f4a7c15
	h = (h ^ h>>32 ^ uint64(b)) * 0xd6e8feb86659fd93
	return (h ^ h>>32) * 0xd6e8feb86659fd93
}

func (e *Evaluator) pawnStructure() *pawnEntry {
	const white, black = core.White, core.Black
	pos := e.pos
	key := Hash(pos.Pieces(white, core.Pawn), pos.Pieces(black, core.Pawn)) ^
		core.PieceKey(core.MakePiece(white, core.King), pos.King(white)) ^
		core.PieceKey(core.MakePiece(black, core.King), pos.King(black))
	entry := &e.pawns[key>>(64-pawnBits)]
	if entry.key != key || e.trace != nil {
		*entry = pawnEntry{key: key}
		entry.score = e.pawnsOf(white, entry) - e.pawnsOf(black, entry) + e.shelter(white) - e.shelter(black)
	}
	return entry
}

// pawnsOf scores our pawns, and notes the passed ones in entry.
func (e *Evaluator) pawnsOf(us core.Color, entry *pawnEntry) pair {
	them := us.Other()
	ours, theirs := e.pos.Pieces(us, core.Pawn), e.pos.Pieces(them, core.Pawn)
	mirror := mirrorOf(us, e.pos.King(us))
	sum := e.count(us, material, ours.Count())
	for b := ours; b != 0; b &= b - 1 {
		sq := b.First()
		rank, file, ahead := Term(rankOf(us, sq)), fileOf(sq), ranksAhead(us, sq)
		stop := forward(us, sq.Bit())
		neighbours := ours & sideways(file)
		guards := ours & core.PawnAttacks(them, sq)
		beside := ours & sideways(sq.Bit())
		sentries := theirs & sideways(file) & ahead
		open := Term(oneIf(theirs&file&ahead == 0))

		sum += e.place(us, core.Pawn, sq, mirror)
		sum += e.count(us, supported+rank, guards.Count())
		sum += e.count(us, phalanx+rank, oneIf(beside != 0))
		switch {
		case neighbours == 0:
			sum += e.count(us, isolated+open, 1)
		case neighbours&^ahead == 0 && theirs&(stop|core.PawnAttacks(us, stop.First())) != 0:
			sum += e.count(us, backward+open, 1)
		}
		switch {
		case ours&file&ahead != 0:
			sum += e.count(us, doubled, 1)
		case open == 1 && sentries == 0:
			entry.passed |= sq.Bit()
			sum += e.count(us, passed+rank, 1)
			sum += e.count(us, passerSupported+rank, oneIf(guards|beside != 0))
			sum += e.count(us, passerOwnKing+rank, min(5, distance(e.pos.King(us), stop.First())))
			sum += e.count(us, passerEnemyKing+rank, min(5, distance(e.pos.King(them), stop.First())))
		case open == 1 && (neighbours&^ahead).Count() >= sentries.Count():
			sum += e.count(us, candidate+rank, 1)
		}
	}
	return sum
}

// passers scores what the pieces do for and against our passed pawns.
func (e *Evaluator) passers(us core.Color, passedPawns core.Bitboard) pair {
	pos, them := e.pos, us.Other()
	unsafe := e.attacks[them][anyRole]
	noPieces := pos.ByColor(them)&^pos.ByRole(core.Pawn) == pos.King(them).Bit()
	var sum pair
	for b := passedPawns & pos.ByColor(us); b != 0; b &= b - 1 {
		sq := b.First()
		rank := rankOf(us, sq)
		path := fileOf(sq) & ranksAhead(us, sq)
		switch stop := forward(us, sq.Bit()); {
		case stop&pos.Occupied() != 0:
			sum += e.count(us, passerBlocked+Term(rank), 1)
		case path&(unsafe|pos.ByColor(them)) == 0:
			sum += e.count(us, passerFreePath+Term(rank), 1)
		case stop&unsafe&^e.attacks[us][anyRole] == 0:
			sum += e.count(us, passerSafeStep+Term(rank), 1)
		}
		if rank >= 3 && fileOf(sq)&^path&pos.Pieces(us, core.Rook) != 0 {
			sum += e.count(us, passerRook, 1)
		}
		if noPieces && path&pos.Occupied() == 0 {
			chase := distance(pos.King(them), promotionSquare(us, sq)) - oneIf(pos.Turn() == them)
			sum += e.count(us, unstoppable, oneIf(min(5, 7-rank) < chase))
		}
	}
	return sum
}

// space scores the safe central squares behind our pawns, which matter more
// the more pieces there are to use them.
func (e *Evaluator) space(us core.Color) pair {
	them := us.Other()
	pawns := e.pos.Pieces(us, core.Pawn)
	behind := forward(them, pawns)
	behind |= forward(them, behind)
	safe := behind & centreFiles & homeRanks[us] &^ pawns &^ e.attacks[them][core.Pawn]
	return e.count(us, space, safe.Count()*(e.pos.ByColor(us)&^pawns).Count()/4)
}
