package mastermindui

import (
	"slices"
	"strconv"
	"time"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

const dailyAttempts = 10

func dailyOccasion(now time.Time) string { return now.Format(time.DateOnly) }

// setUpDaily gives a player one go a day: a finished challenge is only shown
// again, and one that was left carries on.
func setUpDaily(t *play.Sitting) error {
	now := t.Now()
	t.Save.Occasion = dailyOccasion(now)
	result, done, err := t.Store.ResultOn(t.Player(), t.Save.Occasion)
	if !t.StoreFailed(err) && done {
		t.Heading(dailyEntry)
		t.Console.Say(dailyDone, shareable(t.Console, result))
		if err := t.BackToMenu(); err != nil {
			return err
		}
		return play.ErrMenu
	}
	saves, err := t.Store.Saves()
	t.StoreFailed(err)
	for _, save := range saves {
		if save.Occasion == t.Save.Occasion && save.Settings[string(config.PlayerKey)] == t.Settings.Player {
			t.Save = save
			t.Settings, err = config.FromValues(save.Settings)
			return err
		}
	}
	rules, secret := mastermind.Daily(now)
	game := &t.Settings.Mastermind
	game.Pegs, game.Colors, game.Attempts, game.Repeats, game.Devil = rules.Pegs, rules.Colors, dailyAttempts, true, false
	if game.Hints == mastermind.EasyHints {
		game.Hints = mastermind.ClassicHints // everyone gets the same information
	}
	t.Save.Secrets = []string{secret.String()}
	return nil
}

// daily is the daily challenge: a classic game with a grid to share.
type daily struct{ *classic }

func newDaily(t *play.Sitting) (play.Game, error) {
	game, err := newClassic(t)
	return daily{game}, err
}

// dailyAvailable keeps developer mode from showing everyone's secret.
func dailyAvailable(settings config.Settings) error {
	if settings.Developer {
		return dailyInDeveloperMode
	}
	return nil
}

func (d daily) Result() (store.Result, bool) {
	result, over := d.classic.Result()
	result.Occasion, result.Assisted = d.t.Save.Occasion, d.t.Assisted()
	for _, turn := range d.round.History() {
		result.Grid = append(result.Grid, mastermind.SortedMarks(turn).String())
	}
	return result, over
}

func (d daily) Close() error {
	result, _ := d.Result()
	d.drawEnd(shareable(d.t.Console, result), play.ReviewTip)
	return nil
}

// shareable returns a result that gives no colour away.
func shareable(c *console.Console, result store.Result) text.Message {
	attempts := "X"
	if result.Outcome == store.Won {
		attempts = strconv.Itoa(result.Attempts)
	}
	var rows []text.Message
	for _, row := range result.Grid {
		rows = append(rows, text.Literal(row))
	}
	// A taller grid would push the history off a terminal of 24 rows.
	if len(rows) > 6 && c.Interactive() {
		rows = []text.Message{text.Join(" ", rows...)}
	}
	title := dailyShare.With(result.Occasion, attempts, dailyAttempts)
	if result.Assisted {
		title = dailyAssisted.With(title)
	}
	return text.Join("\n", slices.Insert(rows, 0, title)...)
}

// What the player reads.
var (
	dailyInDeveloperMode = text.Message{
		FR: "le défi du jour n'est pas proposé en mode développeur.",
		EN: "the daily challenge is not offered in developer mode.",
	}
	dailyDone = text.Message{
		FR: "Vous avez déjà joué le défi du jour. Revenez demain !",
		EN: "You have already played today's challenge. Come back tomorrow!",
	}
	dailyAssisted = text.Message{FR: "{0} (avec aide)", EN: "{0} (assisted)"}
	dailyShare    = text.Message{FR: "Défi du jour {0} : {1}/{2}", EN: "Daily challenge {0}: {1}/{2}"}
)
