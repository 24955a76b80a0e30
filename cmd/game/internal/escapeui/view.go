package escapeui

import (
	"fmt"
	"slices"
	"time"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/escape"
)

// lockScreen is the [play.Game] of one lock: the lock itself, under what the team
// has earned so far.
type lockScreen struct {
	Lock
	run   *run
	first bool // nothing has been shown yet in this run
	shown bool
}

func (l *lockScreen) Open()                  {}
func (l *lockScreen) Close() error           { return nil }
func (l *lockScreen) Progress() text.Message { return text.Message{} }
func (l *lockScreen) Help() []text.Message   { return l.Rules() }

// Apply drops what comes after the last attempt: the file may now allow fewer.
func (l *lockScreen) Apply(event store.Event) error {
	if l.State() != escape.Closed {
		return nil
	}
	return l.Lock.Apply(event)
}

func (l *lockScreen) Result() (_ store.Result, over bool) {
	deadline, limited := l.run.game.Deadline()
	return store.Result{}, l.State() != escape.Closed || limited && !l.run.Now().Before(deadline)
}

func (l *lockScreen) Turn() error {
	c := l.run.Console
	if c.Redraws() || !l.shown {
		l.draw()
	}
	l.shown, l.first, l.run.news = true, false, nil
	err := l.Ask(play.Show(l.draw, play.BoardWord.Or(play.HistoryWord)).Described(boardUsage, boardHelp),
		play.Show(func() { c.Say(l.Rules()...) }, play.RulesWord))
	if err == nil && !c.Redraws() {
		l.SayAnswer()
	}
	return err
}

// draw keeps the rewards in sight: on a full screen the rules give way, once the
// team has played.
func (l *lockScreen) draw() {
	const promptRows, boardRows = 4, 12
	c := l.run.Console
	free := func(lines []text.Message) int {
		return c.Height() - len(c.Wrap(text.Join("\n", lines...), c.Width())) - promptRows
	}
	lines := l.header(l.Rules())
	if len(l.run.events) > 0 && free(lines) < boardRows {
		lines = l.header(nil)
	}
	c.Redraw()
	c.Say(lines...)
	l.Draw(free(lines))
}

func (l *lockScreen) header(rules []text.Message) (lines []text.Message) {
	r, c, lock := l.run, l.run.Console, l.run.current()
	if c.Redraws() || l.first {
		lines = r.titleLines()
	}
	if lines = slices.Concat(lines, r.news, r.rewards()); len(lines) > 0 {
		lines = append(lines, text.Literal(""))
	}
	lines = append(lines, c.Paint(console.Bold, lockTitle.With(r.game.Progress().Opened+1, len(r.locks), lock.name)))
	if lock.text != "" {
		lines = append(lines, text.Literal(lock.text))
	}
	lines = append(lines, rules...)
	if terms := r.terms(); !terms.IsZero() {
		lines = append(lines, terms)
	}
	if r.showSolution {
		lines = append(lines, solutionIs.With(lock.puzzle.Solution(r.Session)))
	}
	return lines
}

func (r *run) titleLines() []text.Message {
	if r.title == "" {
		return nil
	}
	return []text.Message{r.Console.Paint(console.Accent, text.Literal(r.title))}
}

// rewards returns a line for each open lock that has one.
func (r *run) rewards() (lines []text.Message) {
	for _, lock := range r.locks[:r.game.Progress().Opened] {
		if lock.reward != "" {
			lines = append(lines, text.Labelled.With(lock.name, r.Console.Paint(console.Good, text.Literal(lock.reward))))
		}
	}
	return lines
}

// terms says what the current lock allows and costs, and the time left where no clock ticks.
func (r *run) terms() text.Message {
	var parts []text.Message
	if r.limit > 0 && !r.Console.Redraws() {
		parts = append(parts, timeLeft.With(inWords(r.left())))
	}
	if left := r.game.CluesLeft(); left > 0 {
		parts = append(parts, cluesLeft.With(left))
	}
	if penalty := r.current().terms.penalty; penalty > 0 {
		parts = append(parts, penaltyRule.With(penalty))
	}
	return text.Join(" ", parts...)
}

func (r *run) left() time.Duration { return r.limit - r.game.Elapsed(r.Now()) }

// seconds rounds up, so that a clock shows 0:00 only once the time is up.
func seconds(d time.Duration) int { return int((d + time.Second - 1) / time.Second) }

func inWords(d time.Duration) text.Message {
	return duration.With(seconds(d)/60, fmt.Sprintf("%02d", seconds(d)%60))
}

func (r *run) clock() text.Message {
	left, style := r.left(), console.Bold
	if left < time.Minute {
		style = console.Bad
	}
	return r.Console.Paint(style, text.Literal(fmt.Sprintf("[%d:%02d]", seconds(left)/60, seconds(left)%60)))
}

func (r *run) sayTime() {
	if r.limit > 0 {
		r.Console.Say(timeLeft.With(inWords(r.left())))
	} else {
		r.Console.Say(timeUsed.With(inWords(r.game.Elapsed(r.Now()))))
	}
}

// announce keeps the news of a lock for the next screen.
func (r *run) announce(event escape.EventKind, lock lockSpec) {
	c := r.Console
	switch {
	case event == escape.Opened:
		r.news = append(r.news, c.Paint(console.Good, lockOpened.With(lock.name)))
	case event != escape.Failed || r.game.Progress().Outcome != "":
	case lock.terms.penalty > 0:
		r.news = append(r.news, c.Paint(console.Bad, startsAgainAt.With(lock.terms.penalty)))
	case lock.terms.penalty == 0:
		r.news = append(r.news, c.Paint(console.Bad, startsAgain))
	}
}

// showEnd says how the game ended. Behind a password, a terminal stays on this screen.
func (r *run) showEnd() error {
	c, progress := r.Console, r.game.Progress()
	c.Clear()
	if c.Redraws() {
		c.Say(r.titleLines()...)
	}
	c.Say(r.news...)
	c.Say(r.rewards()...)
	c.Blank()
	switch progress.Outcome {
	case escape.Won:
		c.Say(c.Paint(console.Good, allOpen.With(inWords(r.game.Elapsed(r.Now())))))
	case escape.Lost:
		c.Say(c.Paint(console.Bad, outOfAttempts.With(r.current().name)), locksOpened.With(progress.Opened, len(r.locks)))
	case escape.TimeUp:
		c.Say(c.Paint(console.Bad, timeIsUp), locksOpened.With(progress.Opened, len(r.locks)))
	}
	for r.holdsEnd {
		if err := r.askPassword(); err != nil {
			return err
		}
	}
	return nil
}
