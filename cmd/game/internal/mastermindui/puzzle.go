package mastermindui

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

// The events of a puzzle. Its save holds the puzzle itself, in JSON, as its secret.
const (
	solutionEvent store.Kind = "solution" // a code, right or wrong
	stepEvent     store.Kind = "step"     // the player asked for a clue
)

const puzzleProgress store.Progress[puzzle.Progress] = "puzzles.level"

// puzzleEntry returns the entry of Énigmes, which may be followed by a level.
func puzzleEntry() play.Entry {
	entry := play.Entry{
		Code: "EN", Names: []string{"enigmes", "enigme", "puzzles", "riddles"}, Label: puzzlesEntry,
		SetUp: setUpPuzzle, Load: newPuzzleGame,
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, err := parseLevel(argument)
			return err
		},
	}
	for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
		entry.Variants = append(entry.Variants, play.Variant{Code: store.Variant(level.String()), Name: levelName.With(level)})
	}
	entry.Group = pegs.GameName
	return rules.Entry(entry)
}

func parseLevel(argument console.Line) (puzzle.Level, error) {
	level, err := play.ParseNumber(argument, int(puzzle.MinLevel), int(puzzle.MaxLevel))
	return puzzle.Level(level), err
}

func progressOf(t *play.ActiveGame) puzzle.Progress {
	progress, err := puzzleProgress.Get(t.Store, t.Player())
	t.StoreFailed(err)
	return progress
}

func setUpPuzzle(t *play.ActiveGame) (err error) {
	level := progressOf(t).Level()
	if t.Argument != "" {
		if level, err = parseLevel(t.Argument); err != nil {
			return err
		}
	}
	p, err := puzzle.New(level, t.Random)
	if err != nil {
		return err
	}
	saved, err := json.Marshal(p)
	t.Save.Secrets = []string{string(saved)}
	return err
}

// puzzleGame is Énigmes: the clues are given, and the player deduces the secret.
type puzzleGame struct {
	rules.Game
	t      *play.ActiveGame
	puzzle puzzle.Puzzle
	clues  *mastermind.Round

	wrong  []mastermind.Code
	steps  int // the clues given
	known  []deduce.Fact
	status guessing.Status
	// replies are what the player was told, oldest first; said of them are on the screen.
	replies []text.Message
	said    int

	before, after puzzle.Progress // around the end of the game
}

func newPuzzleGame(t *play.ActiveGame) (play.Game, error) {
	g := &puzzleGame{Game: rules.New(t, t.Settings), t: t}
	if len(t.Save.Secrets) != 1 {
		return nil, errors.New("the save holds no puzzle")
	}
	err := json.Unmarshal([]byte(t.Save.Secrets[0]), &g.puzzle)
	if err != nil {
		return nil, err
	}
	g.View, g.Hints = pegs.NewView(t.Console, g.puzzle.Rules), mastermind.NumericHints
	g.clues, err = roundOf(g.Rules, g.puzzle.Clues)
	return g, err
}

// roundOf returns a round, with no secret and no end, in which some turns are played.
func roundOf(rules mastermind.Rules, history []mastermind.Turn) (*mastermind.Round, error) {
	round, err := guessing.NewOpenRound(rules, math.MaxInt)
	for _, turn := range history {
		if err == nil {
			err = round.Record(turn.Guess, turn.Answer)
		}
	}
	return round, err
}

func (g *puzzleGame) Apply(event store.Event) error {
	switch {
	case g.status != guessing.Playing:
		return guessing.ErrOver
	case event.Kind == play.ResignEvent:
		g.status = guessing.Failed
		return nil
	case event.Kind == solutionEvent:
		return g.propose(event.Value)
	case event.Kind == stepEvent:
		return g.takeStep()
	}
	return play.ErrUnknownEvent
}

func (g *puzzleGame) takeStep() error {
	step, err := deduce.Next(g.Rules, g.puzzle.Clues, g.known)
	if errors.Is(err, deduce.ErrNothingNew) {
		g.replies = append(g.replies, contest.AllTold.With(g.ShowCode(g.puzzle.Secret)))
		return nil
	}
	if err == nil {
		g.steps, g.known = g.steps+1, append(g.known, step.Facts...)
		g.replies = append(g.replies, g.Explain(step, g.puzzle.Clues))
	}
	return err
}

func (g *puzzleGame) propose(letters string) error {
	solution, err := g.ParseCode(letters)
	if err == nil {
		err = g.puzzle.Check(solution)
	}
	if broken, ok := errors.AsType[*puzzle.ClueError](err); ok {
		g.wrong = append(g.wrong, solution)
		g.replies = append(g.replies, breaksClue.With(g.ShowCode(solution), broken.Clue,
			pegs.InWords(broken.Got), pegs.InWords(broken.Want)))
		return nil
	}
	if err == nil {
		g.status = guessing.Found
	}
	return err
}

func (g *puzzleGame) Turn() error {
	if !g.t.Console.Refresh(g.draw) {
		g.sayReplies()
	}
	return g.t.Ask(play.Question{
		Prompt: solutionPrompt, Example: g.Example(), Digits: true, Read: g.readSolution,
		Commands: []play.Command{
			// "hint" is the English for "conseil", and there is no move to advise here.
			play.Command{Word: play.ClueWord.Or(play.AdviceWord), Answers: true, Run: g.askStep}.Described(clueUsage, puzzleClueHelp),
			contest.ResignCommand(g.t, giveUpHelp),
			g.RulesCommand(),
		},
	})
}

func (g *puzzleGame) readSolution(line console.Line) error {
	solution, err := g.ReadCode(line.Text())
	switch {
	case err != nil:
		return err
	case slices.Contains(g.wrong, solution):
		return alreadyProposed.With(g.ShowCode(solution))
	}
	return g.t.Record(store.Event{Kind: solutionEvent, Value: solution.String()})
}

func (g *puzzleGame) askStep(console.Line) error {
	if !g.t.Assisted() {
		if err := g.t.Record(store.Event{Kind: play.AdviceEvent}); err != nil {
			return err
		}
	}
	return g.t.Record(store.Event{Kind: stepEvent})
}

func (g *puzzleGame) Result() (store.Result, bool) {
	result := store.Result{Variant: store.Variant(g.puzzle.Level.String()), Outcome: store.Lost, Attempts: len(g.wrong)}
	if g.status == guessing.Found {
		result.Outcome, result.Attempts, result.Score = store.Won, len(g.wrong)+1, g.puzzle.Level.Points(len(g.wrong), g.steps)
	}
	return result, g.status != guessing.Playing
}

func (g *puzzleGame) Finish(ending *store.Ending) {
	g.before = progressOf(g.t)
	if g.after = g.before; g.status == guessing.Found && !g.t.Settings.Developer {
		g.after = g.before.Solved(g.puzzle.Level, g.t.Assisted())
		ending.Progress = append(ending.Progress, puzzleProgress.Update(g.t.Player(), g.after))
	}
}

func (g *puzzleGame) Progress() text.Message {
	return puzzleState.With(levelName.With(g.puzzle.Level), len(g.wrong), g.steps)
}
