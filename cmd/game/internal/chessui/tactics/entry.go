// Package tactics is Tactique, the chess puzzles, and "game chess puzzle".
package tactics

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess/puzzle"
)

// Entry returns the menu's entry.
func Entry() play.Entry {
	return play.Entry{
		Code: "TA", Names: []string{"tactique", "tactics", "tactic"},
		Group: phrase.Name, Label: name, Title: name, Attempts: moveCount, ChartTitle: chartTitle,
		Summary: summary, Arguments: []play.Argument{{Example: themeExample, Help: themeHelp}},
		SetUpEvents: []store.Kind{themeEvent},
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, err := findTheme(argument.Text())
			return err
		},
		SetUp: setUp, Load: load,
	}
}

// setUp picks the puzzle. The save holds it whole, so it outlives a change of the set.
func setUp(t *play.ActiveGame) error {
	wanted, err := findTheme(t.Argument.Text())
	if err != nil {
		return err
	}
	progress, err := review.Training.Get(t.Store, t.Player())
	t.StoreFailed(err)
	p, ok := progress.Next(t.Now(), t.Random, wanted.accepts)
	if !ok {
		return noneDue
	}
	t.Save.Secrets = []string{p.String()}
	if t.Argument != "" {
		t.Save.Events = []store.Event{{Kind: themeEvent, Value: wanted.names[0]}}
	}
	return nil
}

func load(t *play.ActiveGame) (play.Game, error) {
	if len(t.Save.Secrets) != 1 {
		return nil, play.ErrUnknownEvent
	}
	p, err := puzzle.Parse(t.Save.Secrets[0])
	return &game{t: t, notation: phrase.Notation(t.Settings.Chess.Notation), puzzle: p, attempt: p.Start()}, err
}
