package study

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

const resultTag = "Result"

// tags shows the game's tags, or sets one.
func (s *study) tags(argument console.Line) error {
	if argument == "" {
		return s.showTags()
	}
	name, value, _ := strings.Cut(argument.Raw(), " ")
	for _, tag := range s.tree.Tags {
		if strings.EqualFold(tag.Name, name) {
			name = tag.Name
		}
	}
	if slices.Contains([]string{"fen", "setup", "variant", "plycount"}, strings.ToLower(name)) {
		return fixedTag.With(name)
	}
	if value = strings.TrimSpace(value); value == "" {
		return noTagValue.With(text.Excerpt(name))
	}
	if resultWord.Matches(text.Fold(name)) {
		return s.setResult(value)
	}
	if _, err := pgnfile.Text(&pgn.Game{Tags: []pgn.Tag{{Name: name, Value: value}}}); err != nil {
		return badTagName.With(text.Excerpt(name))
	}
	return s.doInPlace(edit{Kind: tagEdit, Name: name, Text: value}, text.Labelled.With(name, value))
}

func (s *study) showTags() error {
	record, err := s.exported()
	if err != nil {
		return err
	}
	for _, tag := range record.Tags {
		s.Console.Say(text.Labelled.With(tag.Name, tag.Value))
	}
	return nil
}

// setResult refuses a result that a mate or a stalemate contradicts.
func (s *study) setResult(typed string) error {
	result, valid := parseResult(typed)
	if !valid {
		return badResult.With(text.Excerpt(typed))
	}
	if end := s.tree.Root().End().Position(); len(end.LegalMoves()) == 0 {
		if game := chess.NewGameFrom(end); pgn.Record(game).Result != result {
			return resultOnBoard.With(phrase.Ending(game))
		}
	}
	return s.doInPlace(edit{Kind: tagEdit, Name: resultTag, Text: result.String()}, text.Labelled.With(resultTag, result))
}

// parseResult reads a result in any of the ways that a file may write it.
func parseResult(typed string) (_ pgn.Result, valid bool) {
	record, err := pgn.NewReader(strings.NewReader(pgn.Tag{Name: resultTag, Value: typed}.String())).ReadTags()
	if err != nil {
		return pgn.Unfinished, false
	}
	return record.Result, typed == "*" || record.Result != pgn.Unfinished && record.Tag("OriginalResult") == ""
}
