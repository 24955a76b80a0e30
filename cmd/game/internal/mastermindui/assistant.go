package mastermindui

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// The events of the assistant.
const (
	// lineEvent holds a guess, in the game's own letters, and its answer: "RVBOP 2,1".
	lineEvent store.Kind = "line"
	// boardEvent starts again on a [realBoard], or with no value on the settings' one.
	boardEvent store.Kind = "board"
)

// keptBoard is the value of a player's last boardEvent.
const keptBoard store.Progress[string] = "assistant.board"

// assistant advises a player who has a real board. It is saved, but not scored.
type assistant struct {
	pegGame
	board  realBoard
	round  *mastermind.Round
	opened bool
	shown  int          // history lines already said
	notice text.Message // to say once, under the advice
}

func setUpAssistant(t *play.ActiveGame) error {
	kept, err := keptBoard.Get(t.Store, t.Player())
	if !t.StoreFailed(err) && kept != "" {
		t.Save.Events = append(t.Save.Events, store.Event{Kind: boardEvent, Value: kept})
	}
	return nil
}

func newAssistant(t *play.ActiveGame) (play.Game, error) {
	a := &assistant{pegGame: newPegGame(t)}
	a.Hints = mastermind.NumericHints // all that a real board tells
	return a, a.useBoard("")
}

func (a *assistant) useBoard(value string) (err error) {
	board := realBoard{rules: a.t.Settings.MastermindRules()}
	if value != "" {
		if board, err = parseRealBoard(value, board); err != nil {
			return err
		}
	}
	a.board, a.Rules, a.opened = board, board.rules, false
	return a.rebuild(nil)
}

func (a *assistant) rebuild(history []mastermind.Turn) error {
	round, err := roundOf(a.Rules, history)
	if err == nil {
		a.round, a.shown = round, min(a.shown, round.Played())
	}
	return err
}

func (a *assistant) Apply(event store.Event) error {
	switch event.Kind {
	case play.ResignEvent:
		a.round.Resign()
		return nil
	case boardEvent:
		return a.useBoard(event.Value)
	case lineEvent:
		turn, err := a.readTurn(event.Value, a.ParseCode)
		if err != nil {
			return err
		}
		return a.round.Record(turn.Guess, turn.Answer)
	case play.UndoEvent:
		if line, err := strconv.Atoi(event.Value); err == nil && 1 <= line && line <= a.round.Played() {
			return a.rebuild(slices.Delete(a.round.History(), line-1, line))
		}
	}
	return play.ErrUnknownEvent
}

// readTurn reads a guess and then its answer, which is the line's last two digits.
func (a *assistant) readTurn(typed string, readCode func(string) (mastermind.Code, error)) (turn mastermind.Turn, err error) {
	split := len(typed)
	for range 2 {
		split = max(0, strings.LastIndexFunc(typed[:split], unicode.IsDigit))
	}
	if _, err := readCode(typed); err == nil {
		return turn, twoCountsNeeded
	}
	if turn.Answer, err = a.ReadAnswer(typed[split:]); err == nil {
		turn.Guess, err = readCode(strings.TrimRight(typed[:split], " =:"))
	}
	return turn, err
}

func (a *assistant) readCode(typed string) (mastermind.Code, error) {
	if a.board.names == nil {
		return a.ReadCode(typed)
	}
	return a.board.readCode(typed)
}

func (a *assistant) Open() {}

func (a *assistant) Turn() error {
	advice, err := solver.Advise(a.Rules, a.round.History())
	if err != nil {
		return err
	}
	answer, err := a.PossibleAnswer(a.round.History(), advice.Guess)
	if err != nil {
		return err
	}
	a.drawLines()
	a.t.Console.Say(secretsLeft.With(advice.Remaining), bestGuess.With(a.ShowCode(advice.Guess)))
	if !a.notice.IsZero() {
		a.t.Console.Say(a.notice)
		a.notice = text.Message{}
	}
	return a.t.Ask(play.Question{
		Prompt: assistantPrompt, Example: a.typedLine(advice.Guess, answer), Digits: true,
		Read: func(line console.Line) error { return a.readLine(line, advice.Guess) },
		Commands: []play.Command{
			play.Command{Word: listWord, Run: a.listSecrets}.Described(listUsage, listHelp),
			play.Command{
				Word: play.BoardWord, TakesArgument: true, Answers: true, Run: a.changeBoard, Example: boardExample,
			}.Described(boardUsage, boardHelp),
			contest.UndoCommand(a.t, a.round.Played(), lineRemoved).Described(removeUsage, removeHelp),
			a.t.AdviceCommand(func() (text.Message, error) { return a.describeAdvice(a, advice), nil }).Described(repeatUsage, repeatHelp),
			contest.ResignCommand(a.t, finishHelp),
			contest.RulesCommand(a.t, a.legend(), a.principle()),
		},
	})
}

// readLine takes a guess and its answer, or the answer alone to the suggested guess.
func (a *assistant) readLine(line console.Line, suggested mastermind.Code) (err error) {
	turn := mastermind.Turn{Guess: suggested}
	if _, unread := a.ParseFeedback(line.Text()); unread == nil || errors.As(unread, new(*mastermind.FeedbackError)) {
		turn.Answer, err = a.ReadAnswer(line.Text())
	} else {
		turn, err = a.readTurn(line.Text(), a.readCode)
	}
	if err == nil {
		err = a.t.Record(store.Event{Kind: lineEvent, Value: turn.Guess.String() + " " + turn.Answer.String()})
	}
	conflict, contradicts := errors.AsType[*guessing.ContradictionError](err)
	switch {
	case !contradicts:
		return err
	case len(conflict.Attempts) == 1:
		return contest.AnswerImpossible.With(contest.NoSecretLeft)
	}
	return linesConflict.With(text.List(conflict.Attempts), a.round.Played()+1, conflict.Attempts[0])
}

// changeBoard is "plateau". It keeps the board for the player's next games too.
func (a *assistant) changeBoard(argument console.Line) error {
	event := store.Event{Kind: boardEvent}
	if argument == "" {
		a.notice = boardNeeded.With(boardExample)
		return nil
	}
	if !slices.Contains([]string{"defaut", "default"}, argument.Folded()) {
		board, err := parseRealBoard(argument.Text(), a.board)
		if err != nil {
			return err
		}
		event.Value = board.String()
	}
	if a.round.Played() > 0 {
		if yes, err := a.t.Confirm(eraseLines.With(a.round.Played())); !yes {
			return err
		}
	}
	a.t.StoreFailed(keptBoard.Set(a.t.Store, a.t.Player(), event.Value))
	if a.t.Save.ID != 0 {
		return a.t.Record(event)
	}
	// A board with no line on it is not yet a game to resume.
	a.t.Save.Events = []store.Event{event}
	return a.Apply(event)
}

func (a *assistant) Result() (store.Result, bool) {
	return store.Result{Attempts: a.round.Played()}, a.round.Status() != guessing.Playing
}

func (a *assistant) Review() error { return a.reviewIn(a, reviewTitle, a.round) }

func (a *assistant) Progress() text.Message { return tentativesPlayed.With(a.round.Played()) }

func (a *assistant) LastMove() text.Message {
	history := a.round.History()
	if len(history) == 0 {
		return text.Message{}
	}
	last := history[len(history)-1]
	return a.typedLine(last.Guess, last.Answer)
}
