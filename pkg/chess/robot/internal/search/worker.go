package search

import (
	"sync/atomic"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/eval"
)

// A frame is the state of one ply of the line being searched.
type frame struct {
	pos         core.Position
	static      int // the evaluation, or noScore in check
	threats     threats
	last        core.Move          // the move that led here; NoMove after a null move
	quiet       bool               // whether that move was quiet
	reduced     int                // by how many plies it is being reduced
	recent      uint32             // the last two moves
	after       [4]*pieceToHistory // continuation history of the last four moves
	corrections [4]*historyScore   // of the static evaluation, in positions like this one
	count       int                // how many moves have been picked, the current one included
	cutoffs     int                // at this ply, since the search came to the ply two above
	reach       int                // how many plies back a repetition may lie
	killer      core.Move
	excluded    core.Move // set while testing whether this move is the only good one
	verifying   bool      // set while checking a null move's cut
	doubled     int       // double extensions on the way here
	picker      picker
	tried       [32]core.Move
	line        line
}

// A line is a principal variation.
type line struct {
	moves [MaxPly]core.Move
	len   int
}

func (l *line) set(first core.Move, rest *line) {
	l.moves[0] = first
	l.len = 1 + copy(l.moves[1:], rest.moves[:rest.len])
}

// fiftyMoves is the number of plies with no capture or pawn move that draws.
const fiftyMoves = 100

// A worker is one thread of the search. It owns all the memory it needs, so
// searching allocates nothing.
type worker struct {
	table     *table
	evaluator eval.Evaluator
	job       *job
	params    Parameters
	main      bool

	nodes    int64
	reported atomic.Int64 // nodes, as other threads may read it
	stopped  bool
	depth    int // of the current iteration
	finished int // the depth of the last whole iteration
	deepest  int
	roots    []rootMove

	keys   [fiftyMoves + MaxPly + 1]uint64 // the root is at fiftyMoves, the game's past before it
	frames [MaxPly + 2]frame
	*tables
}

// tables are the large ones of a worker.
type tables struct {
	history history
	cache   cache
}

// play sets up the next ply with m, or with a null move.
func (w *worker) play(ply int, m core.Move) *frame {
	f, child := &w.frames[ply], &w.frames[ply+1]
	child.pos = f.pos
	child.last, child.recent, child.doubled = m, f.recent<<16|uint32(m), f.doubled
	child.after[1], child.after[2], child.after[3] = f.after[0], f.after[1], f.after[2]
	if m == core.NoMove {
		child.pos.PlayNull()
		w.prefetch(child.pos.Key())
		child.after[0], child.quiet = &w.history.continuation[core.NoPiece][0], false
		child.reach = 0
	} else {
		child.pos.Play(m)
		child.after[0], child.quiet = &w.history.continuation[f.pos.PieceAt(m.From())&15][m.To()], f.pos.IsQuiet(m)
		child.reach = min(f.reach+1, child.pos.HalfmoveClock())
	}
	w.history.findCorrections(child)
	prefetchCorrections(&child.corrections)
	w.keys[fiftyMoves+ply+1] = child.pos.Key()
	if w.nodes++; w.nodes%pollEvery == 0 {
		w.poll()
	}
	return child
}

// drawn reports a draw by rule. One repetition within the search is enough,
// since whoever chose it can choose it again; a position of the game itself
// must have occurred twice already.
func (w *worker) drawn(ply int) bool {
	f := &w.frames[ply]
	if f.pos.HalfmoveClock() >= fiftyMoves {
		return f.pos.Checkers() == 0 || f.pos.CountMoves() > 0
	}
	seen := false
	for back := 4; back <= f.reach; back += 2 {
		if w.keys[fiftyMoves+ply-back] == f.pos.Key() {
			if back < ply || seen {
				return true
			}
			seen = true
		}
	}
	return f.pos.ByRole(core.Pawn) == 0 && f.pos.InsufficientMaterial()
}

// key returns the table's key for pos.
func (w *worker) key(pos *core.Position) uint64 { return pos.Key() ^ w.job.salt }
