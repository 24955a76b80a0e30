package study

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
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
	return s.reshape(edit{Kind: promoteEdit})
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
	return s.reshape(edit{Kind: cutEdit})
}

// reshape makes an edit that may end the main line elsewhere, and says what became of the result.
func (s *study) reshape(e edit) error {
	result, end := s.tree.Result, s.tree.Root().End()
	switch err := s.do(e); {
	case err != nil:
		return err
	case len(s.tree.Root().End().Position().LegalMoves()) == 0: // the board says it
	case s.tree.Result != result:
		s.tell(resultDropped.With(result))
	case result != pgn.Unfinished && s.tree.Root().End() != end:
		s.tell(resultKept.With(result))
	}
	return nil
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
	case words == "" && old+s.node.Command("cal")+s.node.Command("csl") != "":
		s.Console.Say(phrase.Drawings(s.node)...)
		s.Console.Say(phrase.Paragraphs(old)...)
		return nil
	case old == "" && (words == "" || words == eraser):
		s.Console.Say(noComment)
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
