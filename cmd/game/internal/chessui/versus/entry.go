package versus

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tree"
)

// Code is the mode under which finished games are kept, in PGN.
const Code store.Mode = "EC"

// OpenStudy shows a game in Étude, from a side, until the player comes back.
type OpenStudy func(s *play.Session, record *pgn.Game, bottom chess.Color) error

// Entry returns the menu's entry.
func Entry(newOpponent NewOpponent, openStudy OpenStudy) play.Entry {
	return play.Entry{
		Code: Code, Names: []string{"echecs", "echec", "jouer", "chess"},
		Group: phrase.Name, Label: entryLabel, Title: phrase.Name,
		Summary: entrySummary, Arguments: arguments(),
		Attempts: moveCount, HidesAttempts: true, DrawProgress: drawRating, NamesPlayers: true, SetUp: setUp,
		SetUpEvents: []store.Kind{playersEvent, openingEvent, chess960Event, oddsEvent, autoEvent, guardianEvent, clockEvent, timeEvent, flipEvent},
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, err := parseOptions(argument)
			return err
		},
		Load: func(active *play.ActiveGame) (play.Game, error) {
			return &game{
				active: active, notation: phrase.Notation(active.Settings.Chess.Notation),
				newOpponent: newOpponent, openStudy: openStudy, source: new(tree.Tree),
			}, nil
		},
	}
}

func arguments() []play.Argument {
	return []play.Argument{
		{Example: easyExample, Help: easyHelp},
		{Example: harderExample, Help: harderHelp},
		{Example: text.Literal("auto"), Help: autoHelp},
		{Example: text.Literal("elo 900"), Help: eloHelp.With(robot.MinStrength, robot.MaxStrength)},
		{Example: oddsExample, Help: oddsHelp},
		{Example: blackExample, Help: blackHelp},
		{Example: openingExample, Help: openingHelp},
		{Example: text.Literal("5+3"), Help: controlHelp},
		{Example: text.Literal("960"), Help: chess960Help},
	}
}

// PlayOn lets the player carry a game on with one side, against the usual robot.
func PlayOn(s *play.Session, played *chess.Game, side chess.Color) error {
	entry, _ := s.Menu.Find(string(Code))
	active := s.NewActiveGame(play.Choice{Entry: entry})
	players := against(usualOpponent(active).robot, side)
	active.Save.Events = []store.Event{{Kind: playersEvent, Value: players.String()}, {Kind: loadEvent, Value: loadValue(played)}}
	return active.Play()
}
