package versus

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// commands are those of a human's turn, in the order of "aide".
func (g *game) commands() []play.Command {
	return slices.Concat(g.prompt().Queries(), g.coachCommands(), []play.Command{
		{Word: guardianWord, TakesArgument: true, Answers: true, Run: g.switchGuardian, Example: guardianUsage, Usage: guardianUsage, Help: guardianHelp},
		{Word: play.UndoWord, TakesArgument: true, Answers: true, Run: g.undo, Usage: undoUsage, Help: undoHelp},
		{Word: board.RedoWord, TakesArgument: true, Answers: true, Run: g.redo},
		{Word: board.FlipWord, Answers: true, Run: g.flip},
		{Word: clockWord, TakesArgument: true, Run: g.clockCommand, Example: clockExample, Usage: clockExample, Help: clockHelp},
		{Word: levelWord, TakesArgument: true, Answers: true, Run: g.changeLevel, Example: levelExample, Usage: playersUsage, Help: playersHelp},
		{Word: swapWord, Answers: true, Run: g.swapSides},
		{Word: goWord, Answers: true, Run: g.moveForPlayer},
		{Word: drawWord, Answers: true, Run: g.offerDraw, Usage: endUsage, Help: endHelp},
		g.active.ResignCommand(),
		g.loadCommand(g.loadHere),
	}, g.lookingCommands())
}

// lookingCommands change nothing in the game, so they still serve once it is over.
func (g *game) lookingCommands() []play.Command {
	return append([]play.Command{
		{Word: pgnfile.SaveWord, TakesArgument: true, Run: g.save, Example: saveExample, Usage: saveUsage, Help: saveHelp},
		{Word: studyWord, Answers: !g.over(), Run: g.study, Usage: studyUsage, Help: studyHelp},
		play.Show(g.showBoard, play.BoardWord).Described(boardUsage, boardHelp),
		play.Show(g.showHistory, play.HistoryWord).Described(historyUsage, historyHelp),
	}, g.prompt().Exports()...)
}

func (g *game) CommandsAfter() []play.Command {
	return append(g.lookingCommands(), review.RetryCommand(g.retry), g.loadCommand(g.loadNext))
}

func (g *game) showBoard() {
	if g.active.Console.Plain {
		g.listPieces()
	} else {
		g.drawBoard()
	}
}

func (g *game) showHistory() {
	if len(g.played().Moves()) == 0 {
		g.active.Console.Say(board.NoHistory)
	} else {
		g.active.Console.Say(text.Literal(g.movesFrom(g.played(), 0)))
	}
}

func (g *game) flip(console.Line) error {
	g.news = append(g.news, board.SeenFrom(g.bottom.Other()))
	return g.record(flipEvent, "")
}
