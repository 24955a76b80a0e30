// Package daily is the daily challenge: one Mastermind secret a day, the same for
// everyone, with a grid to share.
package daily

import (
	"slices"
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/classic"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// Entry returns the mode's entry.
func Entry() play.Entry {
	return rules.Entry(play.Entry{
		Code: "DJ", Names: []string{"defi du jour", "defi", "daily challenge", "daily"},
		Group: play.OtherGroup, Label: label, Title: label, Summary: summary, OnceADay: formatDay,
		Arguments:   []play.Argument{{Example: yesterday, Help: pastDayHelp}, {Example: another, Help: anotherHelp}},
		SetUpEvents: []store.Kind{pastDayEvent},
		Available:   available, CheckArgument: checkDay, SetUp: setUp, Load: load,
	})
}

type daily struct {
	*classic.Game
	active *play.ActiveGame
	day    string
}

func load(active *play.ActiveGame) (play.Game, error) {
	game, err := classic.New(active)
	d := daily{game, active, dayOf(active.Save)}
	d.FixedDifficulty = sameForAll
	if d.Heading = title.With(d.day); active.Save.Day == "" {
		d.Heading = notScored.With(d.Heading)
	}
	active.Argument = console.Line(unplayedWord.Spellings[0]) // what a replay plays
	return d, err
}

func (d daily) Apply(event store.Event) error {
	if event.Kind == pastDayEvent {
		return nil
	}
	return d.Game.Apply(event)
}

func (d daily) Result() (store.Result, bool) {
	result, over := d.sharedResult()
	if d.active.Save.Day == "" {
		result.Outcome = ""
	}
	return result, over
}

func (d daily) sharedResult() (store.Result, bool) {
	result, over := d.Game.Result()
	result.Day, result.Assisted = d.active.Save.Day, d.active.Assisted()
	for _, turn := range d.Round.History() {
		result.Grid = append(result.Grid, mastermind.SortedMarks(turn).String())
	}
	return result, over
}

func (d daily) Finish(ending *store.Ending) {
	if d.active.Save.Day != "" {
		return
	}
	if played, err := pastDays.Get(d.active.Store, d.active.Player()); !d.active.StoreFailed(err) && !slices.Contains(played, d.day) {
		ending.Progress = append(ending.Progress, pastDays.Update(d.active.Player(), append(played, d.day)))
	}
}

func (d daily) Close() error {
	result, _ := d.sharedResult()
	d.DrawEnd(shareable(d.active.Console, d.day, result), tipsAfter)
	return nil
}

func (d daily) Progress() text.Message {
	return text.Join(" - ", text.Literal(d.day), d.Game.Progress())
}

// shareable returns a result that gives no colour away.
func shareable(c *console.Console, day string, result store.Result) text.Message {
	attempts := "X"
	if result.Outcome == store.Won {
		attempts = strconv.Itoa(result.Attempts)
	}
	var rows []text.Message
	for _, row := range result.Grid {
		rows = append(rows, pegs.OnTray(c, text.Literal(row)))
	}
	// A taller grid would push the history off a terminal of 24 rows.
	tallest := 5
	if c.Width() < play.WideScreen {
		tallest = 3
	}
	if len(rows) > tallest && c.Redraws() {
		rows = []text.Message{text.Join(" ", rows...)}
	}
	heading := gridTitle.With(day, attempts, mastermind.DailySetup(mastermind.ClassicHints).Terms.Attempts)
	if result.Assisted {
		heading = assisted.With(heading)
	}
	if result.Day == "" {
		heading = notScored.With(heading)
	}
	return text.Join("\n", slices.Insert(rows, 0, heading)...)
}
