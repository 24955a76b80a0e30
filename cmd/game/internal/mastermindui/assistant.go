package mastermindui

import (
	"errors"
	"fmt"
	"math"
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
)

// lineEvent holds a guess and its answer, such as "RVBOP 2,1".
const lineEvent store.Kind = "line"

// assistant advises a player who has a real board. It is saved, but not scored.
type assistant struct{ roundView }

func newAssistant(t *play.Sitting) (play.Game, error) {
	a := &assistant{roundView{pegGame: newPegGame(t)}}
	a.Hints = mastermind.NumericHints // all that a real board tells
	return a, a.rebuild(nil)
}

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

func (a *assistant) Apply(event store.Event) error {
	switch event.Kind {
	case play.ResignEvent:
		a.round.Resign()
		return nil
	case lineEvent:
		turn, err := a.readTurn(event.Value)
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
func (a *assistant) readTurn(typed string) (turn mastermind.Turn, err error) {
	split := len(typed)
	for range 2 {
		split = max(0, strings.LastIndexFunc(typed[:split], unicode.IsDigit))
	}
	if _, err := a.ReadCode(typed); err == nil {
		return turn, twoCountsNeeded
	}
	if turn.Answer, err = a.ReadAnswer(typed[split:]); err == nil {
		turn.Guess, err = a.ReadCode(strings.TrimRight(typed[:split], " =:"))
	}
	return turn, err
}

func (a *assistant) Help() []text.Message {
	return []text.Message{a.introduction(), assistantCommands}
}

func (a *assistant) introduction() text.Message {
	return text.Join("\n", assistantIntro.With(a.Pegs, a.example().Between("", " 1 0")), colorLegend(a.t.Console, a.Colors, 4, ""))
}

func (a *assistant) Open() {}

func (a *assistant) Turn() error {
	advice, err := a.advice(a.round)
	if err != nil {
		return err
	}
	answer, err := a.PossibleAnswer(a.round.History(), advice.Guess)
	if err != nil {
		return err
	}
	example := text.Literal(fmt.Sprint(advice.Guess, answer.Exact, answer.Misplaced))
	a.drawLines()
	a.t.Console.Say(secretsLeft.With(advice.Remaining), bestGuess.With(a.ShowCode(advice.Guess)))
	return a.t.Ask(play.Question{
		Prompt: assistantPrompt, Example: example, Digits: true, Read: a.readLine,
		Commands: []play.Command{
			a.t.ResignCommand(), contest.UndoCommand(a.t, a.round.Played(), lineRemoved),
			a.t.AdviceCommand(func() (text.Message, error) { return a.Advise(a.round) }),
		},
	})
}

// drawLines redraws a terminal; elsewhere it adds only the new lines.
func (a *assistant) drawLines() {
	if !a.opened || a.t.Console.Interactive() {
		a.t.Heading(a.t.Entry.Title)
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

func (a *assistant) Result() (store.Result, bool) {
	return store.Result{Attempts: a.round.Played()}, a.round.Status() != guessing.Playing
}

func (a *assistant) Close() error {
	a.drawLines()
	a.t.Console.Say(play.ReviewTip)
	if a.round.Status() == guessing.Found {
		a.t.Console.Say(a.t.Console.Paint(console.Good, assistantFound.With(a.round.Played())))
	}
	return nil
}

func (a *assistant) Review() error { return a.pegGame.review(reviewTitle, a.round) }

func (a *assistant) Progress() text.Message { return contest.AttemptsPlayed.With(a.round.Played()) }

// What the player reads.
var (
	assistantIntro = text.Message{
		FR: "Jouez sur votre plateau ({0} pions) et tapez chaque tentative, puis ses bien placés et ses mal placés : {1}",
		EN: "Play on your board ({0} pegs) and type each guess, then its well placed and misplaced counts: {1}",
	}
	assistantPrompt   = text.Message{FR: "Tentative et réponse : ", EN: "Guess and answer: "}
	assistantCommands = text.Message{
		FR: "  annuler  retirer la dernière ligne ; « annuler 2 » retire la ligne 2\n  conseil  redire le conseil\n  abandon  terminer",
		EN: "  undo     remove the last line; \"undo 2\" removes line 2\n  hint     repeat the advice\n  resign   finish",
	}
	lineRemoved   = text.Message{FR: "Ligne {0} retirée.", EN: "Line {0} removed."}
	linesConflict = text.Message{
		FR: "les lignes {0} se contredisent : l'une d'elles est fausse. Retapez la ligne {1}, ou retirez-en une autre avec « annuler {2} ».",
		EN: "lines {0} contradict each other: one of them is wrong. Type line {1} again, or remove another with \"undo {2}\".",
	}
	assistantFound = text.Message{FR: "Trouvé en {0} {0|tentative|tentatives} !", EN: "Found in {0} {0|attempt|attempts}!"}
)
