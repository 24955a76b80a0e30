package mastermindui

import (
	"slices"
	"time"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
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

// unplayedNames ask for the latest day not yet played.
var unplayedNames = []string{"autre", "another"}

func formatDay(now time.Time) string { return now.Format(time.DateOnly) }

// dailyAvailable keeps developer mode from showing everyone's secret.
func dailyAvailable(settings config.Settings) error {
	if settings.Developer {
		return dailyInDeveloperMode
	}
	return nil
}

func checkDay(s *play.Session, argument console.Line) error {
	if slices.Contains(unplayedNames, argument.Folded()) {
		return nil
	}
	_, err := parseDay(argument, s.Now())
	return err
}

// parseDay reads a date that has come, or returns today for an empty line.
func parseDay(argument console.Line, now time.Time) (time.Time, error) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC) // no day is skipped there
	switch argument.Folded() {
	case "":
		return today, nil
	case "hier", "yesterday":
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

// chosenDay returns the day that the sitting's argument names.
func chosenDay(t *play.ActiveGame) (time.Time, error) {
	if !slices.Contains(unplayedNames, t.Argument.Folded()) {
		return parseDay(t.Argument, t.Now())
	}
	played, err := pastDays.Get(t.Store, t.Player())
	t.StoreFailed(err)
	for day, _ := parseDay("", t.Now()); ; day = day.AddDate(0, 0, -1) {
		if slices.Contains(played, formatDay(day)) {
			continue
		}
		if _, done, err := t.Store.ResultOn(t.Player(), formatDay(day)); t.StoreFailed(err) || !done {
			return day, nil
		}
	}
}

// setUpDaily gives a player one scored go at today's challenge: once finished it
// is only shown again. Any day that was left unfinished carries on.
func setUpDaily(t *play.ActiveGame) error {
	day, err := chosenDay(t)
	if err != nil {
		return err
	}
	date := formatDay(day)
	if date == formatDay(t.Now()) {
		t.Save.Day = date
		if result, done, err := t.Store.ResultOn(t.Player(), date); !t.StoreFailed(err) && done {
			return showDone(t, result)
		}
	} else {
		t.Save.Events = []store.Event{{Kind: pastDayEvent, Value: date}}
	}
	saves, err := t.Store.Saves()
	t.StoreFailed(err)
	for _, save := range saves {
		if save.Mode == t.Save.Mode && dayOf(save) == date && save.Settings[string(config.PlayerKey)] == t.Settings.Player {
			t.Save = save
			t.Settings, err = config.FromValues(save.Settings)
			return err
		}
	}
	applySetup(&t.Settings, mastermind.DailySetup(t.Settings.Mastermind.Hints))
	t.Settings.Difficulty, t.Settings.Mastermind.Devil = guessing.CustomDifficulty, false
	_, secret := mastermind.Daily(day)
	t.Save.Secrets = []string{secret.String()}
	return nil
}

func dayOf(save store.Save) string {
	if len(save.Events) > 0 && save.Events[0].Kind == pastDayEvent {
		return save.Events[0].Value
	}
	return save.Day
}

func showDone(t *play.ActiveGame, result store.Result) error {
	t.Heading(dailyEntry)
	t.Console.Say(dailyDone, shareable(t.Console, result.Day, result), otherDaysTip)
	if err := t.BackToMenu(); err != nil {
		return err
	}
	return play.ErrMenu
}
