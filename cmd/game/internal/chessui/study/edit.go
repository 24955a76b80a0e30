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

// What the player reads.
var (
	newVariation    = text.Message{FR: "Nouvelle variante ; « sortir » la quitte.", EN: "New variation; \"out\" leaves it."}
	promotedToMain  = text.Message{FR: "{0} devient la ligne principale.", EN: "{0} becomes the main line."}
	promotedOnce    = text.Message{FR: "{0} monte d'un rang, mais reste dans une variante.", EN: "{0} moves up one level, but is still in a variation."}
	commentSet      = text.Message{FR: "Commentaire ajouté.", EN: "Comment added."}
	commentReplaced = text.Message{FR: "Commentaire remplacé ; « annuler » rend l'ancien.", EN: "Comment replaced; \"undo\" brings the old one back."}
	commentErased   = text.Message{FR: "Commentaire effacé.", EN: "Comment erased."}
	noComment       = text.Message{FR: "Il n'y a pas de commentaire ici.", EN: "There is no comment here."}
	unknownGlyph    = text.Message{FR: "il faut l'un des signes « ! », « !! », « ? », « ?? », « !? », « ?! » ou « - ».", EN: "one of the signs ! !! ? ?? !? ?! or - is needed."}
	noMoveHere      = text.Message{FR: "il n'y a pas de coup à annoter dans la position de départ.", EN: "there is no move to annotate in the starting position."}
	fixedTag        = text.Message{FR: "l'en-tête {0} vient de la partie elle-même, et ne se change pas ici.", EN: "the tag {0} comes from the game itself, and cannot be changed here."}
	noTagValue      = text.Message{FR: "il manque le texte de l'en-tête {0}.", EN: "the text of the tag {0} is missing."}
	badTagName      = text.Message{FR: "« {0} » n'est pas un nom d'en-tête : il faut des lettres sans accent.", EN: "\"{0}\" is not a tag's name: it takes plain letters."}
	movesCut        = text.Message{
		FR: "{0} {0|demi-coup supprimé|demi-coups supprimés} à partir de {1} ; « annuler » {0|le|les} remet.",
		EN: "{0} {0|half-move|half-moves} removed from {1} on; \"undo\" puts {0|it|them} back.",
	}
)
