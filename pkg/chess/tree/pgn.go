package tree

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"

	"example.com/game/pkg/chess/pgn"
)

// FromPGN returns the tree of a record, and shares nothing with it. For a game
// being played, pass [pgn.Record]. An error is a [*pgn.Error].
func FromPGN(g *pgn.Game) (*Tree, error) {
	t := New(g.Start)
	t.Tags, t.Result, t.root.Comment = slices.Clone(g.Tags), g.Result, g.Comment
	if err := t.root.addLine(g.Moves, 0); err != nil {
		return nil, err
	}
	return t, nil
}

func (n *Node) addLine(moves []pgn.Move, depth int) error {
	if depth > pgn.MaxDepth {
		return &pgn.Error{Problem: pgn.TooDeep, Move: n.position.FullmoveNumber(), Turn: n.position.Turn()}
	}
	for _, m := range moves {
		child, err := n.AddVariation(m.Move)
		if err != nil {
			return &pgn.Error{Problem: pgn.BadMove, Move: n.position.FullmoveNumber(), Turn: n.position.Turn(), Text: m.Move.String(), Err: err}
		}
		child.Comment, child.Before, child.NAGs = m.Comment, m.Before, slices.Clone(m.NAGs)
		for _, variation := range m.Variations {
			if err := n.addLine(variation, depth+1); err != nil {
				return err
			}
		}
		n = child
	}
	return nil
}

// PGN returns the tree as a record, which [pgn.Write] writes. The Before comment
// of a move that opens no variation joins the comment of the move before it.
func (t *Tree) PGN() *pgn.Game {
	root := t.Root()
	g := &pgn.Game{Tags: slices.Clone(t.Tags), Start: root.position, Result: t.Result, End: root.End().position}
	for _, nag := range root.NAGs {
		g.Comment += "$" + strconv.Itoa(int(nag)) + " "
	}
	g.Comment += root.commentUpToNext()
	g.Moves = root.Next().record()
	return g
}

func (n *Node) commentUpToNext() string {
	if next := n.Next(); next != nil && next.Before != "" {
		return join(n.Comment, next.Before)
	}
	return n.Comment
}

// record returns the line that starts with the node's move.
func (n *Node) record() (moves []pgn.Move) {
	for ; n != nil; n = n.Next() {
		m := pgn.Move{Move: n.move, NAGs: slices.Clone(n.NAGs), Comment: n.commentUpToNext()}
		if siblings := n.parent.children; siblings[0] != n {
			m.Before = n.Before
		} else {
			for _, sibling := range siblings[1:] {
				m.Variations = append(m.Variations, sibling.record())
			}
		}
		moves = append(moves, m)
	}
	return moves
}

// MarshalText returns the game in PGN. An error is a [*pgn.Error].
func (t Tree) MarshalText() ([]byte, error) {
	var text bytes.Buffer
	err := pgn.Write(&text, t.PGN())
	return text.Bytes(), err
}

var errNotOneGame = errors.New("tree: the text must hold exactly one game in PGN")

// UnmarshalText reads one game in PGN. After an error the tree is unchanged.
func (t *Tree) UnmarshalText(text []byte) error {
	r := pgn.NewReader(bytes.NewReader(text))
	g, err := r.Read()
	if errors.Is(err, io.EOF) {
		return errNotOneGame
	} else if err != nil {
		return err
	}
	if _, err := r.Read(); !errors.Is(err, io.EOF) {
		return errNotOneGame
	}
	read, err := FromPGN(g)
	if err == nil {
		*t = *read
	}
	return err
}

// String returns the game in PGN, or why it cannot be written.
func (t Tree) String() string {
	text, err := t.MarshalText()
	if err != nil {
		return err.Error()
	}
	return string(text)
}
