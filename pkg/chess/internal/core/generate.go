package core

// Stage selects the moves to generate.
type Stage uint8

// Noisy moves are captures and promotions; Quiet moves are the others.
const (
	Noisy Stage = 1 << iota
	Quiet
	All = Noisy | Quiet
)

const lastRanks = Rank1 | Rank8

var thirdRanks = [2]Bitboard{Rank1 << 16, Rank8 >> 16}

// forward returns the step of a pawn, in squares.
func forward(c Color) int { return 8 - 16*int(c&1) }

// limits is what the king's safety demands of the other pieces. With it moves
// are legal as generated, and none has to be tried.
type limits struct {
	targets  Bitboard // squares not ours that answer the check, if any
	diagonal Bitboard // diagonal pins, from the king to the pinning piece
	straight Bitboard // pins along ranks and files
}

func (p *Position) limits(king Square) limits {
	diagonal := p.pins & aimedAt[king&63].diagonals
	return limits{p.targets(king), diagonal, p.pins ^ diagonal}
}

func (p *Position) targets(king Square) Bitboard {
	switch {
	case p.checkers == 0:
		return ^p.byColor[p.turn&1]
	case p.checkers&(p.checkers-1) != 0:
		return 0
	}
	return p.checkers | Between(king, p.checkers.First())
}

// pawnTargets returns where pawns go by one step, by two, and by capturing
// towards file A and towards file H. En passant is apart.
func (p *Position) pawnTargets(l limits) (single, double, west, east Bitboard) {
	pawns, them, empty := p.Pieces(p.turn, Pawn), p.ByColor(p.turn.Other()), ^p.Occupied()
	step := forward(p.turn)
	pushers, capturers := pawns&^l.diagonal, pawns&^l.straight
	single = pushers.rotate(step) & empty
	west = (capturers &^ FileA).rotate(step - 1)
	east = (capturers &^ FileH).rotate(step + 1)
	if pawns&p.pins != 0 { // a pinned pawn stays on its line
		single &^= (pawns & l.straight).rotate(step) &^ l.straight
		west &^= (pawns & l.diagonal).rotate(step-1) &^ l.diagonal
		east &^= (pawns & l.diagonal).rotate(step+1) &^ l.diagonal
	}
	double = (single & thirdRanks[p.turn&1]).rotate(step) & empty
	return single & l.targets, double & l.targets, west & them & l.targets, east & them & l.targets
}

// Generate appends the legal moves of a stage to the list.
func (p *Position) Generate(list *MoveList, stage Stage) {
	us, occupied := p.ByColor(p.turn), p.Occupied()
	if us == 0 {
		return
	}
	them := occupied ^ us
	var wanted Bitboard // a king that castles onto its rook makes a quiet move
	if stage&Noisy != 0 {
		wanted |= them
	}
	if stage&Quiet != 0 {
		wanted |= ^them
	}
	king := p.King(p.turn)
	l := p.limits(king)
	p.generatePawns(list, stage, l)

	targets := l.targets & wanted
	for b := us & p.byRole[Knight] &^ p.pins; b != 0; b &= b - 1 {
		list.addFrom(b.First(), KnightAttacks(b.First())&targets)
	}
	for b := us & p.diagonalSliders() &^ l.straight; b != 0; b &= b - 1 {
		from := b.First()
		list.addFrom(from, BishopAttacks(from, occupied)&targets&along(l.diagonal, from))
	}
	for b := us & p.straightSliders() &^ l.diagonal; b != 0; b &= b - 1 {
		from := b.First()
		list.addFrom(from, RookAttacks(from, occupied)&targets&along(l.straight, from))
	}
	if (KingAttacks(king)&^us|p.castling&us)&wanted != 0 {
		list.addFrom(king, p.kingTargets(king, wanted))
	}
}

// along returns where a piece may go as far as some pins are concerned.
func along(pins Bitboard, from Square) Bitboard {
	if pins.Has(from) {
		return pins
	}
	return Everywhere
}

func (p *Position) generatePawns(list *MoveList, stage Stage, l limits) {
	single, double, west, east := p.pawnTargets(l)
	step := forward(p.turn)
	if stage&Noisy != 0 {
		if (single|west|east)&lastRanks != 0 {
			list.addPromotions(step-1, west&lastRanks)
			list.addPromotions(step+1, east&lastRanks)
			list.addPromotions(step, single&lastRanks)
		}
		list.addPawns(step-1, west&^lastRanks)
		list.addPawns(step+1, east&^lastRanks)
		if p.enPassant != 0 {
			for b := p.EnPassantCapturers(p.enPassant); b != 0; b &= b - 1 {
				list.add(MakeMove(b.First(), p.enPassant, NoRole))
			}
		}
	}
	if stage&Quiet != 0 {
		list.addPawns(step, single&^lastRanks)
		list.addPawns(2*step, double)
	}
}

// CountMoves returns the number of legal moves, without listing them.
func (p *Position) CountMoves() int {
	us, occupied := p.ByColor(p.turn), p.Occupied()
	if us == 0 {
		return 0
	}
	king := p.King(p.turn)
	n := p.kingTargets(king, Everywhere).Count()
	l := p.limits(king)

	single, double, west, east := p.pawnTargets(l)
	n += (single | double | west).Count() + east.Count()
	if (single|west|east)&lastRanks != 0 {
		n += 3 * (((single | west) & lastRanks).Count() + (east & lastRanks).Count())
	}
	if p.enPassant != 0 {
		n += p.EnPassantCapturers(p.enPassant).Count()
	}
	for b := us & p.byRole[Knight] &^ p.pins; b != 0; b &= b - 1 {
		n += (KnightAttacks(b.First()) & l.targets).Count()
	}
	free := us &^ p.pins
	for b := free & p.diagonalSliders(); b != 0; b &= b - 1 {
		n += (BishopAttacks(b.First(), occupied) & l.targets).Count()
	}
	for b := free & p.straightSliders(); b != 0; b &= b - 1 {
		n += (RookAttacks(b.First(), occupied) & l.targets).Count()
	}
	if free != us {
		n += p.countPinnedSliders(l)
	}
	return n
}

func (p *Position) countPinnedSliders(l limits) (n int) {
	us, occupied := p.ByColor(p.turn), p.Occupied()
	for b := us & p.diagonalSliders() & l.diagonal; b != 0; b &= b - 1 {
		n += (BishopAttacks(b.First(), occupied) & l.targets & l.diagonal).Count()
	}
	for b := us & p.straightSliders() & l.straight; b != 0; b &= b - 1 {
		n += (RookAttacks(b.First(), occupied) & l.targets & l.straight).Count()
	}
	return n
}
