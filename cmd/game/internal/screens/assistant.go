package screens

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// lineEvent holds a guess and its answer, such as "RVBOP 2,1".
const lineEvent store.Kind = "line"

func assistantMode() mode {
	return mode{load: func(t *sitting) (game, error) {
		a := &assistant{board{pegGame: newPegGame(t)}}
		a.Hints = mastermind.NumericHints // all that a real board tells
		return a, a.rebuild(nil)
	}}
}

// assistant advises a player who has a real board. It is saved, but not scored.
type assistant struct{ board }

func (a *assistant) rebuild(history []mastermind.Turn) error {
	round, err := guessing.NewOpenRound(a.Rules, math.MaxInt)
	for _, turn := range history {
		if err == nil {
			err = round.Record(turn.Guess, turn.Answer)
		}
	}
	if err == nil {
		a.round, a.shown = round, min(a.shown, round.Played())
	}
	return err
}

func (a *assistant) apply(event store.Event) error {
	switch event.Kind {
	case resignEvent:
		a.round.Resign()
		return nil
	case lineEvent:
		turn, err := a.readTurn(event.Value)
		if err != nil {
			return err
		}
		return a.round.Record(turn.Guess, turn.Answer)
	case undoEvent:
		if line, err := strconv.Atoi(event.Value); err == nil && 1 <= line && line <= a.round.Played() {
			return a.rebuild(slices.Delete(a.round.History(), line-1, line))
		}
	}
	return errUnknownEvent
}

// readTurn reads a guess and then its answer, which is the line's last two digits.
func (a *assistant) readTurn(typed string) (turn mastermind.Turn, err error) {
	split := len(typed)
	for range 2 {
		split = max(0, strings.LastIndexFunc(typed[:split], unicode.IsDigit))
	}
	if _, err := a.readCode(typed); err == nil {
		return turn, text.TwoCountsNeeded
	}
	if turn.Answer, err = a.readAnswer(typed[split:]); err == nil {
		turn.Guess, err = a.readCode(strings.TrimRight(typed[:split], " =:"))
	}
	return turn, err
}

func (a *assistant) help() []text.Message {
	return []text.Message{a.introduction(), text.AssistantWords}
}

func (a *assistant) introduction() text.Message {
	return text.Join("\n", text.AssistantIntro.With(a.Pegs, a.example().Between("", " 1 0")), a.t.colorLegend(a.Colors, 4, ""))
}

func (a *assistant) open() {}

func (a *assistant) turn() error {
	advice, err := a.advice(a.round)
	if err != nil {
		return err
	}
	answer, err := a.possibleAnswer(a.round.History(), advice.Guess)
	if err != nil {
		return err
	}
	example := text.Literal(fmt.Sprint(advice.Guess, answer.Exact, answer.Misplaced))
	a.drawLines()
	a.t.Console.Say(text.SecretsLeft.With(advice.Remaining), text.BestGuess.With(a.showCode(advice.Guess)))
	return a.t.ask(question{
		prompt: text.AssistantPrompt, example: example, digits: true, read: a.readLine,
		words: []word{
			a.t.resignWord(), a.t.undoWord(a.round.Played(), text.LineRemoved),
			a.t.adviceWord(func() (text.Message, error) { return a.advise(a.round) }),
		},
	})
}

// drawLines redraws a terminal; elsewhere it adds only the new lines.
func (a *assistant) drawLines() {
	if !a.opened || a.t.Console.Interactive() {
		a.t.heading(a.t.entry.Title())
		a.t.Console.Say(a.introduction())
		a.t.Console.Blank()
		a.opened, a.shown = true, 0
	}
	a.t.Console.Say(a.historyLines(a.round)[a.shown:]...)
	a.shown = a.round.Played()
}

func (a *assistant) readLine(line console.Line) error {
	turn, err := a.readTurn(line.Text())
	if err == nil {
		err = a.t.record(store.Event{Kind: lineEvent, Value: turn.Guess.String() + " " + turn.Answer.String()})
	}
	conflict, contradicts := errors.AsType[*guessing.ContradictionError](err)
	switch {
	case !contradicts:
		return err
	case len(conflict.Attempts) == 1:
		return text.AnswerImpossible.With(text.NoSecretLeft)
	}
	return text.LinesConflict.With(text.List(conflict.Attempts), a.round.Played()+1, conflict.Attempts[0])
}

func (a *assistant) result() (store.Result, bool) {
	return store.Result{Attempts: a.round.Played()}, a.round.Status() != guessing.Playing
}

func (a *assistant) close() error {
	a.drawLines()
	a.t.Console.Say(text.ReviewTip)
	if a.round.Status() == guessing.Found {
		a.t.Console.Say(a.t.Console.Paint(console.Good, text.AssistantFound.With(a.round.Played())))
	}
	return nil
}

func (a *assistant) review() error { return a.pegGame.review(text.ReviewTitle, a.round) }

func (a *assistant) progress() text.Message { return text.AttemptsPlayed.With(a.round.Played()) }
