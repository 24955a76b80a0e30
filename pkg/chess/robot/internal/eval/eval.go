// Package eval judges a chess position without searching it.
//
// The evaluation counts features (the terms) and adds up their weights, once
// for the middlegame and once for the endgame, then blends the two sums by the
// material left. Being linear in its weights, it is fitted by plain gradient
// descent: see package tuning.
//
// The search knows only [Evaluator.Evaluate], so a network can take its place.
package eval

import "example.com/game/pkg/chess/internal/core"

// A Weight is the worth of a term, in hundredths of a pawn.
type Weight struct{ Middle, End int32 }

// A pair holds a middlegame and an endgame value in one word, so that one
// addition or multiplication serves both.
type pair int64

func (w Weight) pack() pair { return pair(w.End)<<32 + pair(w.Middle) }
func (p pair) middle() int  { return int(int32(p)) }
func (p pair) end() int     { return int((p + 1<<31) >> 32) }

const (
	// FullPhase is the phase of the starting position; bare kings have 0.
	FullPhase = 24
	// FullScale is the scale of an ending with no drawish trait.
	FullScale = 64
)

// An Evaluator holds one thread's caches and scratch space.
type Evaluator struct {
	trace *Trace
	pos   *core.Position

	attacks   [2][8]core.Bitboard // by colour and role; anyRole is their union
	twice     [2]core.Bitboard    // squares attacked more than once
	ring      [2]core.Bitboard    // squares around each king
	attackers [2]int              // pieces that bear on the enemy ring
	ringHits  [2][8]int           // by role, attacks on the enemy ring

	weights [Terms]pair
	pawns   [1 << pawnBits]pawnEntry
}

const anyRole = core.NoRole

// New returns an evaluator with the fitted weights.
func New() *Evaluator {
	e := new(Evaluator)
	for t, w := range weights {
		e.weights[t] = w.pack()
	}
	return e
}

// Evaluate returns the worth of pos for the side to move, in hundredths of a pawn.
func (e *Evaluator) Evaluate(pos *core.Position) int {
	score, known := knownEnding(pos)
	if !known {
		sum := e.sum(pos)
		phase := phaseOf(pos)
		end := sum.end() * scaleOf(pos, sum.end()) / FullScale
		score = (sum.middle()*phase + end*(FullPhase-phase)) / FullPhase
	}
	return score * sign(pos.Turn())
}

// A Trace is an evaluation taken apart.
type Trace struct {
	Counts       [Terms]int16 // White's count less Black's
	Phase, Scale int
}

// Trace fills t with the terms of pos. It reports false for the endings that
// are judged by rule rather than by weights.
func (e *Evaluator) Trace(pos *core.Position, t *Trace) bool {
	if _, known := knownEnding(pos); known {
		return false
	}
	*t = Trace{Phase: phaseOf(pos)}
	e.trace = t
	t.Scale = scaleOf(pos, e.sum(pos).end())
	e.trace = nil
	return true
}

// sum adds up every term, from White's side.
func (e *Evaluator) sum(pos *core.Position) pair {
	const white, black = core.White, core.Black
	e.pos = pos
	pawns := e.pawnStructure()
	e.startAttacks(white)
	e.startAttacks(black)
	sum := pawns.score + e.pieces(white) - e.pieces(black)
	// The rest needs the attack maps of both sides, which pieces has filled.
	sum += e.kingAttack(white) - e.kingAttack(black)
	sum += e.threats(white) - e.threats(black)
	sum += e.passers(white, pawns.passed) - e.passers(black, pawns.passed)
	sum += e.space(white) - e.space(black)
	return sum + e.count(pos.Turn(), tempo, 1)*pair(sign(pos.Turn()))
}

// count returns the worth to us of having term t n times.
func (e *Evaluator) count(us core.Color, t Term, n int) pair {
	if e.trace != nil {
		e.trace.Counts[t] += int16(n * sign(us))
	}
	return e.weights[t] * pair(n)
}

// place returns the worth of a piece and of its square. The board is mirrored
// to keep our king on the right, so the tables tell the king's wing from the other.
func (e *Evaluator) place(us core.Color, role core.Role, sq, mirror core.Square) pair {
	return e.count(us, placement+Term(role-core.Pawn)*64+Term(sq^mirror), 1)
}

// mirrorOf returns what to xor with a square to see it as place does.
func mirrorOf(us core.Color, king core.Square) core.Square {
	mirror := core.Square(us) * 56
	if king.File() < 4 {
		mirror ^= 7
	}
	return mirror
}

func phaseOf(pos *core.Position) int {
	minors := pos.ByRole(core.Knight) | pos.ByRole(core.Bishop)
	return min(FullPhase, minors.Count()+2*pos.ByRole(core.Rook).Count()+4*pos.ByRole(core.Queen).Count())
}

func sign(c core.Color) int { return 1 - 2*int(c) }
