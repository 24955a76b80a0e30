package learn

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

func (x *exercise) commands() []play.Command {
	commands := []play.Command{
		play.Show(x.hint, play.ClueWord.Or(play.AdviceWord)).Described(hintUsage, hintHelp),
		answering(play.Show(x.solve, play.SolutionWord).Described(solutionUsage, solutionHelp)),
		answering(play.Show(x.undo, play.UndoWord).Described(undoUsage, undoHelp)),
		x.restartCommand(),
		play.Show(x.showAgain, play.BoardWord).Described(boardUsage, boardHelp),
	}
	for _, query := range x.prompt().Queries() {
		if query.Word.ID == play.RulesWord.ID {
			query.Run = x.onOwnScreen(query.Run)
		}
		commands = append(commands, query)
	}
	return append(commands, lessons.BackCommand(), play.Command{Word: play.HelpWord, Run: x.onOwnScreen(x.help)})
}

// help stands for the usual one, which would push the board off the screen.
func (x *exercise) help(console.Line) error {
	if x.Goal.Kind == lesson.NameSquare {
		x.Console.Say(squareHelp)
	} else {
		x.Console.Say(moveHelp)
	}
	var rows []play.HelpRow
	for _, command := range x.commands() {
		if !command.Usage.IsZero() {
			rows = append(rows, play.HelpRow{Usage: command.Usage, Help: command.Help})
		}
	}
	x.SayHelpRows(rows)
	return nil
}

// answering makes a command end the question, whose position it may change.
func answering(c play.Command) play.Command {
	c.Answers = true
	return c
}

func (x *exercise) restartCommand() play.Command {
	return answering(play.Show(func() {
		x.attempt, x.earlier, x.hints, x.revealed = x.Start(), nil, 0, false
		x.showAgain()
	}, lessons.RestartWord).Described(restartUsage, restartHelp))
}

func (x *exercise) undo() {
	last := len(x.earlier) - 1
	if last < 0 {
		x.Console.Say(board.NoHistory)
		return
	}
	x.attempt, x.earlier, x.hints = x.earlier[last], x.earlier[:last], 0
	x.showAgain()
}

// hint says more each time: how to think, then the piece to move, then its square.
func (x *exercise) hint() {
	x.hints++
	pos, m := x.attempt.Position(), x.attempt.Hint()
	switch {
	case x.hints == 1:
		x.mark(nil, hintLine.With(message(x.Hint)))
	case x.Goal.Kind == lesson.NameSquare && x.hints > 2:
		x.mark([]chess.Square{x.Goal.Square}, hintLine.With(tryMove.With(x.Goal.Square)))
	case x.Goal.Kind == lesson.NameSquare:
		var file []chess.Square
		for rank := range 8 {
			file = append(file, chess.SquareAt(x.Goal.Square.File(), rank+1))
		}
		x.mark(file, hintLine.With(lookInFile.With(fileName(x.Goal.Square))))
	case x.hints == 2 && len(board.Destinations(pos, m.From)) > 1:
		squares := board.Destinations(pos, m.From)
		x.mark(squares, hintLine.With(movePiece.With(board.ThePiecesOn(pos, []chess.Square{m.From}), board.Towards(x.Console, squares))))
	default:
		x.mark([]chess.Square{m.To}, hintLine.With(tryMove.With(board.Spoken(pos, m))))
	}
}

// solve plays the solution from the start, so that a path is the shortest.
func (x *exercise) solve() {
	x.attempt, x.revealed = x.Start().Solve(), true
	var answers []text.Message
	for _, step := range x.attempt.Steps() {
		if spoken := board.Spoken(step.Before, step.Move); step.Before.Turn() == x.Position.Turn() {
			answers = append(answers, quoted.With(spoken))
		} else {
			answers = append(answers, opponentReplies.With(spoken))
		}
	}
	if x.Goal.Kind == lesson.NameSquare {
		answers = append(answers, text.Literal(x.Goal.Square))
	}
	news := []text.Message{solutionLine.With(text.Join(", ", answers...)), message(x.Comment), tryItYourself}
	x.draw(nil, slices.DeleteFunc(news, text.Message.IsZero)...)
}

// onOwnScreen gives a long answer the whole terminal, then brings the exercise back.
func (x *exercise) onOwnScreen(run func(console.Line) error) func(console.Line) error {
	return func(argument console.Line) (err error) {
		if !x.Console.Refresh(func() { err = run(argument) }) {
			return run(argument)
		}
		if err == nil {
			err = x.Console.WaitKey(play.PressKey)
		}
		x.wipeNews()
		return err
	}
}
