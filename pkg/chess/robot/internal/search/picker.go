package search

import (
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

type stage uint8

const (
	tryHashMove stage = iota
	listNoisy
	tryGoodNoisy
	tryKiller
	listQuiet
	tryQuiet
	tryBadNoisy
)

// A picker hands out a position's legal moves, likeliest first. It generates
// them in stages, since most nodes are cut off by their first move or two.
type picker struct {
	stage      stage
	hashMove   core.Move
	killer     core.Move
	skipQuiet  bool
	onlyChecks bool // the other quiet moves are listed, but never picked
	bad        int  // losing captures are set aside at the start of list
	nextBad    int
	checkFrom  [8]core.Bitboard // by role; known once the quiet moves are listed
	list       core.MoveList
	ranking    ranking
}

func (p *picker) start(hashMove, killer core.Move, skipQuiet bool) {
	p.stage, p.hashMove, p.killer, p.skipQuiet = tryHashMove, hashMove, killer, skipQuiet
	p.bad, p.nextBad, p.list.Len, p.onlyChecks = 0, 0, 0, false
}

// pick returns the next move of f, or NoMove after the last.
func (p *picker) pick(f *frame, h *history) core.Move {
	pos := &f.pos
	switch p.stage {
	case tryHashMove:
		p.stage++
		if m := p.hashMove; m != core.NoMove && pos.IsLegal(m) && (!p.skipQuiet || !pos.IsQuiet(m)) {
			return m
		}
		fallthrough
	case listNoisy:
		p.stage++
		p.rankNoisy(pos, h)
		fallthrough
	case tryGoodNoisy:
		for !p.ranking.empty() {
			switch m := p.ranking.next(); {
			case m == p.hashMove:
			case isUnderpromotion(m) || !Gains(pos, m, -p.tolerance(h, pos, m)):
				p.list.Moves[p.bad] = m
				p.bad++
			default:
				return m
			}
		}
		p.stage++
		fallthrough
	case tryKiller:
		p.stage++
		if m := p.killer; !p.skipQuiet && m != core.NoMove && m != p.hashMove && pos.IsLegal(m) && pos.IsQuiet(m) {
			return m
		}
		fallthrough
	case listQuiet:
		p.stage++
		if !p.skipQuiet {
			p.rankQuiet(f, h)
		}
		fallthrough
	case tryQuiet:
		for !p.skipQuiet && !p.ranking.empty() {
			if m := p.ranking.next(); m != p.hashMove && m != p.killer {
				return m
			}
		}
		p.stage++
	}
	if p.nextBad == p.bad {
		return core.NoMove
	}
	p.nextBad++
	return p.list.Moves[p.nextBad-1]
}

func (p *picker) rankNoisy(pos *core.Position, h *history) {
	pos.Generate(&p.list, core.Noisy)
	for i, m := range p.list.Slice() {
		p.ranking.set(i, m, 16*(worth[victim(pos, m)]+worth[m.Promotion()&7])+int(*h.noisyEntry(pos, m))/2)
	}
	p.ranking.start(p.list.Len)
}

// Bonuses that move a quiet move up the order, on top of its history.
const (
	escapeBonus = 12_000 // out of a threat; it is taken off a move into one
	attackBonus = 6_000  // with a threat to a dearer piece
)

func (p *picker) rankQuiet(f *frame, h *history) {
	pos, them := &f.pos, f.pos.Turn().Other()
	king := pos.King(them)
	diagonals, lines := core.BishopAttacks(king, pos.Occupied()), core.RookAttacks(king, pos.Occupied())
	p.checkFrom = [8]core.Bitboard{
		core.Pawn: core.PawnAttacks(them, king), core.Knight: core.KnightAttacks(king),
		core.Bishop: diagonals, core.Rook: lines, core.Queen: diagonals | lines,
	}
	p.list.Len = p.bad
	pos.Generate(&p.list, core.Quiet)
	moves := p.list.Slice()[p.bad:]
	if p.onlyChecks {
		moves = slices.DeleteFunc(moves, func(m core.Move) bool { return !p.checks(pos, m) })
	}
	risks, attackFrom := f.threats.byRole(), attackingSquares(pos)
	// The scores come first, in a loop with no branch, so that their loads overlap.
	for i, m := range moves {
		piece := pos.PieceAt(m.From())
		risk := risks[piece.Role()&7]
		escapes := int(risk>>m.From()&1) - int(risk>>m.To()&1)
		attacks := int(attackFrom[piece.Role()&7] &^ risk >> m.To() & 1)
		p.ranking.set(i, m, f.sumHistory(*h.quietEntry(f, m), piece, m.To())+escapeBonus*escapes+attackBonus*attacks)
	}
	for i, m := range moves {
		if p.checks(pos, m) && Gains(pos, m, 0) {
			p.ranking.set(i, m, h.quietScore(f, m)+historyLimit)
		}
	}
	p.ranking.start(len(moves))
}

// tolerance returns the material that a capture may lose and still be tried early,
// for having done well before. There is none when only captures are searched.
func (p *picker) tolerance(h *history, pos *core.Position, m core.Move) int {
	if p.skipQuiet {
		return 0
	}
	return max(int(*h.noisyEntry(pos, m))/50, 0)
}

// checks reports whether m, the quiet move just picked, gives a direct check.
func (p *picker) checks(pos *core.Position, m core.Move) bool {
	return p.stage == tryQuiet && p.checkFrom[pos.PieceAt(m.From()).Role()&7].Has(m.To())
}

func isUnderpromotion(m core.Move) bool {
	return m.Promotion() != core.NoRole && m.Promotion() != core.Queen
}
