package mastermindui

import (
	"slices"
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// daily is the daily challenge: a classic game with a grid to share.
type daily struct {
	*classic
	day string
}

func newDaily(t *play.ActiveGame) (play.Game, error) {
	game, err := newClassic(t)
	d := daily{game, dayOf(t.Save)}
	if d.heading = dailyTitle.With(d.day); t.Save.Day == "" {
		d.heading = notScored.With(d.heading)
	}
	t.Argument = console.Line(unplayedNames[0]) // what a replay plays
	return d, err
}

func (d daily) Apply(event store.Event) error {
	if event.Kind == pastDayEvent {
		return nil
	}
	return d.classic.Apply(event)
}

func (d daily) Result() (store.Result, bool) {
	result, over := d.sharedResult()
	if d.t.Save.Day == "" {
		result.Outcome = ""
	}
	return result, over
}

func (d daily) sharedResult() (store.Result, bool) {
	result, over := d.classic.Result()
	result.Day, result.Assisted = d.t.Save.Day, d.t.Assisted()
	for _, turn := range d.round.History() {
		result.Grid = append(result.Grid, mastermind.SortedMarks(turn).String())
	}
	return result, over
}

func (d daily) Finish(ending *store.Ending) {
	if d.t.Save.Day != "" {
		return
	}
	if played, err := pastDays.Get(d.t.Store, d.t.Player()); !d.t.StoreFailed(err) && !slices.Contains(played, d.day) {
		ending.Progress = append(ending.Progress, pastDays.Update(d.t.Player(), append(played, d.day)))
	}
}

func (d daily) Close() error {
	result, _ := d.sharedResult()
	d.drawEnd(shareable(d.t.Console, d.day, result), dailyTips)
	return nil
}

func (d daily) Progress() text.Message {
	return text.Join(" - ", text.Literal(d.day), d.classic.Progress())
}

// shareable returns a result that gives no colour away.
func shareable(c *console.Console, day string, result store.Result) text.Message {
	attempts := "X"
	if result.Outcome == store.Won {
		attempts = strconv.Itoa(result.Attempts)
	}
	var rows []text.Message
	for _, row := range result.Grid {
		rows = append(rows, onTray(c, text.Literal(row)))
	}
	// A taller grid would push the history off a terminal of 24 rows.
	tallest := 5
	if c.Width() < play.WideScreen {
		tallest = 3
	}
	if len(rows) > tallest && contest.Drawn(c) {
		rows = []text.Message{text.Join(" ", rows...)}
	}
	title := dailyShare.With(day, attempts, mastermind.DailySetup(mastermind.ClassicHints).Terms.Attempts)
	if result.Assisted {
		title = dailyAssisted.With(title)
	}
	if result.Day == "" {
		title = notScored.With(title)
	}
	return text.Join("\n", slices.Insert(rows, 0, title)...)
}
