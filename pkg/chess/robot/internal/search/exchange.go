package search

import "example.com/game/pkg/chess/internal/core"

var worth = [8]int{core.Pawn: 100, core.Knight: 325, core.Bishop: 325, core.Rook: 500, core.Queen: 950}

// Gains reports whether m wins at least threshold once both sides have traded
// on its square for as long as it pays (static exchange evaluation). Pins are ignored.
func Gains(pos *core.Position, m core.Move, threshold int) bool {
	from, to := m.From(), m.To()
	balance := worth[pos.Captured(m)] - threshold
	standing := pos.PieceAt(from).Role()
	if m.Promotion() != core.NoRole {
		standing = m.Promotion()
		balance += worth[standing] - worth[core.Pawn]
	}
	if balance < 0 {
		return false
	}
	if balance -= worth[standing]; balance >= 0 {
		return true
	}

	occupied := pos.Occupied() &^ from.Bit()
	diagonal := pos.ByRole(core.Bishop) | pos.ByRole(core.Queen)
	straight := pos.ByRole(core.Rook) | pos.ByRole(core.Queen)
	attackers := pos.AttackersTo(to, occupied) & occupied
	side := pos.Turn().Other() // loses the exchange unless it captures
	for attackers&pos.ByColor(side) != 0 {
		ours, role := attackers&pos.ByColor(side), core.Pawn
		for ours&pos.ByRole(role) == 0 {
			role++
		}
		if role == core.King && attackers != ours {
			break
		}
		side = side.Other()
		if balance = -balance - 1 - worth[role]; balance >= 0 {
			break
		}
		occupied &^= (ours & pos.ByRole(role)).First().Bit()
		attackers |= core.BishopAttacks(to, occupied)&diagonal | core.RookAttacks(to, occupied)&straight
		attackers &= occupied
	}
	return side != pos.Turn()
}
