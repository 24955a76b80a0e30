package daily

import (
	"slices"
	"time"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// pastDayEvent opens the game of a past day, which is not scored.
const pastDayEvent store.Kind = "day"

// pastDays are the days that a player has played after their date.
const pastDays store.Progress[[]string] = "defi.jours"

var (
	// unplayedWord asks for the latest day not yet played.
	unplayedWord  = play.Word{ID: "another", Spellings: []string{"autre", "another"}}
	yesterdayWord = play.Word{ID: "yesterday", Spellings: []string{"hier", "yesterday"}}
)

func formatDay(now time.Time) string { return now.Format(time.DateOnly) }

// available keeps developer mode from showing everyone's secret.
func available(settings config.Settings) error {
	if settings.Developer {
		return notInDeveloperMode
	}
	return nil
}

func checkDay(s *play.Session, argument console.Line) error {
	if unplayedWord.Matches(argument.Folded()) {
		return nil
	}
	_, err := parseDay(argument, s.Now())
	return err
}

// parseDay reads a date that has come, or returns today for an empty line.
func parseDay(argument console.Line, now time.Time) (time.Time, error) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC) // no day is skipped there
	switch folded := argument.Folded(); {
	case folded == "":
		return today, nil
	case yesterdayWord.Matches(folded):
		return today.AddDate(0, 0, -1), nil
	}
	day, err := time.Parse("2006-1-2", argument.Text())
	if err != nil {
		return day, text.NotExpected.With(text.Excerpt(argument.Raw()), aPastDay.With(formatDay(today.AddDate(0, 0, -1))))
	}
	if day.After(today) {
		return day, dayToCome.With(formatDay(day))
	}
	return day, nil
}

// chosenDay returns the day that the game's argument names.
func chosenDay(active *play.ActiveGame) (time.Time, error) {
	if !unplayedWord.Matches(active.Argument.Folded()) {
		return parseDay(active.Argument, active.Now())
	}
	played, err := pastDays.Get(active.Store, active.Player())
	active.StoreFailed(err)
	for day, _ := parseDay("", active.Now()); ; day = day.AddDate(0, 0, -1) {
		if slices.Contains(played, formatDay(day)) {
			continue
		}
		if _, done, err := active.Store.ResultOn(active.Player(), formatDay(day)); active.StoreFailed(err) || !done {
			return day, nil
		}
	}
}

// setUp gives a player one scored go at today's challenge: once finished it
// is only shown again. Any day that was left unfinished carries on.
func setUp(active *play.ActiveGame) error {
	day, err := chosenDay(active)
	if err != nil {
		return err
	}
	date := formatDay(day)
	if date == formatDay(active.Now()) {
		active.Save.Day = date
		if result, done, err := active.Store.ResultOn(active.Player(), date); !active.StoreFailed(err) && done {
			return showDone(active, result)
		}
	} else {
		active.Save.Events = []store.Event{{Kind: pastDayEvent, Value: date}}
	}
	saves, err := active.Store.Saves()
	active.StoreFailed(err)
	for _, save := range saves {
		if save.Mode == active.Save.Mode && dayOf(save) == date && save.Settings[string(config.PlayerKey)] == active.Settings.Player {
			active.Save = save
			active.Settings, err = config.FromValues(save.Settings)
			return err
		}
	}
	active.Settings.Mastermind.Symbols = config.ColorSymbols
	rules.ApplySetup(&active.Settings, mastermind.DailySetup(active.Settings.Mastermind.Hints))
	active.Settings.Difficulty, active.Settings.Mastermind.Devil = guessing.CustomDifficulty, false
	_, secret := mastermind.Daily(day)
	active.Save.Secrets = []string{secret.String()}
	return nil
}

func dayOf(save store.Save) string {
	if len(save.Events) > 0 && save.Events[0].Kind == pastDayEvent {
		return save.Events[0].Value
	}
	return save.Day
}

func showDone(active *play.ActiveGame, result store.Result) error {
	active.Heading(label)
	active.Console.Say(alreadyPlayed, shareable(active.Console, result.Day, result), otherDaysTip)
	if err := active.BackToMenu(); err != nil {
		return err
	}
	return play.ErrMenu
}
