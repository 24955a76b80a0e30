package contest

import (
	"cmp"
	"encoding/json"
	"maps"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

const (
	usualRounds = 4
	mostRounds  = 20
)

// lastNames are the two names that a player's last series had.
const lastNames store.Progress[[2]string] = "deux.noms"

// seriesChoice is what follows the code of a series.
type seriesChoice struct {
	difficulties []guessing.Difficulty // none, one for both players, or one each
	rounds       int
	options      Options
}

func seriesArguments() []play.Argument {
	return append(DifficultyArguments(),
		play.Argument{Example: twoDifficulties, Help: twoDifficultiesHelp},
		play.Argument{Example: text.Literal(6), Help: roundsHelp.With(usualRounds)})
}

func (g Game[C, A]) parseSeriesArgument(argument console.Line) (seriesChoice, error) {
	options, words := g.Options.take(argument)
	choice := seriesChoice{rounds: usualRounds, options: options}
	for _, word := range words {
		if difficulty, found := play.ParseDifficulty(console.Line(word)); found {
			choice.difficulties = append(choice.difficulties[max(0, len(choice.difficulties)-1):], difficulty)
			continue
		}
		if !strings.ContainsFunc(word, unicode.IsDigit) {
			return choice, g.Options.refuse(word)
		}
		choice.rounds, _ = strconv.Atoi(word)
		if choice.rounds > mostRounds || (guessing.Series[int, int]{Length: choice.rounds}).Validate() != nil {
			return choice, text.NotExpected.With(text.Excerpt(word), evenRounds.With(mostRounds))
		}
	}
	return choice, nil
}

// seriesSettings returns the settings under which each player guesses. The
// argument's difficulty comes first, then the command line's, then the player's own.
func (g Game[C, A]) seriesSettings(s *play.Session, choice seriesChoice, names [2]string) (both [2]config.Settings, err error) {
	for player, name := range names {
		settings := s.PlayerSettings()
		if n := len(choice.difficulties); n > 0 {
			settings.Difficulty = choice.difficulties[min(player, n-1)]
		} else if own, chosen := s.OwnDifficulty(name); chosen && !s.DifficultyFixed {
			settings.Difficulty = own
		} else if name != "" && s.Config.Player != "" {
			settings.Difficulty = s.Config.Difficulty // a named player's choice is not their guest's
		}
		g.Preset(&settings, guessing.ChallengerMode)
		if both[player], err = choice.options.apply(settings); err != nil {
			break
		}
	}
	return both, err
}

// setUpSeries asks for the two names, and offers those of last time.
func (g Game[C, A]) setUpSeries(active *play.ActiveGame) error {
	choice, err := g.parseSeriesArgument(active.Argument)
	if err != nil {
		return err
	}
	settings, err := g.seriesSettings(active.Session, choice, [2]string{})
	if err != nil {
		return err
	}
	active.Settings = settings[0]
	names, err := askNames(active, newSeries(active, g).rulesCommand())
	if err != nil {
		return err
	}
	if settings, err = g.seriesSettings(active.Session, choice, names); err != nil {
		return err
	}
	active.Settings = settings[0]
	save := &active.Save
	save.Events = []store.Event{{Kind: playerEvent, Value: names[0]}, {Kind: playerEvent, Value: names[1]}}
	if settings[1] != settings[0] {
		save.Events = append(save.Events, store.Event{Kind: settingsEvent, Value: settingsChanges(settings[0], settings[1])})
	}
	save.Events = append(save.Events, store.Event{Kind: roundsEvent, Value: strconv.Itoa(choice.rounds)})
	return nil
}

// settingsChanges returns, as a JSON object, the keys whose value differs.
func settingsChanges(from, to config.Settings) string {
	before, changes := from.Values(), to.Values()
	maps.DeleteFunc(changes, func(key, value string) bool { return before[key] == value })
	encoded, _ := json.Marshal(changes) // strings cannot fail
	return string(encoded)
}

// changedSettings undoes [settingsChanges].
func changedSettings(from config.Settings, changes string) (config.Settings, error) {
	values := from.Values()
	if err := json.Unmarshal([]byte(changes), &values); err != nil {
		return from, err
	}
	return config.FromValues(values)
}

func askNames(active *play.ActiveGame, rules play.Command) ([2]string, error) {
	names, err := lastNames.Get(active.Store, active.Player())
	active.StoreFailed(err)
	active.Heading(active.Entry.Title)
	if names[0], err = askName(active, 1, "", cmp.Or(names[0], active.Settings.Player), rules); err != nil {
		return names, err
	}
	if names[1], err = askName(active, 2, names[0], names[1], rules); err != nil {
		return names, err
	}
	active.StoreFailed(lastNames.Set(active.Store, active.Player(), names))
	return names, nil
}

// askName asks for a name other than one that is taken.
func askName(active *play.ActiveGame, number int, taken, offered string, rules play.Command) (name string, err error) {
	same := func(name string) bool { return text.Fold(name) == text.Fold(taken) }
	for n := number; offered == "" || same(offered); n++ {
		offered = unnamedPlayer.With(n).In(active.Console.Language)
	}
	setting, _ := config.Find(config.PlayerKey)
	var typed config.Settings
	q := play.SettingQuestion(setting, namePrompt.With(number, offered), text.Literal(offered), func(value string) error {
		typed = config.Settings{}
		if err := setting.Set(&typed, value); err != nil || typed.Player == "" || !same(typed.Player) {
			return err
		}
		typed.Player = ""
		return nameTaken.With(taken)
	})
	q.Commands = append(q.Commands, rules)
	err = active.Ask(q)
	return cmp.Or(typed.Player, offered), err
}
