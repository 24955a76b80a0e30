// Package repertoire teaches the moves that a player has prepared for one side.
//
// A [Repertoire] is read from games with variations, and holds positions, so that
// transpositions count once. A [Drill] asks for the moves that are due, and keeps
// the answers in a [Progress], by the same schedule as the puzzles.
package repertoire

import (
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// Repertoire is one side's prepared moves, and the replies that it expects.
type Repertoire struct {
	side      chess.Color
	nodes     map[uint64]*node
	questions []*node // where the side has a move to find, in the order of the games
}

// Move is a prepared move and what its annotator says of it.
type Move struct {
	Move    chess.Move
	Comment string // without commands such as [%clk 0:05:00]
}

// String returns the move in UCI notation.
func (m Move) String() string { return m.Move.String() }

// node is a position, however it is reached.
type node struct {
	position chess.Position
	edges    []edge
	rejected []Move // the side's moves that are marked as bad
	// The first way to it.
	parent *node
	move   chess.Move
}

type edge struct {
	Move
	to *node
}

func key(p chess.Position) uint64 { return (*core.Position)(&p).Key() }

// New returns an empty repertoire for a side.
func New(side chess.Color) *Repertoire { return &Repertoire{side: side, nodes: map[uint64]*node{}} }

// Side returns the side that the repertoire is for.
func (r *Repertoire) Side() chess.Color { return r.side }

// Len returns the number of positions in which the side has a move to find.
func (r *Repertoire) Len() int { return len(r.questions) }

// String sums the repertoire up.
func (r *Repertoire) String() string { return fmt.Sprintf("%d positions for %v", r.Len(), r.side) }

// Add takes in every line of a game. A line stops at a null move, and at a move of
// the side's that is marked "?" or "??", or "?!" beside a better one: it shows what
// not to play.
func (r *Repertoire) Add(game *tree.Tree) {
	type step struct {
		from *node
		move *tree.Node
	}
	var stack []step
	push := func(from *node, at *tree.Node) {
		for _, child := range slices.Backward(at.Children()) {
			stack = append(stack, step{from, child})
		}
	}
	push(r.node(game.Root().Position(), nil, chess.Move{}), game.Root())
	for len(stack) > 0 {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if to := r.link(s.from, s.move); to != nil {
			push(to, s.move)
		}
	}
}

func (r *Repertoire) node(p chess.Position, parent *node, m chess.Move) *node {
	k := key(p)
	if r.nodes[k] == nil {
		r.nodes[k] = &node{position: p, parent: parent, move: m}
	}
	return r.nodes[k]
}

// link adds a move, and returns where it leads, or nil if its line stops.
func (r *Repertoire) link(from *node, played *tree.Node) *node {
	m, own := Move{played.Move(), played.Text()}, from.position.Turn() == r.side
	switch {
	case m.Move == chess.Move{}:
		return nil
	case own && isRejected(played):
		from.rejected = append(from.rejected, m)
		return nil
	}
	if known := from.edge(m.Move); known != nil {
		if known.Comment == "" {
			known.Comment = m.Comment
		}
		return known.to
	}
	if own && len(from.edges) == 0 {
		r.questions = append(r.questions, from)
	}
	to := r.node(played.Position(), from, m.Move)
	from.edges = append(from.edges, edge{m, to})
	return to
}

func isRejected(n *tree.Node) bool {
	unmarked := func(n *tree.Node) bool { return !isMarked(n, pgn.Mistake, pgn.Blunder, pgn.Dubious) }
	return isMarked(n, pgn.Mistake, pgn.Blunder) || isMarked(n, pgn.Dubious) && slices.ContainsFunc(n.Parent().Children(), unmarked)
}

func isMarked(n *tree.Node, glyphs ...pgn.NAG) bool {
	return slices.ContainsFunc(n.NAGs, func(nag pgn.NAG) bool { return slices.Contains(glyphs, nag) })
}

func (n *node) edge(m chess.Move) *edge {
	if i := slices.IndexFunc(n.edges, func(e edge) bool { return e.Move.Move == m }); i >= 0 {
		return &n.edges[i]
	}
	return nil
}

func (n *node) moves() (moves []Move) {
	for _, e := range n.edges {
		moves = append(moves, e.Move)
	}
	return moves
}

// line returns the first way to a node.
func (n *node) line() (start chess.Position, moves []chess.Move) {
	for ; n.parent != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return n.position, moves
}

// Departure is the move with which a game left a repertoire for good.
type Departure struct {
	Position chess.Position // the last that the repertoire holds
	Played   chess.Move
	Prepared []Move // for either side; none at the end of a line
}

// String returns the move and those that were prepared.
func (d Departure) String() string { return fmt.Sprintf("%v, not %v", d.Played, d.Prepared) }

// Departure finds where a game left the repertoire. It reports false if the game
// never was in it, or still is.
func (r *Repertoire) Departure(game *chess.Game) (Departure, bool) {
	moves := game.Moves()
	for ply, p := range slices.Backward(game.Positions()) {
		n := r.nodes[key(p)]
		switch {
		case n == nil:
		case ply == len(moves), n.parent == nil && len(n.edges) == 0:
			return Departure{}, false
		default:
			return Departure{p, moves[ply], n.moves()}, true
		}
	}
	return Departure{}, false
}

// Chapters returns the games of a file that are written for a side. That is all of
// them, unless their tags Orientation, as Lichess exports them, name both sides.
func Chapters(games []*tree.Tree, side chess.Color) []*tree.Tree {
	names := [...]string{chess.White: "white", chess.Black: "black"}
	if !slices.ContainsFunc(games, func(g *tree.Tree) bool { return g.Tag("Orientation") == names[side] }) {
		return games
	}
	return slices.DeleteFunc(slices.Clone(games), func(g *tree.Tree) bool { return g.Tag("Orientation") == names[side.Other()] })
}
