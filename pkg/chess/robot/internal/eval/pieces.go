package eval

import "example.com/game/pkg/chess/internal/core"

// startAttacks begins our attack maps with the pawns and the king.
func (e *Evaluator) startAttacks(us core.Color) {
	front := forward(us, e.pos.Pieces(us, core.Pawn))
	left, right := front&^core.FileA>>1, front&^core.FileH<<1
	sq := e.pos.King(us)
	king := core.KingAttacks(sq)
	e.attacks[us] = [8]core.Bitboard{anyRole: left | right | king, core.Pawn: left | right, core.King: king}
	e.twice[us] = left&right | (left|right)&king
	// A king on the edge gets the full ring of the nearest inner square.
	inner := core.MakeSquare(min(max(sq.File(), 1), 6), min(max(sq.Rank(), 1), 6))
	e.ring[us] = (core.KingAttacks(inner) | inner.Bit()) &^ (left & right)
}

// pieces scores our knights, bishops, rooks and queens, and completes our attack maps.
func (e *Evaluator) pieces(us core.Color) pair {
	pos, them := e.pos, us.Other()
	pawns := pos.Pieces(us, core.Pawn)
	blocked := pawns & forward(them, pos.Occupied())
	ourKing, theirKing := pos.King(us), pos.King(them)
	safe := ^(e.attacks[them][core.Pawn] | blocked | ourKing.Bit())
	mirror := mirrorOf(us, ourKing)
	// Sliders that back each other up see through one another.
	through := [...]core.Bitboard{
		core.Bishop: pos.ByRole(core.Queen),
		core.Rook:   pos.ByRole(core.Queen) | pos.Pieces(us, core.Rook),
		core.Queen:  0,
	}

	var sum pair
	all, twice, attackers := e.attacks[us][anyRole], e.twice[us], 0
	for role := core.Knight; role <= core.Queen; role++ {
		nth, number, hits := Term(role-core.Knight), 0, 0
		for b := pos.Pieces(us, role); b != 0; b &= b - 1 {
			sq := b.First()
			reach := core.Attacks(role, sq, pos.Occupied()&^through[role])
			twice |= all & reach
			all |= reach
			e.attacks[us][role] |= reach
			onRing := (reach & e.ring[them]).Count()
			hits += onRing
			attackers += min(onRing, 1)
			number++

			sum += e.place(us, role, sq, mirror)
			sum += e.count(us, mobilityOf[role]+Term((reach&safe).Count()), 1)
			sum += e.count(us, ownKingRange+nth, distance(sq, ourKing)-3)
			sum += e.count(us, enemyKingRange+nth, distance(sq, theirKing)-5)
		}
		e.ringHits[us][role] = hits
		sum += e.count(us, material+1+nth, number)
		sum += e.count(us, withPawns+nth, number*(pawns.Count()-5))
	}
	e.attacks[us][anyRole], e.twice[us], e.attackers[us] = all, twice, attackers
	return sum + e.minors(us, blocked) + e.rooks(us)
}

// minors scores how our knights and bishops get on with the pawns.
func (e *Evaluator) minors(us core.Color, blocked core.Bitboard) pair {
	pos, them := e.pos, us.Other()
	knights, bishops := pos.Pieces(us, core.Knight), pos.Pieces(us, core.Bishop)
	covered := forward(them, pos.ByRole(core.Pawn))
	sum := e.count(us, behindPawn, (knights & covered).Count())
	sum += e.count(us, behindPawn+1, (bishops & covered).Count())
	sum += e.count(us, bishopPair, oneIf(bishops.Several()))

	for b := (knights | bishops) & outpostRanks[us] & e.attacks[us][core.Pawn]; b != 0; b &= b - 1 {
		sq := b.First()
		if pos.Pieces(them, core.Pawn)&sideways(fileOf(sq))&ranksAhead(us, sq) == 0 {
			sum += e.count(us, outpost+Term(oneIf(bishops.Has(sq))), 1)
		}
	}
	for b := bishops; b != 0; b &= b - 1 {
		sq := b.First()
		shade := shadeOf(sq)
		sum += e.count(us, badBishop, (pos.Pieces(us, core.Pawn) & shade).Count())
		sum += e.count(us, badBishop+1, (blocked & shade & centreFiles).Count())
		sum += e.count(us, longDiagonal, oneIf((core.BishopAttacks(sq, pos.ByRole(core.Pawn)) & centre).Several()))
	}
	return sum
}

func (e *Evaluator) rooks(us core.Color) pair {
	var sum pair
	for b := e.pos.Pieces(us, core.Rook); b != 0; b &= b - 1 {
		if pawns := fileOf(b.First()) & e.pos.ByRole(core.Pawn); pawns&e.pos.ByColor(us) == 0 {
			sum += e.count(us, rookFile+Term(oneIf(pawns == 0)), 1)
		}
	}
	return sum
}

// shadeOf returns the squares of the same colour as sq.
func shadeOf(sq core.Square) core.Bitboard {
	if core.DarkSquares.Has(sq) {
		return core.DarkSquares
	}
	return ^core.DarkSquares
}
