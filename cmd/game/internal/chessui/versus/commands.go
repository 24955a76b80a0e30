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
		{Names: play.UndoNames, TakesArgument: true, Answers: true, Run: g.undo, Usage: undoUsage, Help: undoHelp},
		{Names: board.RedoNames, TakesArgument: true, Answers: true, Run: g.redo},
		{Names: board.FlipNames, Answers: true, Run: g.flip},
		{Names: []string{"pendule", "clock"}, TakesArgument: true, Run: g.clockCommand, Example: clockExample, Usage: clockExample, Help: clockHelp},
		{Names: []string{"niveau", "level"}, TakesArgument: true, Answers: true, Run: g.changeLevel, Example: levelExample, Usage: seatsUsage, Help: seatsHelp},
		{Names: []string{"camp", "side", "swap"}, Answers: true, Run: g.swapSides},
		{Names: []string{"joue", "go", "play"}, Answers: true, Run: g.lendMove},
		{Names: []string{"nulle", "draw"}, Answers: true, Run: g.offerDraw, Usage: endUsage, Help: endHelp},
		g.t.ResignCommand(),
		g.loadCommand(g.loadHere),
	}, g.lookingCommands())
}

// lookingCommands change nothing in the game, so they still serve once it is over.
func (g *game) lookingCommands() []play.Command {
	return append([]play.Command{
		{Names: pgnfile.SaveNames, TakesArgument: true, Run: g.save, Example: saveExample, Usage: saveUsage, Help: saveHelp},
		{Names: []string{"etude", "etudier", "study"}, Answers: !g.over(), Run: g.study, Usage: studyUsage, Help: studyHelp},
		play.Show(g.showBoard, board.ShowNames...).Described(boardUsage, boardHelp),
		play.Show(g.showHistory, board.HistoryNames...).Described(historyUsage, historyHelp),
	}, g.prompt().Exports()...)
}

func (g *game) CommandsAfter() []play.Command {
	return append(g.lookingCommands(), review.RetryCommand(g.retry), g.loadCommand(g.loadNext))
}

func (g *game) showBoard() {
	if g.t.Console.Plain {
		g.listPieces()
	} else {
		g.drawBoard()
	}
}

func (g *game) showHistory() {
	if len(g.state.Moves()) == 0 {
		g.t.Console.Say(board.NoHistory)
	} else {
		g.t.Console.Say(text.Literal(g.movesFrom(g.state, 0)))
	}
}

func (g *game) flip(console.Line) error {
	g.news = append(g.news, board.SeenFrom(g.bottom.Other()))
	return g.record(flipEvent, "")
}

// What the player reads.
var (
	clockExample = text.Message{FR: "pendule 5+3", EN: "clock 5+3"}
	loadExample  = text.Message{FR: "charger partie.pgn", EN: "load game.pgn"}
	saveExample  = text.Message{FR: "sauver partie.pgn", EN: "save game.pgn"}
	levelExample = text.Message{FR: "niveau 5", EN: "level 5"}
)

// The lines of "aide".
var (
	undoUsage    = text.Message{FR: "annuler [N], refaire", EN: "undo [N], redo"}
	undoHelp     = text.Message{FR: "reprendre des coups, les rejouer", EN: "take moves back, play them again"}
	clockHelp    = text.Message{FR: "jouer au temps ; « pendule non » l'arrête", EN: "play on time; \"clock off\" stops it"}
	seatsUsage   = text.Message{FR: "niveau N, camp, joue", EN: "level N, swap, go"}
	seatsHelp    = text.Message{FR: "changer de robot, de camp ; le faire jouer pour vous", EN: "change the robot, swap sides, have it move for you"}
	endUsage     = text.Message{FR: "nulle, abandon", EN: "draw, resign"}
	endHelp      = text.Message{FR: "proposer la nulle, abandonner", EN: "offer a draw, give up"}
	loadUsage    = text.Message{FR: "charger …", EN: "load …"}
	loadHelp     = text.Message{FR: "une FEN, une liste ou un fichier PGN", EN: "a FEN, a list or a PGN file"}
	saveUsage    = text.Message{FR: "sauver FICHIER", EN: "save FILE"}
	saveHelp     = text.Message{FR: "écrire la partie en PGN", EN: "write the game as PGN"}
	studyUsage   = text.Message{FR: "etude", EN: "study"}
	studyHelp    = text.Message{FR: "parcourir la partie coup par coup", EN: "walk through the game move by move"}
	boardUsage   = text.Message{FR: "plateau, tourner", EN: "board, flip"}
	boardHelp    = text.Message{FR: "revoir l'échiquier, le retourner", EN: "show the board again, turn it round"}
	historyUsage = text.Message{FR: "historique", EN: "history"}
	historyHelp  = text.Message{FR: "tous les coups joués", EN: "every move played"}
)
