package study

import (
	"iter"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// load is "charger". Nothing changes until all of the new game has been read.
func (s *study) load(argument console.Line) error {
	s.Console.Progress(reading)
	return s.open(pgnfile.Open(s.Context, argument))
}

func (s *study) open(loaded pgnfile.Loaded, err error) error {
	if err != nil {
		return err
	}
	if err := s.begin(loaded.Game, loaded.Origin); err != nil {
		return err
	}
	s.Bottom = append(s.ownSides(), s.node.Position().Turn())[0] // the player's, or else the side to move
	s.tell(loaded.Warnings...)
	if loaded.More && loaded.Origin.Number == 1 {
		s.tell(otherGames)
	}
	s.mentionEarlier()
	return nil
}

// ownSides returns the sides that bear the player's name.
func (s *study) ownSides() (sides []chess.Color) {
	for side, tag := range playerTags {
		if versus.IsPlayer(s.settings, s.tree.Tag(tag)) {
			sides = append(sides, chess.Color(side))
		}
	}
	return sides
}

// write is "sauver".
func (s *study) write(argument console.Line) error {
	origin, err := pgnfile.SaveBack(s.Session, argument, s.tree.PGN(), s.Origin)
	if err == nil && origin.Path != "" {
		s.Origin, s.Unsaved, s.offered = origin, false, nil
		s.keep()
	}
	return err
}

// ownGames returns the games that the player has finished, the newest first.
func (s *study) ownGames() []store.Archived {
	games, err := s.Store.Archive(s.Player(), versus.Code)
	s.StoreFailed(err)
	return games
}

// catalogue streams the tags of the open file's games or, with no file, of the player's own.
func (s *study) catalogue() iter.Seq2[*pgn.Game, error] {
	if s.Origin.Path != "" {
		return pgnfile.Tags(s.Context, s.Origin.File())
	}
	return func(yield func(*pgn.Game, error) bool) {
		for _, game := range s.ownGames() {
			if !yield(tagsOf(game), nil) {
				return
			}
		}
	}
}

// tagsOf returns nil for a game that cannot be read.
func tagsOf(game store.Archived) *pgn.Game {
	record, _ := pgn.NewReader(strings.NewReader(game.Text)).ReadTags()
	return record
}

// openGame is "partie N".
func (s *study) openGame(argument console.Line) error {
	const most = 1<<31 - 1
	number, err := play.ParseNumber(argument, 1, most)
	if err != nil {
		return gameWhich
	}
	return s.openNumber(number)
}

func (s *study) openNumber(number int) error {
	if number < 1 {
		return gameWhich
	}
	if s.Origin.Path != "" {
		s.Console.Progress(reading)
		return s.open(pgnfile.Read(s.Context, s.Origin.File(), number))
	}
	games := s.ownGames()
	if number > len(games) {
		return tooFewOwnGames.With(len(games))
	}
	record, err := pgn.NewReader(strings.NewReader(games[number-1].Text)).Read()
	if err != nil {
		return phrase.Cause(err)
	}
	return s.open(pgnfile.Loaded{Game: record}, nil)
}

// listGames is "parties": the games whose tags hold every word of the argument.
func (s *study) listGames(argument console.Line) (err error) {
	c, wanted := s.Console, newFilter(argument)
	count, found := 0, 0
	whole := c.List(func(yield func(text.Message) bool) {
		var record *pgn.Game
		for record, err = range s.catalogue() {
			if err != nil {
				return
			}
			if count++; count%1024 == 0 {
				c.Progress(searching.With(count))
			}
			if wanted.matches(record) {
				if found++; !yield(s.gameRow(count, record)) {
					return
				}
			}
		}
	})
	switch {
	case err != nil:
		return err
	case whole && count == 0 && s.Origin.Path == "":
		c.Say(noOwnGames)
	case whole && count == 0:
		c.Say(phrase.NoGame.With(s.Origin.File()))
	case whole && found == 0:
		c.Say(noMatch.With(text.Excerpt(argument.Raw()), count))
	case whole && len(wanted.words) > 0:
		c.Say(text.Join(" ", someMatch.With(found, count), chooseGame))
	default:
		c.Notify(chooseGame)
	}
	s.offered = s.openNumber
	return nil
}

func (s *study) gameRow(number int, record *pgn.Game) text.Message {
	if record == nil {
		return s.numbered(number, damagedGame.In(s.Console.Language))
	}
	facts := knownFacts(pairing(record.Tag), record.Result.String(), record.Tag("Date"), record.Tag("Event"), record.Tag("ECO"))
	return s.numbered(number, strings.Join(facts, " · "))
}

// offerOwnGames welcomes a player who has opened no game, within some rows.
func (s *study) offerOwnGames(room int) {
	const most = 5
	c, games := s.Console, s.ownGames()
	tip := s.wrapped(c.Paint(console.Faint, blankTip))
	if shown := min(len(games), most, room-len(tip)-1); len(games) > 0 {
		c.Say(c.Cut(ownGamesHeading, c.Width()-1))
		for i, game := range games[:max(shown, 1)] {
			c.Say(s.gameRow(i+1, tagsOf(game)))
		}
		s.offered = s.openNumber
	}
	c.Verbatim(tip...)
}
