package contest

import (
	"slices"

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
	// Options are the words, beside a difficulty, that may follow an entry's code.
	Options Options
	// Rules returns the game with some settings, for a player who guesses or, in
	// [guessing.DefenderMode], for the computer.
	Rules func(*play.ActiveGame, config.Settings, guessing.Mode) Rules[C, A]
	// ReadChallenge overwrites the settings that a friend's code fixes, and returns
	// its secret. Its errors are those of [guessing].
	ReadChallenge func(code string, settings *config.Settings) (C, error)
}

// Contest completes the entry of a mode played against the computer. The entry of
// a challenger also plays the codes of friends.
func (g Game[C, A]) Contest(entry play.Entry, mode guessing.Mode) play.Entry {
	entry.Variants, entry.Arguments = Variants(), slices.Concat(DifficultyArguments(), g.Options.Arguments())
	entry.SetUpEvents = append(entry.SetUpEvents, secretEvent, proposalEvent, challengeEvent)
	if mode == guessing.ChallengerMode {
		entry.Recognize = g.isChallenge
		entry.Variants = append(entry.Variants, play.Variant{Code: challengeVariant, Name: challengeName})
	}
	entry.CheckArgument = func(s *play.Session, argument console.Line) (err error) {
		if mode == guessing.ChallengerMode && g.isChallenge(argument) {
			_, _, err = g.challenge(s.Config.Settings, argument)
		} else {
			_, err = g.settings(s.PlayerSettings(), argument, mode)
		}
		return err
	}
	entry.SetUp = func(active *play.ActiveGame) error { return g.setUp(active, mode) }
	load := entry.Load
	entry.Load = func(active *play.ActiveGame) (play.Game, error) {
		switch { // what a replay plays
		case IsChallenge(active):
			active.Argument = ""
		case active.Save.ID != 0:
			active.Argument = g.Options.argumentFor(active.Settings, active.Settings.Difficulty)
		}
		if load != nil {
			return load(active)
		}
		return newContest(active, g, mode)
	}
	return entry
}

func (g Game[C, A]) setUp(active *play.ActiveGame, mode guessing.Mode) (err error) {
	if mode == guessing.ChallengerMode && g.isChallenge(active.Argument) {
		return g.setUpChallenge(active)
	}
	if active.Settings, err = g.settings(active.Settings, active.Argument, mode); err != nil {
		return err
	}
	if mode != guessing.DefenderMode {
		active.Save.Secrets = []string{g.Rules(active, active.Settings, mode).Random(active.Random).String()}
	}
	return nil
}

// settings returns those of a game, after the words that follow its code.
func (g Game[C, A]) settings(settings config.Settings, argument console.Line, mode guessing.Mode) (config.Settings, error) {
	options, words := g.Options.take(argument)
	for _, word := range words {
		difficulty, found := play.ParseDifficulty(console.Line(word))
		if !found {
			return settings, g.Options.refuse(word)
		}
		settings.Difficulty = difficulty
	}
	g.Preset(&settings, mode)
	return options.apply(settings)
}

// Series completes the entry of the mode for two players. Its label names the game.
func (g Game[C, A]) Series(entry play.Entry) play.Entry {
	entry.Title = seriesTitle.With(entry.Label)
	entry.Group, entry.Variants, entry.NamesPlayers = seriesGroup, Variants(), true
	entry.Arguments = slices.Concat(seriesArguments(), g.Options.Arguments())
	entry.SetUpEvents = append(entry.SetUpEvents, playerEvent, settingsEvent, roundsEvent, secretEvent, helpEvent)
	entry.CheckArgument = func(s *play.Session, argument console.Line) error {
		choice, err := g.parseSeriesArgument(argument)
		if err == nil {
			_, err = g.seriesSettings(s, choice, [2]string{})
		}
		return err
	}
	entry.SetUp = g.setUpSeries
	entry.Load = func(active *play.ActiveGame) (play.Game, error) { return newSeries(active, g), nil }
	return entry
}

// Result returns what the scores keep of a contest, and whether it is over.
func Result[C, A Row](active *play.ActiveGame, c guessing.Contest[C, A]) (_ store.Result, over bool) {
	r := result(active.Settings.Difficulty, c.Outcome(), c.Attempts(), c.Points())
	if IsChallenge(active) {
		r.Variant = challengeVariant
	}
	return r, c.Outcome() != guessing.Undecided
}

func result(difficulty guessing.Difficulty, outcome guessing.Outcome, attempts, points int) store.Result {
	outcomes := [...]store.Outcome{guessing.Won: store.Won, guessing.Lost: store.Lost, guessing.Drawn: store.Draw}
	return store.Result{Variant: VariantOf(difficulty), Outcome: outcomes[outcome], Attempts: attempts, Score: points}
}
