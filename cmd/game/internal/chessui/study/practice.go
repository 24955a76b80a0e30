package study

import (
	"path/filepath"
	"strings"

	"example.com/game/cmd/game/internal/chessui/drill"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

// drill practises the open file as a repertoire, with this game as it now stands.
func (s *study) drill(argument console.Line) error {
	source := drill.Source{Side: s.Bottom, Path: s.Origin.Path, Number: s.Origin.Number, Game: s.tree}
	all := false
	for word := range strings.FieldsSeq(argument.Folded()) {
		switch side, isSide := s.parseSide(word); {
		case isSide:
			source.Side = side
		case allWord.Matches(word):
			all = true
		case gameWord.Matches(word):
			source.Path = ""
		case word != "les":
			return text.NotExpected.With(text.Excerpt(word), drillOptions)
		}
	}
	if source.Name = s.name(); source.Path != "" {
		source.Name = filepath.Base(source.Path)
	}
	s.Console.Progress(reading)
	news, err := drill.Recall(s.Session, source, all, s.notation)
	s.tell(news...)
	return err
}

// name returns the game's event, or else its opening in the player's language.
func (s *study) name() string {
	name := known(s.tree.Tag("Event"))
	if line, found := opening.Find(s.tree.Tag("Opening")); found && name == "" {
		return phrase.OpeningName(line.Opening).In(s.Console.Language)
	}
	return name
}

// guess hides a side's moves from here on or, at the end of a line, from its start.
func (s *study) guess(argument console.Line) error {
	side, found := s.parseSide(strings.TrimPrefix(argument.Folded(), "les "))
	switch {
	case found:
	case argument != "":
		return text.NotExpected.With(text.Excerpt(argument.Raw()), whiteOrBlack)
	case s.tree.Result == pgn.WhiteWins:
		side = chess.White
	case s.tree.Result == pgn.BlackWins:
		side = chess.Black
	default:
		side = s.Bottom
	}
	from := s.node
	if from.Next() == nil {
		from = s.tree.Root()
	}
	reached, news, err := drill.Guess(s.Session, from, side, s.notation)
	if err == nil {
		s.node, s.Bottom = reached, side
		s.tell(news...)
	}
	return err
}
