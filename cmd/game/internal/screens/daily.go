package screens

import (
	"slices"
	"strconv"
	"time"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

const dailyCode store.Mode = "DJ"

const dailyAttempts = 10

func dailyMode() mode {
	return mode{setUp: setUpDaily, load: func(t *sitting) (game, error) {
		game, err := newClassic(t)
		return daily{game}, err
	}}
}

// setUpDaily gives a player one go a day: a finished challenge is only shown
// again, and one that was left carries on.
func setUpDaily(t *sitting) error {
	now := t.Now()
	t.save.Day = now.Format(time.DateOnly)
	result, done, err := t.Store.Daily(t.player(), t.save.Day)
	if !t.storeFailed(err) && done {
		t.heading(text.DailyEntry)
		t.Console.Say(text.DailyDone, t.shareable(result))
		if err := t.backToMenu(); err != nil {
			return err
		}
		return errMenu
	}
	saves, err := t.Store.Saves()
	t.storeFailed(err)
	for _, save := range saves {
		if save.Day == t.save.Day && save.Settings[config.PlayerKey] == t.settings.Player {
			t.save = save
			t.settings, err = config.FromValues(save.Settings)
			return err
		}
	}
	rules, secret := mastermind.Daily(now)
	game := &t.settings.Mastermind
	game.Pegs, game.Colors, game.Attempts, game.Repeats, game.Devil = rules.Pegs, rules.Colors, dailyAttempts, true, false
	if game.Hints == mastermind.EasyHints {
		game.Hints = mastermind.ClassicHints // everyone gets the same information
	}
	t.save.Secrets = []string{secret.String()}
	return nil
}

// daily is the daily challenge: a classic game with a grid to share.
type daily struct{ *classic }

func (d daily) result() (store.Result, bool) {
	result, over := d.classic.result()
	result.Day = d.t.save.Day
	for _, turn := range d.round.History() {
		result.Grid = append(result.Grid, mastermind.SortedMarks(turn).String())
	}
	return result, over
}

func (d daily) close() error {
	result, _ := d.result()
	d.drawEnd(d.t.shareable(result), text.ReviewTip)
	return nil
}

// shareable returns a result that gives no colour away.
func (s *Session) shareable(result store.Result) text.Message {
	attempts := "X"
	if result.Outcome == store.Won {
		attempts = strconv.Itoa(result.Attempts)
	}
	var rows []text.Message
	for _, row := range result.Grid {
		rows = append(rows, text.Literal(row))
	}
	// A taller grid would push the history off a terminal of 24 rows.
	if len(rows) > 6 && s.Console.Interactive() {
		rows = []text.Message{text.Join(" ", rows...)}
	}
	return text.Join("\n", slices.Insert(rows, 0, text.DailyShare.With(result.Day, attempts, dailyAttempts))...)
}
