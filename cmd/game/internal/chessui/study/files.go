package study

import (
	"context"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/svg"
)

// load opens a file, a position or an opening. Nothing changes until all of the
// new game has been read.
func (s *study) load(argument console.Line) error {
	if line, found := openingNamed(argument); found {
		return s.openOpening(line)
	}
	s.Console.Progress(reading)
	return s.open(openFile(s.Context, argument))
}

// openingNamed finds the opening that an argument names, unless a file has that name.
func openingNamed(argument console.Line) (opening.Line, bool) {
	if pgnfile.NamesFile(argument) {
		return opening.Line{}, false
	}
	return opening.Find(argument.Text())
}

func openFile(ctx context.Context, argument console.Line) (pgnfile.Loaded, error) {
	loaded, err := pgnfile.Open(ctx, argument)
	if err != nil && ctx.Err() == nil && argument != "" && !strings.ContainsAny(argument.Text(), `./\[`) && !pgnfile.NamesFile(argument) {
		err = notAnOpening.With(text.Cause(err))
	}
	return loaded, err
}

func (s *study) open(loaded pgnfile.Loaded, err error) error {
	if err != nil {
		return err
	}
	if err := s.begin(loaded.Game, loaded.Origin); err != nil {
		return err
	}
	s.Bottom = s.viewpoint()
	s.tell(loaded.Warnings...)
	if loaded.More && loaded.Origin.Number == 1 {
		s.tell(otherGames)
	}
	s.mentionEarlier()
	return nil
}

// openOpening shows the table's lines from the move that names an opening, and
// from the side that plays it.
func (s *study) openOpening(line opening.Line) error {
	record := line.Record()
	if err := s.begin(record, pgnfile.Origin{}); err != nil {
		return err
	}
	for _, m := range line.Moves {
		s.Bottom, s.node = s.node.Position().Turn(), s.node.Child(m)
	}
	lines := 0
	for node := range s.tree.All() {
		if node.Next() == nil {
			lines++
		}
	}
	s.tell(openingLoaded.With(phrase.OpeningName(line.Opening), lines, sideNames[s.Bottom]))
	s.mentionEarlier()
	return nil
}

// viewpoint returns the side to see a game from: the player's, else that of a
// Lichess chapter, else the side to move.
func (s *study) viewpoint() chess.Color {
	if own := s.ownSides(); len(own) > 0 {
		return own[0]
	}
	if side, found := s.parseSide(s.tree.Tag("Orientation")); found {
		return side
	}
	return s.node.Position().Turn()
}

// ownSides returns the sides that bear the player's name.
func (s *study) ownSides() (sides []chess.Color) {
	for side, tag := range playerTags {
		if versus.IsPlayer(s.Settings, s.tree.Tag(tag)) {
			sides = append(sides, chess.Color(side))
		}
	}
	return sides
}

// write saves the game as PGN or as a page, or the position as a picture.
func (s *study) write(argument console.Line) error {
	if s.Origin.Path != "" {
		s.Origin = s.Origin.Renewed(s.Context, s.versions)
	}
	pages := review.Export{Session: s.Session, Record: s.tree.PGN(), Position: svg.Of(s.node, s.Bottom)}
	origin, err := pgnfile.SaveBack(s.Session, argument, s.tree.PGN(), s.Origin, pages.Formats()...)
	if err == nil && origin.Path != "" {
		s.Origin, s.Unsaved, s.offered = origin, false, nil
	}
	return err
}

// exported returns the game's tags and result as a file would hold them.
func (s *study) exported() (*pgn.Game, error) {
	written, err := pgnfile.Text(s.tree.PGN())
	if err != nil {
		return nil, err
	}
	return pgn.NewReader(strings.NewReader(written)).ReadTags()
}
