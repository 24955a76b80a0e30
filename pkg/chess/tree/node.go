package tree

import (
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Node is a position in a [Tree], and the move that led to it. Its first child
// carries its line on; the others start variations. To save a place in a tree,
// save the tree and the node's [Path].
type Node struct {
	Comment string    // after the move, with its commands: see [Node.Text] and [Node.Clock]
	Before  string    // a comment that opens a variation
	NAGs    []pgn.NAG // PGN has no place for the root's, which go into its comment

	move     chess.Move
	position chess.Position
	parent   *Node
	children []*Node
}

// Move returns the move that led here: the zero Move at the root and after a pass.
func (n *Node) Move() chess.Move { return n.move }

// Position returns the position after the move.
func (n *Node) Position() chess.Position { return n.position }

// Parent returns the node before the move, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the nodes that follow, the main one first.
func (n *Node) Children() []*Node { return slices.Clone(n.children) }

// Next returns the first child, or nil at the end of a line.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// End returns the last node of the line that goes on from here.
func (n *Node) End() *Node {
	for len(n.children) > 0 {
		n = n.children[0]
	}
	return n
}

// Child returns the first child that a move leads to, or nil.
func (n *Node) Child(m chess.Move) *Node {
	for _, child := range n.children {
		if child.move == m {
			return child
		}
	}
	return nil
}

// Line returns the nodes that lead here, from the first move to this one. The
// main line is t.Root().End().Line().
func (n *Node) Line() []*Node {
	var line []*Node
	for ; n.parent != nil; n = n.parent {
		line = append(line, n)
	}
	slices.Reverse(line)
	return line
}

// OnMainLine reports whether no variation is entered on the way here.
func (n *Node) OnMainLine() bool { return n.variationStart() == nil }

// variationStart returns the first node of the innermost variation that holds n.
func (n *Node) variationStart() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.children[0] != n {
			return n
		}
	}
	return nil
}

func (n *Node) index() int { return slices.Index(n.parent.children, n) }

// Game returns the moves that lead here as a game that can be played on.
func (n *Node) Game() *chess.Game {
	var moves []chess.Move
	for ; n.parent != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	game, _ := chess.Replay(n.position, moves) // every move was checked when it was added
	return game
}

// String returns the move with its number, such as "23... Nf6", or "" at the root.
func (n *Node) String() string { return n.Label(chess.English) }

// Label is [Node.String] with the piece letters of a notation.
func (n *Node) Label(notation chess.Notation) string {
	if n.parent == nil {
		return ""
	}
	before, dots := n.parent.position, "."
	if before.Turn() == chess.Black {
		dots = "..."
	}
	return fmt.Sprintf("%d%s %s", before.FullmoveNumber(), dots, before.SAN(n.move, notation))
}

// Add returns the child that a move leads to, and makes it if need be: as the
// continuation at the end of a line, otherwise as the last variation. The zero
// Move passes. An error is a [*chess.MoveError].
func (n *Node) Add(m chess.Move) (*Node, error) {
	if child := n.Child(m); child != nil {
		return child, nil
	}
	return n.AddVariation(m)
}

// AddVariation is [Node.Add], but makes a new child even if one has that move,
// as an annotator does to show another continuation.
func (n *Node) AddVariation(m chess.Move) (*Node, error) {
	next, err := n.position.Play(m)
	if m == (chess.Move{}) {
		next, err = n.position.Pass()
	}
	if err != nil {
		return nil, err
	}
	child := &Node{move: m, position: next, parent: n}
	n.children = append(n.children, child)
	return child, nil
}

// Promote puts the innermost variation that holds the node in the place of the
// line that it branches from, which becomes the first variation. It reports
// false on the main line.
func (n *Node) Promote() bool {
	start := n.variationStart()
	if start == nil {
		return false
	}
	siblings := start.parent.children
	copy(siblings[1:], siblings[:start.index()])
	siblings[0] = start
	return true
}

// PromoteToMain makes the main line go through the node.
func (n *Node) PromoteToMain() {
	for start := n.variationStart(); start != nil; start = start.variationStart() {
		start.Promote()
	}
}

// Cut removes the node and all that follows it, and returns its parent, whose
// first variation takes the place of a main move. At the root it removes every
// move, and returns the root.
func (n *Node) Cut() *Node {
	parent := n.parent
	if parent == nil {
		for _, child := range n.children {
			child.parent = nil
		}
		n.children = nil
		return n
	}
	i := n.index()
	parent.children, n.parent = slices.Delete(parent.children, i, i+1), nil
	return parent
}

// Path leads from the root to a node: the index of the child to take at each
// move. It marshals as a list of numbers, and holds in a clone and after a trip
// through PGN, until a promotion or a cut.
type Path []int

// Path returns the way from the root to the node.
func (n *Node) Path() Path {
	path := Path{}
	for _, step := range n.Line() {
		path = append(path, step.index())
	}
	return path
}
