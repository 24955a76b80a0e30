// Package assistant advises a player who has a real Mastermind board. Its games
// are saved, but not scored.
package assistant

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// The events of the assistant.
const (
	// lineEvent holds a guess, in the game's own letters, and its answer: "RVBOP 2,1".
	lineEvent store.Kind = "line"
	// boardEvent starts again on a [realBoard], or with no value on the settings' one.
	boardEvent store.Kind = "board"
)

var listWord = play.Word{ID: "list", Spellings: []string{"liste", "list"}}

// Entry returns the mode's entry.
func Entry() play.Entry {
	options := rules.SecretOptions()
	return rules.Entry(play.Entry{
		Code: "AS", Names: []string{"assistant"}, Group: pegs.GameName, Label: label, Summary: summary,
		Arguments: options.Arguments(), SetUpEvents: []store.Kind{boardEvent}, Load: load,
		CheckArgument: func(s *play.Session, argument console.Line) error {
			_, err := options.Apply(s.Config.Settings, argument)
			return err
		},
		SetUp: func(active *play.ActiveGame) (err error) {
			if active.Argument == "" {
				useKeptBoard(active)
			}
			active.Settings, err = options.Apply(active.Settings, active.Argument)
			return err
		},
	})
}

type assistant struct {
	rules.Game
	active  *play.ActiveGame
	guesser *contest.Guesser[mastermind.Code, mastermind.Feedback]
	opened  bool
	said    int          // the lines already printed
	notice  text.Message // to say once, under the advice
}

func load(active *play.ActiveGame) (play.Game, error) {
	a := &assistant{Game: rules.New(active, active.Settings), active: active}
	// A real board gives the two counts, and takes any guess.
	a.Hints, a.PossibleOnly, a.Strict = mastermind.NumericHints, false, false
	return a, a.useBoard("")
}

func (a *assistant) round() *mastermind.Round { return a.guesser.Round }

// roundOf returns a round, with no secret and no end, in which some turns are played.
func (a *assistant) roundOf(history []mastermind.Turn) (*mastermind.Round, error) {
	round, err := guessing.NewOpenRound(a.Variant, math.MaxInt)
	for _, turn := range history {
		if err == nil {
			err = round.Record(turn.Guess, turn.Answer)
		}
	}
	return round, err
}

func (a *assistant) Apply(event store.Event) error {
	switch event.Kind {
	case play.ResignEvent:
		a.round().Resign()
		return nil
	case boardEvent:
		return a.useBoard(event.Value)
	case lineEvent:
		turn, err := a.readTurn(event.Value, a.ParseCode)
		if err != nil {
			return err
		}
		return a.round().Record(turn.Guess, turn.Answer)
	case play.UndoEvent:
		return a.removeLine(event.Value)
	}
	return a.guesser.Notes.Apply(event)
}

func (a *assistant) removeLine(number string) error {
	line, err := strconv.Atoi(number)
	if err != nil || line < 1 || line > a.round().Played() {
		return play.ErrUnknownEvent
	}
	round, err := a.roundOf(slices.Delete(a.round().History(), line-1, line))
	if err == nil {
		a.guesser.Round, a.said = round, min(a.said, round.Played())
		a.guesser.Notes.ForgetClues()
	}
	return err
}

// readTurn reads a guess and then its answer, which is the line's last two digits.
func (a *assistant) readTurn(typed string, readCode func(string) (mastermind.Code, error)) (turn mastermind.Turn, err error) {
	split := len(typed)
	for range 2 {
		split = max(0, strings.LastIndexFunc(typed[:split], unicode.IsDigit))
	}
	if _, err := readCode(typed); err == nil {
		return turn, pegs.TwoCountsNeeded
	}
	if turn.Answer, err = a.ReadFeedback(typed[split:]); err == nil {
		turn.Guess, err = readCode(strings.TrimRight(typed[:split], " =:"))
	}
	return turn, err
}

func (a *assistant) Open() {}

func (a *assistant) Turn() error {
	advice, err := a.Advice(a.round())
	if err != nil {
		return err
	}
	answer, err := a.PossibleAnswer(a.round().History(), advice.Guess)
	if err != nil {
		return err
	}
	a.drawLines()
	a.Console.Say(secretsLeft.With(advice.Remaining), bestGuess.With(a.ShowCode(advice.Guess)))
	a.guesser.SayPending()
	if !a.notice.IsZero() {
		a.Console.Say(a.notice)
		a.notice = text.Message{}
	}
	return a.active.Ask(play.Question{
		Prompt: prompt, Example: a.typedLine(advice.Guess, answer), Digits: true, Commands: a.commands(),
		Read:    func(line console.Line) error { return a.readLine(line, advice.Guess) },
		Reading: console.Prompt{Shortcuts: map[console.Key]console.Line{console.CtrlL: console.Line(play.HistoryWord.Spellings[0])}},
	})
}

func (a *assistant) commands() []play.Command {
	history := contest.RedrawCommand(a.Console, func() { a.said = 0 })
	history.Word = play.HistoryWord // "plateau" changes the board too
	removed := func(line int) text.Message { return lineRemoved.With(line) }
	return slices.Concat(a.guesser.Commands(), []play.Command{
		{Word: listWord, Usage: listUsage, Help: listHelp, Run: a.listSecrets},
		{Word: play.BoardWord, Usage: boardUsage, Help: boardHelp, TakesArgument: true, Answers: true, Example: boardExample, Run: a.changeBoard},
		history.Described(historyUsage, historyHelp),
		contest.UndoCommand(a.active, a.round().Played(), removed).Described(removeUsage, removeHelp),
		contest.ResignCommand(a.active, finishHelp),
		contest.RulesCommand(a.active, append(a.Legend(), a.Principle(a.Hints))...),
	})
}

// readLine takes a guess and its answer, or the answer alone to the suggested guess.
func (a *assistant) readLine(line console.Line, suggested mastermind.Code) (err error) {
	turn := mastermind.Turn{Guess: suggested}
	if _, unread := a.ParseFeedback(line.Text()); unread == nil || errors.As(unread, new(*mastermind.FeedbackError)) {
		turn.Answer, err = a.ReadFeedback(line.Text())
	} else {
		turn, err = a.readTurn(line.Text(), a.ReadCode)
	}
	if err == nil {
		err = a.active.Record(store.Event{Kind: lineEvent, Value: turn.Guess.String() + " " + turn.Answer.String()})
	}
	conflict, contradicts := errors.AsType[*guessing.ContradictionError](err)
	switch {
	case !contradicts:
		return err
	case len(conflict.Attempts) == 1:
		return contest.AnswerImpossible.With(contest.NoSecretLeft)
	}
	return linesConflict.With(text.List(conflict.Attempts), a.round().Played()+1, conflict.Attempts[0])
}

func (a *assistant) Result() (store.Result, bool) {
	return store.Result{Attempts: a.round().Played()}, a.round().Status() != guessing.Playing
}

func (a *assistant) Review() error {
	return a.Game.Review(contest.ReviewYours.With(pegs.AttemptWords().Many), a.round())
}

func (a *assistant) Progress() text.Message {
	return pegs.AttemptWords().Played.With(a.round().Played())
}

func (a *assistant) LastMove() text.Message {
	history := a.round().History()
	if len(history) == 0 {
		return text.Message{}
	}
	last := history[len(history)-1]
	return a.typedLine(last.Guess, last.Answer)
}
