package study

import (
	"cmp"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// The kinds of edit, with what the text of each holds.
const (
	moveEdit    store.Kind = "move" // one move or a line, in UCI notation
	promoteEdit store.Kind = "promote"
	cutEdit     store.Kind = "cut"
	commentEdit store.Kind = "comment" // the comment
	glyphEdit   store.Kind = "glyph"   // "!?" and the like, or nothing
	tagEdit     store.Kind = "tag"     // the value of the tag Name
	reviewEdit  store.Kind = "review"  // the annotated game, in PGN
	emptyEdit   store.Kind = "empty"
	setUpEdit   store.Kind = "setup" // the board, in list form
)

// edit is one change to a document.
type edit struct {
	Kind store.Kind `json:"-"`
	// At leads to the node from the root, unless Here says that it is the one where
	// the last edit ended.
	At   tree.Path `json:"at,omitempty"`
	Here bool      `json:"here,omitempty"`
	Name string    `json:"name,omitempty"`
	Text string    `json:"text,omitempty"`
}

// document is a game and its edits, with the node that the player is at. It is
// rebuilt from the first two, both to undo and to resume.
type document struct {
	original string // in PGN
	edits    []edit

	tree *tree.Tree
	node *tree.Node
	last *tree.Node // where the last edit ended
	// draft is a board that is not yet a position, for the reason in invalid. Only a board
	// that was emptied may be one: building says so, until a move is played.
	draft    *chess.Board
	invalid  error
	building bool
}

func newDocument(original string, edits []edit) (*document, error) {
	d := &document{original: original, tree: new(tree.Tree)}
	if err := d.tree.UnmarshalText([]byte(original)); err != nil {
		return nil, err
	}
	d.node = d.tree.Root()
	for _, e := range edits {
		if err := d.apply(e); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// apply makes an edit and goes to its place, or refuses it and changes nothing.
func (d *document) apply(e edit) error {
	node := d.placeOf(e)
	if node == nil {
		return play.ErrUnknownEvent
	}
	node, err := d.change(node, e)
	if err == nil {
		d.node, d.last, d.edits = node, node, append(d.edits, e)
	}
	return err
}

// placeOf returns the node that the next edit applies to, or nil if there is none.
func (d *document) placeOf(e edit) *tree.Node {
	if e.Here {
		return d.last
	}
	return d.tree.At(e.At)
}

// versions returns the game as it was opened, then after each edit.
func (d *document) versions(yield func(*pgn.Game) bool) {
	past, err := newDocument(d.original, nil)
	for i := 0; err == nil && yield(past.tree.PGN()) && i < len(d.edits); i++ {
		err = past.apply(d.edits[i])
	}
}

// change returns the node to go to.
func (d *document) change(node *tree.Node, e edit) (_ *tree.Node, err error) {
	switch e.Kind {
	case moveEdit:
		d.tree.Edit(func() { node, err = d.addMoves(node, e.Text) })
	case promoteEdit:
		d.tree.Edit(func() { node.Promote() })
	case cutEdit:
		d.tree.Edit(func() { node = node.Cut() })
	case commentEdit:
		node.Before = "" // it is shown as a part of the comment
		node.SetText(e.Text)
	case glyphEdit:
		node.NAGs = slices.DeleteFunc(node.NAGs, judges)
		if nag, found := judgement(e.Text); found {
			node.NAGs = slices.Insert(node.NAGs, 0, nag)
		}
	case tagEdit:
		if result, valid := parseResult(e.Text); e.Name == resultTag && valid {
			d.tree.SetResult(result)
		} else {
			d.tree.SetTag(e.Name, e.Text)
		}
	case reviewEdit:
		return d.replace(e.Text, node.Path())
	case emptyEdit:
		d.building = true
		return d.setUp(node, chess.Board{})
	case setUpEdit:
		board, err := chess.ParseBoard(e.Text)
		if err != nil {
			return nil, err
		}
		return d.setUp(node, board)
	default:
		return nil, play.ErrUnknownEvent
	}
	return node, err
}

// addMoves adds a line after a node, and returns its first move.
func (d *document) addMoves(node *tree.Node, line string) (first *tree.Node, _ error) {
	for uci := range strings.SplitSeq(line, " ") {
		m, err := chess.ParseUCI(uci)
		if err == nil {
			node, err = node.Add(m)
		}
		if err != nil {
			return nil, err
		}
		first = cmp.Or(first, node)
	}
	d.building = false
	return first, nil
}

// replace takes an annotated copy of the tree, in which paths still hold.
func (d *document) replace(game string, at tree.Path) (*tree.Node, error) {
	annotated := new(tree.Tree)
	if err := annotated.UnmarshalText([]byte(game)); err != nil {
		return nil, err
	}
	if annotated.At(at) == nil {
		return nil, play.ErrUnknownEvent
	}
	d.tree = annotated
	return annotated.At(at), nil
}

// setUp starts the tree again from a board that was made by editing a node's.
func (d *document) setUp(node *tree.Node, board chess.Board) (*tree.Node, error) {
	from := node.Position()
	if d.building {
		from = chess.Position{}
	}
	pos, err := from.Edited(board)
	switch {
	case err == nil:
		d.tree, d.draft, d.invalid = tree.New(pos), nil, nil
	case d.building:
		d.draft, d.invalid = &board, err
	default:
		return nil, impossible.With(phrase.Cause(err))
	}
	return d.tree.Root(), nil
}

// board returns what is on the board, be it a position or not.
func (d *document) board() chess.Board {
	if d.draft != nil {
		return *d.draft
	}
	return d.node.Position().Board()
}

// judges reports whether a glyph is one of "!", "?", "!!", "??", "!?" and "?!".
func judges(nag pgn.NAG) bool { return pgn.Good <= nag && nag <= pgn.Dubious }

func judgement(symbol string) (nag pgn.NAG, found bool) {
	for nag := pgn.Good; judges(nag); nag++ {
		if nag.Symbol() == symbol {
			return nag, true
		}
	}
	return 0, false
}
