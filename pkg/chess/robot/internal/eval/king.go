package eval

import "example.com/game/pkg/chess/internal/core"

// The terms of an attack on the king. Danger grows faster than the number of
// attackers, so several terms count the product of two features.
const (
	ringHit       Term = 0           // by role
	safeCheck          = ringHit + 4 // by role
	unsafeCheck        = safeCheck + 4
	weakSquare         = unsafeCheck + 1
	joinedHits         = weakSquare + 1
	joinedWeak         = joinedHits + 1
	joinedChecks       = joinedWeak + 1
	weakChecks         = joinedChecks + 1
	wingPressure       = weakChecks + 1
	wingDefenders      = wingPressure + 1
	attackTerms        = wingDefenders + 1
)

// shelter scores our king's square and the pawns in front of it.
func (e *Evaluator) shelter(us core.Color) pair {
	pos, them := e.pos, us.Other()
	king := pos.King(us)
	notBehind := ^ranksAhead(them, king)
	sum := e.place(us, core.King, king, mirrorOf(us, king))
	middle := min(max(king.File(), 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		pawns := pos.ByRole(core.Pawn) & notBehind & (core.FileA << file)
		ours, theirs := nearestRank(us, pawns&pos.ByColor(us)), nearestRank(us, pawns&pos.ByColor(them))
		row := Term(8 * fromEdge(file))
		sum += e.count(us, shelter+row+ours, 1)
		if ours != 0 && theirs == ours+1 {
			sum += e.count(us, blockedStorm+theirs, 1)
		} else {
			sum += e.count(us, storm+row+theirs, 1)
		}
	}
	return sum + e.count(us, pawnlessWing, oneIf(pos.ByRole(core.Pawn)&wingOf(king) == 0))
}

// nearestRank returns the rank of the pawn nearest to our edge, or 0 if there is none.
func nearestRank(us core.Color, pawns core.Bitboard) Term {
	if pawns == 0 {
		return 0
	}
	return Term(rankOf(us, rearmost(us, pawns)))
}

func wingOf(king core.Square) core.Bitboard {
	switch file := king.File(); {
	case file < 3:
		return queenSide
	case file > 4:
		return ^queenSide
	}
	return centreFiles
}

// kingAttack scores our attack on the enemy king.
func (e *Evaluator) kingAttack(us core.Color) pair {
	pos, them := e.pos, us.Other()
	ours, theirs := &e.attacks[us], &e.attacks[them]
	king := pos.King(them)
	hasQueen := oneIf(pos.Pieces(us, core.Queen) != 0)
	first := kingAttack + Term(hasQueen)*attackTerms

	weak := ours[anyRole] &^ e.twice[them] & (^theirs[anyRole] | theirs[core.King] | theirs[core.Queen])
	safe := ^pos.ByColor(us) & (^theirs[anyRole] | weak&e.twice[us])
	diagonals, lines := core.BishopAttacks(king, pos.Occupied()), core.RookAttacks(king, pos.Occupied())
	checkFrom := [...]core.Bitboard{core.KnightAttacks(king), diagonals, lines, diagonals | lines}

	var sum pair
	var risky core.Bitboard
	hits, checks := 0, 0
	for nth, from := range checkFrom {
		role := core.Knight + core.Role(nth)
		from &= ours[role]
		n := min(2, (from & safe).Count())
		sum += e.count(us, first+safeCheck+Term(nth), n)
		sum += e.count(us, first+ringHit+Term(nth), e.ringHits[us][role])
		risky |= from
		checks += n
		hits += e.ringHits[us][role]
	}
	holes := (weak & e.ring[them]).Count()
	sum += e.count(us, first+unsafeCheck, (risky &^ safe &^ pos.ByColor(us)).Count())
	sum += e.count(us, first+weakSquare, holes)
	sum += e.count(us, first+joinedHits, e.attackers[us]*hits)
	sum += e.count(us, first+joinedWeak, e.attackers[us]*holes)
	sum += e.count(us, first+joinedChecks, e.attackers[us]*checks)
	sum += e.count(us, first+weakChecks, holes*checks)

	camp := wingOf(king) &^ (homeRanks[us] &^ outpostRanks[us])
	pressure := (camp & ours[anyRole]).Count() + (camp & e.twice[us]).Count()
	sum += e.count(us, first+wingPressure, pressure*pressure/16)
	sum += e.count(us, first+wingDefenders, (camp & e.twice[them]).Count())
	return sum + e.count(us, kingExposure, hasQueen*(diagonals|lines).Count())
}
