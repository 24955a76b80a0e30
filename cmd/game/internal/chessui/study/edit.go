package study

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// eraser stands for no comment or no glyph.
const eraser = "-"

// move follows a move, which it adds if the tree lacks it.
func (s *study) move(m chess.Move) error {
	if known := s.node.Child(m); known != nil {
		s.node = known
		return nil
	}
	if s.node.Next() != nil {
		s.tell(newVariation)
	}
	return s.do(edit{Kind: moveEdit, Text: m.String()})
}

func (s *study) promote(console.Line) error {
	first := variationStart(s.node)
	if first == nil {
		return onMainLine
	}
	news := promotedOnce
	if first.Parent().OnMainLine() {
		news = promotedToMain
	}
	s.tell(news.With(s.label(first)))
	return s.do(edit{Kind: promoteEdit})
}

func (s *study) cut(console.Line) error {
	first, count := s.node, size(s.node)
	if first.Parent() == nil {
		first, count = first.Next(), count-1
	}
	if first == nil {
		return noMoves
	}
	s.tell(movesCut.With(count, s.label(first)))
	return s.do(edit{Kind: cutEdit})
}

// size counts a node and all those after it.
func size(node *tree.Node) int {
	count := 1
	for _, child := range node.Children() {
		count += size(child)
	}
	return count
}

// comment shows the whole comment, or replaces it.
func (s *study) comment(argument console.Line) error {
	words, news := argument.Raw(), commentSet
	switch old := commentOn(s.node); {
	case old == "" && (words == "" || words == eraser):
		s.Console.Say(noComment)
		return nil
	case words == "":
		s.Console.Say(text.Literal(old))
		return nil
	case words == eraser:
		words, news = "", commentErased
	case old != "":
		news = commentReplaced
	}
	return s.doInPlace(edit{Kind: commentEdit, Text: words}, news)
}

// doInPlace makes an edit that moves no piece, and so needs no new board on a pipe.
func (s *study) doInPlace(e edit, news text.Message) error {
	if err := s.do(e); err != nil {
		return err
	}
	s.keep()
	if s.tell(news); !s.Console.Refresh(s.draw) {
		s.sayNews()
	}
	return nil
}

func (s *study) annotate(argument console.Line) error {
	symbol := argument.Text()
	if _, found := judgement(symbol); !found && symbol != eraser {
		return unknownGlyph
	}
	if s.node.Parent() == nil {
		return noMoveHere
	}
	return s.do(edit{Kind: glyphEdit, Text: symbol})
}

// tags shows the game's tags, or sets one.
func (s *study) tags(argument console.Line) error {
	if argument == "" {
		for _, tag := range s.tree.Tags {
			s.Console.Say(text.Labelled.With(tag.Name, tag.Value))
		}
		return nil
	}
	name, value, _ := strings.Cut(argument.Raw(), " ")
	for _, tag := range s.tree.Tags {
		if strings.EqualFold(tag.Name, name) {
			name = tag.Name
		}
	}
	if slices.Contains([]string{"result", "fen", "setup", "variant"}, strings.ToLower(name)) {
		return fixedTag.With(name)
	}
	if value = strings.TrimSpace(value); value == "" {
		return noTagValue.With(text.Excerpt(name))
	}
	if _, err := pgnfile.Text(&pgn.Game{Tags: []pgn.Tag{{Name: name, Value: value}}}); err != nil {
		return badTagName.With(text.Excerpt(name))
	}
	return s.doInPlace(edit{Kind: tagEdit, Name: name, Text: value}, text.Labelled.With(name, value))
}
