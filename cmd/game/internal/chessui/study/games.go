package study

import (
	"cmp"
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

// ownGames returns the games that the player has finished, the newest first.
func (s *study) ownGames() []store.Archived {
	games, err := s.Store.Archive(s.Player(), versus.Code)
	s.StoreFailed(err)
	return games
}

// catalogue streams the open file's games or, with no file, the player's own. Their
// tags alone are faster to read.
func (s *study) catalogue(withMoves bool) iter.Seq2[*pgn.Game, error] {
	switch {
	case s.Origin.Path != "" && withMoves:
		return pgnfile.Games(s.Context, s.Origin.File())
	case s.Origin.Path != "":
		return pgnfile.Tags(s.Context, s.Origin.File())
	}
	return func(yield func(*pgn.Game, error) bool) {
		for _, game := range s.ownGames() {
			if !yield(recordOf(game), nil) {
				return
			}
		}
	}
}

// recordOf returns nil for a game that cannot be read.
func recordOf(game store.Archived) *pgn.Game {
	record, _ := pgn.NewReader(strings.NewReader(game.Text)).Read()
	return record
}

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

// listGames lists the games whose tags or opening hold every word of the argument.
func (s *study) listGames(argument console.Line) (err error) {
	c, wanted := s.Console, newFilter(argument)
	count, found := 0, 0
	whole := c.List(func(yield func(text.Message) bool) {
		var record *pgn.Game
		for record, err = range s.catalogue(wanted.needsMoves) {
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
	if len(knownFacts(pairing(record.Tag), record.Tag("Event"))) == 0 { // nothing else tells it from the others
		facts = append([]string{s.beginning(record)}, facts...)
	}
	return s.numbered(number, strings.Join(knownFacts(facts...), " · "))
}

// beginning returns a game's first moves if they were read, or else a position of its own.
func (s *study) beginning(record *pgn.Game) string {
	const plies = 6
	start := cmp.Or(record.Start, chess.StartingPosition())
	var moves []chess.Move
	for _, m := range record.Moves[:min(plies, len(record.Moves))] {
		moves = append(moves, m.Move)
	}
	if len(moves) == 0 && start != chess.StartingPosition() {
		return start.FEN()
	}
	return cmp.Or(phrase.Numbered(start, moves, s.notation), record.Tag("FEN"), untitledGame.In(s.Console.Language))
}

// offerOwnGames welcomes a player who has opened no game, within some rows.
func (s *study) offerOwnGames(rows int) {
	const most = 5
	c, games := s.Console, s.ownGames()
	tip := s.wrapped(c.Paint(console.Faint, blankTip))
	if shown := min(len(games), most, rows-len(tip)-1); len(games) > 0 {
		c.Say(c.Cut(ownGamesHeading, c.Width()-1))
		for i, game := range games[:max(shown, 1)] {
			c.Say(s.gameRow(i+1, recordOf(game)))
		}
		s.offered = s.openNumber
	}
	c.Verbatim(tip...)
}
