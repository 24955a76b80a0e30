package search

import "example.com/game/pkg/chess/internal/core"

// A historyScore drifts towards ±historyLimit as a move keeps succeeding or failing.
type historyScore int16

const historyLimit = 16384

func (t *historyScore) add(bonus int) { *t += historyScore(bonus - int(*t)*abs(bonus)/historyLimit) }

// pieceToHistory holds a score for each piece and destination.
type pieceToHistory [16][64]historyScore

const correctionBits = 14

// history is what a thread has learnt about moves, whatever the position. Ordering
// moves by it is worth more than any other heuristic here.
type history struct {
	quiet        [2][4][64 * 64]historyScore // by side, danger, and squares
	noisy        [8]pieceToHistory           // by victim
	continuation [16][64]pieceToHistory      // by the piece and destination of an earlier move

	// How far searches have ended from the static evaluation: by side to move,
	// then by the pawns, by White's pieces, by Black's and by the last two moves.
	correction [2][4][1 << correctionBits]historyScore
}

func (h *history) quietEntry(f *frame, m core.Move) *historyScore {
	danger := f.threats.majors>>m.From()&1<<1 | f.threats.majors>>m.To()&1
	return &h.quiet[f.pos.Turn()&1][danger][m%(64*64)]
}

func (h *history) noisyEntry(pos *core.Position, m core.Move) *historyScore {
	return &h.noisy[victim(pos, m)][pos.PieceAt(m.From())&15][m.To()]
}

// quietScore says how well m has done, in general and after recent moves.
func (h *history) quietScore(f *frame, m core.Move) int {
	return f.sumHistory(*h.quietEntry(f, m), f.pos.PieceAt(m.From()), m.To())
}

// sumHistory weighs each table by how well it predicts a cutoff.
func (f *frame) sumHistory(general historyScore, piece core.Piece, to core.Square) int {
	piece, to = piece&15, to&63
	return (3*int(general) + 2*int(f.after[0][piece][to]) + int(f.after[1][piece][to]) + int(f.after[3][piece][to])) >> 1
}

func (h *history) addQuiet(f *frame, m core.Move, bonus int) {
	piece, to := f.pos.PieceAt(m.From())&15, m.To()
	h.quietEntry(f, m).add(bonus)
	f.after[0][piece][to].add(bonus)
	f.after[1][piece][to].add(bonus)
	f.after[3][piece][to].add(bonus)
}

// fade weakens what earlier searches have taught about quiet moves.
func (h *history) fade() {
	for side := range h.quiet {
		for danger := range h.quiet[side] {
			scores := &h.quiet[side][danger]
			for i, score := range scores {
				scores[i] -= score / 4
			}
		}
	}
}

// bonus returns what a move earns by a cutoff at depth.
func (p *Parameters) bonus(depth int) int { return min(p.Bonus*(3*depth-2)/3, 2400) }

// reward credits the move that caused a cutoff, and penalises those tried before it.
func (h *history) reward(f *frame, best core.Move, tried []core.Move, bonus, malus int) {
	quiet := f.pos.IsQuiet(best)
	if quiet {
		f.killer = best
		h.addQuiet(f, best, bonus)
	} else {
		h.noisyEntry(&f.pos, best).add(bonus)
	}
	for _, m := range tried {
		switch {
		case !f.pos.IsQuiet(m):
			h.noisyEntry(&f.pos, m).add(-malus)
		case quiet:
			h.addQuiet(f, m, -malus)
		}
	}
}

// findCorrections points f to its entries in the correction history.
func (h *history) findCorrections(f *frame) {
	const shift = 64 - correctionBits
	pos := &f.pos
	tables, pawns := &h.correction[pos.Turn()&1], pos.ByRole(core.Pawn)
	whites, blacks := pos.ByColor(core.White), pos.ByColor(core.Black)
	f.corrections[0] = &tables[0][hash(pawns&whites, pawns&blacks)>>shift]
	f.corrections[1] = &tables[1][hash(whites&^pawns, 0)>>shift]
	f.corrections[2] = &tables[2][hash(blacks&^pawns, 0)>>shift]
	f.corrections[3] = &tables[3][hash(0, core.Bitboard(f.recent))>>shift]
}

// hash mixes two sets of squares into a key.
func hash(a, b core.Bitboard) uint64 {
	h := uint64(a) * 0x9e3779b97f4a7c15
	return (h ^ h>>32 ^ uint64(b)) * 0xd6e8feb86659fd93
}

// correction sums the running estimates of the static evaluation's error.
func (f *frame) correction() int {
	c := &f.corrections
	return int(*c[0]) + int(*c[1]) + int(*c[2]) + int(*c[3])
}

// updateCorrection notes that a search of f ended above its static evaluation, or below
// if bonus is negative.
func (f *frame) updateCorrection(bonus int) {
	for _, c := range &f.corrections {
		c.add(clamp(bonus, historyLimit/4))
	}
}

// victim returns what a noisy move finds on its square: nothing, for en passant.
func victim(pos *core.Position, m core.Move) core.Role { return pos.PieceAt(m.To()).Role() & 7 }
