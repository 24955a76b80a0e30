package pages

import (
	"fmt"
	"html/template"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/svg"
	"example.com/game/pkg/chess/tree"
)

// token is an item of a game's text: a move, a comment, or an end of a variation.
type token struct {
	// A move has an ID, and those of the moves before and after it.
	ID, Previous, Next string
	Text               string
	Picture            template.HTML

	Comment     []string // its paragraphs
	Open, Close bool
}

// moveList is a game as a page tells it.
type moveList struct {
	Game
	number   int
	notation chess.Notation
	language text.Language
	ids      map[*tree.Node]int
	mainLine []*tree.Node // without the root
	tokens   []token
}

func newMoveList(number int, game Game, notation chess.Notation, language text.Language) *moveList {
	l := &moveList{Game: game, number: number, notation: notation, language: language, ids: map[*tree.Node]int{}}
	root := game.Tree.Root()
	for node := range game.Tree.All() {
		l.ids[node] = len(l.ids) + 1
	}
	for node := root.Next(); node != nil; node = node.Next() {
		l.mainLine = append(l.mainLine, node)
	}
	l.addComment(root.Text())
	l.addLine(root.Next())
	return l
}

func (l *moveList) id(node *tree.Node) string {
	if node == nil {
		return ""
	}
	return fmt.Sprintf("g%d-%d", l.number, l.ids[node])
}

// addLine adds a line from its first move on, each move followed by its alternatives.
func (l *moveList) addLine(first *tree.Node) {
	for node := first; node != nil; node = node.Next() {
		l.addComment(node.Before)
		move := l.move(node)
		if last := len(l.tokens) - 1; last >= 0 && l.tokens[last].ID != "" && node.Position().Turn() == chess.White {
			_, move.Text, _ = strings.Cut(move.Text, " ") // Black's move needs no number after White's
		}
		l.tokens = append(l.tokens, move)
		l.addComment(node.Text())
		if siblings := node.Parent().Children(); siblings[0] == node {
			for _, variation := range siblings[1:] {
				l.tokens = append(l.tokens, token{Open: true})
				l.addLine(variation)
				l.tokens = append(l.tokens, token{Close: true})
			}
		}
	}
}

func (l *moveList) move(node *tree.Node) token {
	label, picture := node.Label(l.notation), svg.Of(node, l.Bottom)
	picture.Description = startPosition.In(l.language)
	if node.Parent() != nil {
		picture.Description = label
	}
	for _, nag := range node.NAGs {
		label += nag.Symbol()
	}
	return token{ID: l.id(node), Previous: l.id(node.Parent()), Next: l.id(node.Next()), Text: label, Picture: template.HTML(picture.Inline())}
}

func (l *moveList) addComment(comment string) {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(comment, "\n\n") {
		if words := strings.Fields(paragraph); len(words) > 0 {
			paragraphs = append(paragraphs, text.Printable(strings.Join(words, " ")))
		}
	}
	if paragraphs != nil {
		l.tokens = append(l.tokens, token{Comment: paragraphs})
	}
}
