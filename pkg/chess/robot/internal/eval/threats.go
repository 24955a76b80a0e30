package eval

import "example.com/game/pkg/chess/internal/core"

// threats scores the enemy pieces that we attack or are about to.
func (e *Evaluator) threats(us core.Color) pair {
	pos, them := e.pos, us.Other()
	ours, theirs := &e.attacks[us], &e.attacks[them]
	enemies := pos.ByColor(them) &^ pos.ByRole(core.King)
	pieces := enemies &^ pos.ByRole(core.Pawn)
	guarded := theirs[core.Pawn] | e.twice[them]&^e.twice[us]
	weak := enemies &^ guarded & ours[anyRole]

	sum := e.victims(us, pawnThreat, pieces&ours[core.Pawn])
	sum += e.victims(us, minorThreat, (pieces|weak)&(ours[core.Knight]|ours[core.Bishop]))
	sum += e.victims(us, rookThreat, weak&ours[core.Rook])
	sum += e.count(us, kingThreat, oneIf(weak&ours[core.King] != 0))
	loose := weak &^ theirs[anyRole]
	sum += e.count(us, hanging, (loose &^ pieces).Count())
	sum += e.count(us, hanging+1, (loose & pieces).Count())
	sum += e.count(us, restricted, (theirs[anyRole] &^ guarded & ours[anyRole]).Count())

	pushes := forward(us, pos.Pieces(us, core.Pawn)) &^ pos.Occupied()
	pushes |= forward(us, pushes&thirdRank[us]) &^ pos.Occupied()
	pushes &= ^theirs[core.Pawn] & (ours[anyRole] | ^theirs[anyRole]) &^ (core.Rank1 | core.Rank8)
	sum += e.count(us, pushThreat, (sideways(forward(us, pushes)) & pieces).Count())

	for queens := pos.Pieces(them, core.Queen); queens != 0; queens &= queens - 1 {
		queen, safe := queens.First(), ^(guarded | pos.ByColor(us))
		sliders := ours[core.Bishop]&core.BishopAttacks(queen, pos.Occupied()) |
			ours[core.Rook]&core.RookAttacks(queen, pos.Occupied())
		sum += e.count(us, queenThreat, (ours[core.Knight] & core.KnightAttacks(queen) & safe).Count())
		sum += e.count(us, queenThreat+1, (sliders & safe & e.twice[us]).Count())
	}
	return sum
}

// victims counts, for each piece on targets, the term of its role.
func (e *Evaluator) victims(us core.Color, first Term, targets core.Bitboard) pair {
	var sum pair
	for ; targets != 0; targets &= targets - 1 {
		sum += e.count(us, first+Term(e.pos.PieceAt(targets.First()).Role()-core.Pawn), 1)
	}
	return sum
}
