// Package tactics is Tactique, the chess puzzles, and "game chess puzzle".
package tactics

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
)

// Entry returns the menu's entry.
func Entry() play.Entry {
	cache := new(fileCache)
	return play.Entry{
		Code: "TA", Names: []string{"tactique", "tactics", "tactic"},
		Group: phrase.Name, Label: name, Title: name, Summary: summary, Attempts: moveCount, ChartTitle: chartTitle,
		Arguments: []play.Argument{
			{Example: themeExample, Help: themeHelp}, {Example: ratingExample, Help: ratingHelp}, {Example: fileExample, Help: fileHelp},
		},
		Flags: []string{"file", "theme", "rating", "level"},
		CheckArgument: func(s *play.Session, argument console.Line) error {
			q, err := parseRequest(argument)
			if err != nil || q.file == "" {
				return err
			}
			return cache.load(s, q)
		},
		SetUp:       func(active *play.ActiveGame) error { return setUp(active, cache) },
		SetUpEvents: []store.Kind{themeEvent},
		Load:        load,
	}
}

// setUp picks the puzzle. The save holds it whole, so it outlives a change of the
// set or of the file; any other first moves that are right come after it.
func setUp(active *play.ActiveGame, cache *fileCache) error {
	q, err := parseRequest(active.Argument)
	if err != nil {
		return err
	}
	record, err := pick(active, q, cache)
	if err != nil {
		return err
	}
	active.Save.Secrets = []string{record.Puzzle.String()}
	for _, m := range record.Alternatives {
		active.Save.Secrets = append(active.Save.Secrets, m.String())
	}
	if typed := q.String(); typed != "" {
		active.Save.Events = []store.Event{{Kind: themeEvent, Value: typed}}
	}
	return nil
}

func pick(active *play.ActiveGame, q request, cache *fileCache) (puzzle.Record, error) {
	progress, err := review.Training.Get(active.Store, active.Player())
	active.StoreFailed(err)
	if q.file != "" {
		if err := cache.load(active.Session, q); err != nil {
			return puzzle.Record{}, err
		}
		return cache.records[progress.NextAmong(cache.puzzles, active.Now(), active.Random)], nil
	}
	p, ok := progress.Next(active.Now(), active.Random, func(p puzzle.Puzzle) bool { return q.accepts(puzzle.Record{Puzzle: p}) })
	switch {
	case ok:
		return puzzle.Record{Puzzle: p}, nil
	case q.ratings != ratingRange{}:
		return puzzle.Record{}, noMatch
	}
	return puzzle.Record{}, noneDue
}

func load(active *play.ActiveGame) (play.Game, error) {
	if len(active.Save.Secrets) == 0 {
		return nil, play.ErrUnknownEvent
	}
	p, err := puzzle.Parse(active.Save.Secrets[0])
	if err != nil {
		return nil, err
	}
	g := &game{active: active, notation: phrase.Notation(active.Settings.Chess.Notation), puzzle: p, attempt: p.Start()}
	for _, uci := range active.Save.Secrets[1:] {
		m, err := chess.ParseUCI(uci)
		if err != nil {
			return nil, err
		}
		g.alternatives = append(g.alternatives, m)
	}
	return g, nil
}
