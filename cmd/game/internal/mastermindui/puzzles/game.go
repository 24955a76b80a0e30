package puzzles

import (
	"encoding/json"
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

// game is one puzzle of Énigmes.
type game struct {
	*board
	resigned      bool
	clues         int             // those that cost a point
	before, after puzzle.Progress // around the end of the game
}

func load(active *play.ActiveGame) (play.Game, error) {
	if len(active.Save.Secrets) != 1 {
		return nil, errors.New("the save holds no puzzle")
	}
	var p puzzle.Puzzle
	if err := json.Unmarshal([]byte(active.Save.Secrets[0]), &p); err != nil {
		return nil, err
	}
	alphabet := active.Settings.MastermindAlphabet()
	if alphabet.Kind() == mastermind.ColorSymbols || alphabet.Len() != p.Rules.Colors {
		alphabet = mastermind.Colors(p.Rules.Colors)
	}
	return &game{board: newBoard(active, p, alphabet)}, p.Validate()
}

func (g *game) Apply(event store.Event) error {
	switch {
	case g.solved || g.resigned:
		return guessing.ErrOver
	case event.Kind == play.ResignEvent:
		g.resigned = true
		return nil
	case event.Kind == stepEvent && (g.nextStep() >= 0 || g.clues < g.singleFactSteps()):
		g.clues++
	}
	return g.board.Apply(event)
}

// singleFactSteps returns how many steps [deduce.Next] takes. A save may come from
// a release whose clues were those, and cost a point each until they ran out.
func (g *game) singleFactSteps() (n int) {
	for known := []deduce.Fact(nil); ; n++ {
		step, err := deduce.Next(g.Rules, g.puzzle.Clues, known)
		if err != nil {
			return n
		}
		known = append(known, step.Facts...)
	}
}

func (g *game) Help() []text.Message {
	return slices.Concat([]text.Message{help.With(puzzle.MaxLevel), g.HowToType(), g.Definitions()}, g.LegendBy(4))
}

func (g *game) Open() { g.draw() }

// draw shows the puzzle and the latest replies. A long clue takes the rows of the
// banner and of the legend.
func (g *game) draw() {
	const bannerRows, promptRows = 3, 1
	c, blank := g.Console, []text.Message{text.Literal("")}
	var top []text.Message
	if len(g.replies) == 0 || !c.Redraws() {
		top = []text.Message{g.task()}
	}
	if len(g.replies) == 0 && c.Redraws() && g.puzzle.Level == puzzle.MinLevel {
		top = append(top, g.Definitions())
	}
	top = slices.Concat(top, g.Legend(), blank)
	board := append(g.lines(), blank...)
	if g.active.Config.Developer {
		board = append(board, contest.DeveloperSecret.With(g.TypeCode(g.puzzle.Secret)))
	}
	if len(g.replies) == 0 {
		board = append(board, firstTip)
	}
	rows := c.Height() - promptRows - contest.RowsOf(c, board...)
	topRows := bannerRows + contest.RowsOf(c, top...)
	if last := len(g.replies) - 1; last < 0 || g.rowsOfReply(last) <= rows-topRows {
		g.active.Heading(title.With(g.puzzle.Level))
		c.Say(top...)
		rows -= topRows
	} else {
		c.Clear()
	}
	c.Say(board...)
	g.sayLatest(rows)
}

func (g *game) Turn() error {
	if !g.Console.Refresh(g.draw) {
		g.sayNew()
	}
	begun := len(g.wrong)+g.clues > 0
	// "hint" is the English for "conseil", and there is no move to advise here.
	return g.ask(solutionPrompt, play.ClueWord.Or(play.AdviceWord), g.Example(), append(contest.DifficultyCommands(g.active, begun),
		contest.RedrawCommand(g.Console, func() { g.Console.Say(g.lines()...) }),
		contest.ResignCommand(g.active, giveUpHelp),
		contest.RulesCommand(g.active, append(g.SecretRules(), g.Principle(mastermind.NumericHints))...),
	)...)
}

func (g *game) Result() (store.Result, bool) {
	result := store.Result{Variant: store.Variant(g.puzzle.Level.String()), Outcome: store.Lost, Attempts: len(g.wrong)}
	if g.solved {
		result.Outcome, result.Attempts, result.Score = store.Won, len(g.wrong)+1, g.puzzle.Level.Points(len(g.wrong), g.clues)
	}
	return result, g.solved || g.resigned
}

func (g *game) counts() bool { return g.solved && !g.active.Settings.Developer }

func (g *game) Finish(ending *store.Ending) {
	g.before = progressOf(g.active)
	if g.after = g.before; g.counts() {
		g.after = g.before.Solved(g.puzzle.Level, g.active.Assisted())
		ending.Progress = append(ending.Progress, playerLevel.Update(g.active.Player(), g.after))
	}
}

func (g *game) Close() error {
	c := g.Console
	result, _ := g.Result()
	c.Say(reasoningTip)
	g.active.SayOutcome(result.Outcome)
	c.Say(contest.SecretWas.With(g.ShowCode(g.puzzle.Secret)))
	switch level, toRise := g.after.Level(), g.after.ToRise(); {
	case level > g.before.Level():
		c.Say(c.Paint(console.Good, levelReached.With(level)))
	case g.counts() && toRise > 0:
		c.Say(levelAhead.With(toRise, level, level+1))
	}
	return nil
}

// CommandsAfter answers "partager", which the other modes offer here, but leaves it out of the help.
func (g *game) CommandsAfter() []play.Command {
	share := contest.ShareCommand(g.Console, 1, nil)
	return []play.Command{{Word: share.Word, Run: func(console.Line) error { return noCodeToShare }}}
}

// Review shows the whole reasoning, step by step.
func (g *game) Review() error {
	c := g.Console
	c.Say(reasoningTitle)
	c.Say(g.Draw(pegs.NewBoard(g.puzzle.Clues))...)
	for _, d := range g.reasoning() {
		c.Blank()
		c.Say(g.notes.Show(d))
	}
	return nil
}

func (g *game) Progress() text.Message {
	return state.With(levelName.With(g.puzzle.Level), len(g.wrong), g.clues)
}
