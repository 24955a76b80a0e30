package puzzles

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/notebook"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

// The events of a puzzle, beside those of its notes.
const (
	solutionEvent store.Kind = "solution" // a code, right or wrong
	stepEvent     store.Kind = "step"     // the player asked for a clue
)

// board is a puzzle being solved, in Énigmes or as a lock.
type board struct {
	pegs.View
	active *play.ActiveGame
	puzzle puzzle.Puzzle
	notes  *notebook.Notebook

	wrong  []mastermind.Code
	solved bool
	// replies are what the player was told, oldest first; said of them are on the screen.
	replies []text.Message
	said    int

	chain []deduce.Deduction // worked out at the first clue
	told  int                // how many of those are behind the player
}

func newBoard(active *play.ActiveGame, p puzzle.Puzzle, alphabet mastermind.Alphabet) *board {
	view := pegs.View{Console: active.Console, Variant: mastermind.Variant{Rules: p.Rules}, Alphabet: alphabet}
	return &board{View: view, active: active, puzzle: p, notes: notebook.New(active, view, mastermind.NumericHints)}
}

func (b *board) Apply(event store.Event) error {
	switch event.Kind {
	case solutionEvent:
		return b.propose(event.Value)
	case stepEvent:
		b.takeStep()
		return nil
	}
	return b.notes.Apply(event)
}

func (b *board) reasoning() []deduce.Deduction {
	if b.chain == nil {
		b.chain, _ = deduce.Explain(b.Rules, b.puzzle.Clues) // the puzzle is valid
	}
	return b.chain
}

// nextStep returns the index of the first deduction that the player has neither
// been told nor noted, or -1.
func (b *board) nextStep() int {
	proved := deduce.NewGrid(b.Rules)
	for peg := range b.Pegs {
		proved = proved.With(deduce.Fact{Kind: deduce.At, Color: b.puzzle.Secret.At(peg), N: peg + 1})
	}
	noted := deduce.NewGrid(b.Rules).With(slices.DeleteFunc(b.notes.Facts(), func(f deduce.Fact) bool { return !proved.Knows(f) })...)
	for i, d := range b.reasoning() {
		if i >= b.told && slices.ContainsFunc(d.Facts, func(f deduce.Fact) bool { return !noted.Knows(f) }) {
			return i
		}
	}
	return -1
}

func (b *board) takeStep() {
	next := b.nextStep()
	if next < 0 {
		return
	}
	var facts []deduce.Fact
	for _, d := range b.chain[b.told : next+1] {
		facts = append(facts, d.Facts...)
	}
	if b.told == 0 { // the clues lean on what the grid shows
		b.notes.Open()
	}
	b.notes.Learn(facts...)
	b.told, b.replies = next+1, append(b.replies, b.notes.Tell(b.chain[next]))
}

func (b *board) propose(letters string) error {
	solution, err := b.ParseCode(letters)
	if err == nil {
		err = b.puzzle.Check(solution)
	}
	broken, isWrong := errors.AsType[*puzzle.ClueError](err)
	if !isWrong {
		b.solved = err == nil
		return err
	}
	reply := breaksLine.With(b.ShowCode(solution), broken.Clue, b.ShowCode(b.puzzle.Clues[broken.Clue-1].Guess), pegs.InWords(broken.Got), pegs.InWords(broken.Want))
	if remark := b.notes.Remark(solution); !remark.IsZero() {
		reply = text.Join("\n", reply, remark)
	}
	b.wrong, b.replies = append(b.wrong, solution), append(b.replies, reply)
	return nil
}

// ask gets a solution, with the commands of the clues and the notes, then the caller's own.
func (b *board) ask(prompt text.Message, clueWord play.Word, example text.Message, commands ...play.Command) error {
	return b.active.Ask(play.Question{
		Prompt: prompt, Example: example, Digits: true, Read: b.readSolution,
		Commands: slices.Concat(
			[]play.Command{play.Command{Word: clueWord, Answers: true, Run: b.askClue}.Described(clueUsage, clueHelp)},
			b.notes.Commands(), commands,
		),
	})
}

func (b *board) readSolution(line console.Line) error {
	solution, err := b.ReadSecret(line.Text())
	switch {
	case err != nil:
		return err
	case slices.Contains(b.wrong, solution):
		return alreadyProposed.With(b.ShowCode(solution))
	}
	return b.active.Record(store.Event{Kind: solutionEvent, Value: solution.String()})
}

// askClue counts as help even when it has nothing to add, since it then confirms the notes.
func (b *board) askClue(console.Line) error {
	if err := b.active.Record(store.Event{Kind: play.AdviceEvent}); err != nil {
		return err
	}
	if b.nextStep() >= 0 {
		return b.active.Record(store.Event{Kind: stepEvent})
	}
	b.replies = append(b.replies, contest.AllKnown(b.active.Session, b.ShowCode(b.puzzle.Secret)))
	return nil
}

func (b *board) task() text.Message {
	return text.Join("\n", task.With(b.Pegs), b.RepeatsRule())
}

// lines returns the puzzle's lines, with the notes on a terminal.
func (b *board) lines() []text.Message {
	c := b.Console
	panel := contest.Panel(func(width, _ int) []text.Message { return b.DrawIn(pegs.NewBoard(b.puzzle.Clues), width) })
	if c.Redraws() {
		panel = contest.WithGrid(c, panel, b.notes.Grid())
	}
	return panel(c.Width(), c.Height())
}

// sayLatest shows as many of the latest replies as fit in some rows, and one at least.
func (b *board) sayLatest(rows int) {
	for b.said = len(b.replies); b.said > 0; b.said-- {
		if rows -= b.rowsOfReply(b.said - 1); rows < 0 && b.said < len(b.replies) {
			break
		}
	}
	b.sayNew()
}

// rowsOfReply counts the blank row that follows a reply.
func (b *board) rowsOfReply(i int) int { return contest.RowsOf(b.Console, b.replies[i]) + 1 }

func (b *board) sayNew() {
	for _, reply := range b.replies[b.said:] {
		b.Console.Say(reply)
		if b.Console.Redraws() {
			b.Console.Blank()
		}
	}
	b.said = len(b.replies)
}
