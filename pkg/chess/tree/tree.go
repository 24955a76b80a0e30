// Package tree holds a chess game with its variations, as an analysis board
// does. Each [Node] is a position, with the move that led to it and that move's
// comments, glyphs and clock. A tree comes from PGN and goes back to it whole.
package tree

import (
	"cmp"
	"iter"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Tree is a game and its variations. The zero Tree is a game with no moves, from
// the usual position. Copy it with [Tree.Clone].
type Tree struct {
	Tags   []pgn.Tag
	Result pgn.Result // only [Tree.Edit] changes it; in PGN text a mate or a stalemate overrides it
	root   *Node
}

// New returns a tree with no moves. The zero Position stands for the usual one.
func New(start chess.Position) *Tree {
	return &Tree{root: &Node{position: cmp.Or(start, chess.StartingPosition())}}
}

// Root returns the node of the starting position. Its comment opens the game.
func (t *Tree) Root() *Node {
	if t.root == nil {
		t.root = &Node{position: chess.StartingPosition()}
	}
	return t.root
}

// Tag returns the value of a tag, or "" if the game has none of that name.
func (t *Tree) Tag(name string) string { return (&pgn.Game{Tags: t.Tags}).Tag(name) }

// SetTag adds a tag, or changes its value.
func (t *Tree) SetTag(name, value string) {
	g := pgn.Game{Tags: t.Tags}
	g.SetTag(name, value)
	t.Tags = g.Tags
}

// At returns the node that a path leads to, or nil if there is none.
func (t *Tree) At(path Path) *Node {
	n := t.Root()
	for _, i := range path {
		if i < 0 || i >= len(n.children) {
			return nil
		}
		n = n.children[i]
	}
	return n
}

// All returns every node, the root first, each before its children and a line
// before its alternatives.
func (t *Tree) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{t.Root()}; len(stack) > 0; {
			n := stack[len(stack)-1]
			if !yield(n) {
				return
			}
			stack = stack[:len(stack)-1]
			for _, child := range slices.Backward(n.children) {
				stack = append(stack, child)
			}
		}
	}
}

// Clone returns a copy that shares nothing with the tree.
func (t *Tree) Clone() *Tree {
	return &Tree{Tags: slices.Clone(t.Tags), Result: t.Result, root: t.Root().clone(nil)}
}

func (n *Node) clone(parent *Node) *Node {
	c := *n
	c.parent, c.NAGs, c.children = parent, slices.Clone(n.NAGs), nil
	for _, child := range n.children {
		c.children = append(c.children, child.clone(&c))
	}
	return &c
}
