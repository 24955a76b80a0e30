package search

import "example.com/game/pkg/chess/internal/core"

// A candidate is a move about to be searched.
type candidate struct {
	move    core.Move
	quiet   bool
	history int
}

func (w *worker) candidate(n *node, m core.Move) candidate {
	c := candidate{move: m, quiet: n.pos.IsQuiet(m)}
	if c.quiet {
		c.history = w.history.quietScore(n.frame, m)
	} else {
		c.history = 2 * int(*w.history.noisyEntry(&n.pos, m)) // one table, where a quiet move sums several
	}
	return c
}

// prunes reports whether a move is too unlikely to beat alpha to be searched.
func (w *worker) prunes(n *node, c *candidate, alpha int) bool {
	p := &w.params
	if !c.quiet {
		hope := n.static + p.CaptureFutilityPerPly*(n.depth+1)
		if n.depth <= 4 && !n.inCheck && hope <= alpha && alpha < decisive && futileCapture(n.frame, c.move, alpha-hope) {
			return true
		}
		return n.depth <= 8 && n.picker.stage == tryBadNoisy && !Gains(&n.pos, c.move, -p.CaptureLoss*n.depth)
	}
	if n.needsEveryMove(alpha) {
		return false
	}
	if nearsPromotion(&n.pos, c.move) { // it may gain too much to be called futile
		return !Gains(&n.pos, c.move, -60*n.depth)
	}
	if n.picker.checks(&n.pos, c.move) {
		return n.depth <= 2 && !Gains(&n.pos, c.move, 0)
	}
	depth := max(0, n.depth-1-(3*plyParts/4+logProduct(n.depth, n.count))/plyParts+c.history/8192)
	place := n.count - c.history/7000 // a good history is worth a few places in the order
	late := place > (p.LateMoves+weigh(n.depth*n.depth, p.LateGrowth))/(2-oneIf(n.improving))
	isFutile := !n.inCheck && depth <= 7 && n.static+p.Futility+p.FutilityPerPly*depth <= alpha
	if (late || isFutile) && c.move != n.killer && !n.nearRoot() {
		n.picker.skipQuiet = true
		return true
	}
	return n.depth <= 4 && c.history < -p.HistoryPruning*n.depth || !Gains(&n.pos, c.move, -p.QuietLoss*depth*depth-20)
}

// nearRoot reports whether a node is one of the first on the principal variation.
func (n *node) nearRoot() bool { return n.principal && n.ply <= 2 }

// needsEveryMove reports whether no quiet move may be dropped: in a pawn ending,
// and where what is left to find is the mate.
func (n *node) needsEveryMove(alpha int) bool {
	return !hasPieces(&n.pos, n.pos.Turn()) || n.depth > 1 && (alpha >= decisive || !n.pos.ByColor(n.pos.Turn().Other()).Several())
}

// futileNode reports whether a node is so far behind that no quiet move but a check
// is worth ranking (futility pruning, of all those moves at once).
func (w *worker) futileNode(n *node) bool {
	us := n.pos.Turn()
	return !n.inCheck && int(n.odds) < -w.params.NodeFutility-w.params.NodeFutilityPerPly*n.depth && !n.nearRoot() &&
		!n.needsEveryMove(n.alpha) && n.pos.Pieces(us, core.Pawn)&nearLastRank[us&1] == 0
}

// nearLastRank holds, by colour, the sixth rank and the seventh.
var nearLastRank = [2]core.Bitboard{0xffff << 40, 0xffff << 8}

// nearsPromotion reports whether m takes a pawn to its sixth rank or beyond.
func nearsPromotion(pos *core.Position, m core.Move) bool {
	return pos.PieceAt(m.From()).Role() == core.Pawn && nearLastRank[pos.Turn()&1].Has(m.To())
}
