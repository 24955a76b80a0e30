package contest

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/guessing"
)

// Game is a code game, from which its menu entries are made.
type Game[C, A Row] struct {
	// Preset overwrites the settings that their difficulty fixes in a mode. A save
	// then holds them all, and outlives a change to the presets.
	Preset func(*config.Settings, guessing.Mode)
	// Rules returns the game with a game's settings, for a player who guesses
	// or, in [guessing.DefenderMode], for the computer.
	Rules func(*play.ActiveGame, guessing.Mode) Rules[C, A]
}

// Contest completes the entry of a mode played against the computer.
func (g Game[C, A]) Contest(entry play.Entry, mode guessing.Mode) play.Entry {
	entry.Variants = variants()
	entry.CheckArgument = func(_ *play.Session, word console.Line) error {
		_, err := parseDifficulty(word)
		return err
	}
	entry.SetUp = func(t *play.ActiveGame) (err error) {
		if t.Argument != "" {
			if t.Settings.Difficulty, err = parseDifficulty(t.Argument); err != nil {
				return err
			}
		}
		g.Preset(&t.Settings, mode)
		if mode != guessing.DefenderMode {
			t.Save.Secrets = []string{g.Rules(t, mode).Random(t.Random).String()}
		}
		return nil
	}
	if entry.Load == nil {
		entry.Load = func(t *play.ActiveGame) (play.Game, error) { return newContest(t, g, mode) }
	}
	load := entry.Load
	entry.Load = func(t *play.ActiveGame) (play.Game, error) {
		t.Argument = console.Line(difficultyWord(t.Settings)) // a resumed game is replayed at its own difficulty
		return load(t)
	}
	return entry
}

// Series completes the entry of the mode for two players. Its label names the game.
func (g Game[C, A]) Series(entry play.Entry) play.Entry {
	entry.Title = seriesTitle.With(entry.Label)
	entry.Group, entry.Variants, entry.NamesPlayers = seriesGroup, variants(), true
	entry.CheckArgument = func(s *play.Session, argument console.Line) error {
		_, _, err := parseSeriesArgument(argument, s.Config.Difficulty)
		return err
	}
	entry.SetUp = func(t *play.ActiveGame) error { return setUpSeries(t, g) }
	entry.Load = func(t *play.ActiveGame) (play.Game, error) {
		return newSeries(t, g.Rules(t, guessing.ChallengerMode)), nil
	}
	return entry
}

// Result returns what the scores keep of a contest, and whether it is over.
func Result[C, A Row](t *play.ActiveGame, c guessing.Contest[C, A]) (_ store.Result, over bool) {
	return result(t, c.Outcome(), c.Attempts(), c.Points()), c.Outcome() != guessing.Undecided
}

func result(t *play.ActiveGame, outcome guessing.Outcome, attempts, points int) store.Result {
	outcomes := map[guessing.Outcome]store.Outcome{guessing.Won: store.Won, guessing.Lost: store.Lost, guessing.Drawn: store.Draw}
	return store.Result{Variant: variantOf(t.Settings), Outcome: outcomes[outcome], Attempts: attempts, Score: points}
}
