package versus

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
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
		Attempts: moveCount, ChartTitle: chartTitleMoves, NamesPlayers: true, SetUp: setUp,
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, err := parseOptions(argument)
			return err
		},
		Load: func(t *play.ActiveGame) (play.Game, error) {
			return &game{
				t: t, notation: phrase.Notation(t.Settings.Chess.Notation), newOpponent: newOpponent, openStudy: openStudy,
				state: chess.NewGame(), source: new(tree.Tree), weakest: robot.MaxLevel,
			}, nil
		},
	}
}

// PlayOn lets the player carry a game on with one side, against the usual robot.
func PlayOn(s *play.Session, played *chess.Game, side chess.Color) error {
	entry, _ := s.Menu.Find(string(Code))
	t := s.NewActiveGame(play.Choice{Entry: entry})
	var levels seats
	levels[side.Other()] = robot.Level(t.Settings.Chess.Level)
	t.Save.Events = []store.Event{{Kind: playersEvent, Value: levels.String()}, {Kind: loadEvent, Value: loadValue(played)}}
	return t.Play()
}
