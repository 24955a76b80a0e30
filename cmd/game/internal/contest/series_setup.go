package contest

import (
	"cmp"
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

// parseSeriesArgument reads a difficulty and a number of rounds, each optional.
func parseSeriesArgument(argument console.Line, difficulty guessing.Difficulty) (_ guessing.Difficulty, rounds int, err error) {
	rounds = usualRounds
	for word := range strings.FieldsSeq(argument.Text()) {
		if !strings.ContainsFunc(word, unicode.IsDigit) {
			if difficulty, err = parseDifficulty(console.Line(word)); err != nil {
				return 0, 0, err
			}
			continue
		}
		rounds, _ = strconv.Atoi(word)
		if rounds > mostRounds || (guessing.Series[int, int]{Length: rounds}).Validate() != nil {
			return 0, 0, text.NotExpected.With(text.Excerpt(word), evenRounds.With(mostRounds))
		}
	}
	return difficulty, rounds, nil
}

// setUpSeries asks for the two names, and offers those of last time.
func setUpSeries[C, A Row](t *play.ActiveGame, game Game[C, A]) error {
	difficulty, rounds, err := parseSeriesArgument(t.Argument, t.Settings.Difficulty)
	if err != nil {
		return err
	}
	t.Settings.Difficulty = difficulty
	game.Preset(&t.Settings, guessing.ChallengerMode)
	names, err := lastNames.Get(t.Store, t.Player())
	t.StoreFailed(err)
	names[0] = cmp.Or(names[0], t.Settings.Player)

	t.Heading(t.Entry.Title)
	rules := newSeries(t, game.Rules(t, guessing.ChallengerMode)).rulesCommand()
	if names[0], err = askName(t, 1, "", names[0], rules); err != nil {
		return err
	}
	if names[1], err = askName(t, 2, names[0], names[1], rules); err != nil {
		return err
	}
	t.StoreFailed(lastNames.Set(t.Store, t.Player(), names))
	t.Save.Events = []store.Event{
		{Kind: playerEvent, Value: names[0]}, {Kind: playerEvent, Value: names[1]}, {Kind: roundsEvent, Value: strconv.Itoa(rounds)},
	}
	return nil
}

// askName asks for a name other than one that is taken.
func askName(t *play.ActiveGame, number int, taken, offered string, rules play.Command) (name string, err error) {
	same := func(name string) bool { return text.Fold(name) == text.Fold(taken) }
	for n := number; offered == "" || same(offered); n++ {
		offered = unnamedPlayer.With(n).In(t.Console.Language)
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
	err = t.Ask(q)
	return cmp.Or(typed.Player, offered), err
}
