package versus

import (
	"slices"
	"strconv"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// commands are those of a human's turn.
func (g *game) commands() []play.Command {
	return append(slices.Concat(g.CommandsAfter(), g.prompt().Queries()),
		play.Command{Names: []string{"pendule", "clock"}, TakesArgument: true, Run: g.clockCommand, Example: clockExample},
		play.Command{Names: []string{"charger", "load"}, TakesArgument: true, Answers: true, Run: g.load, Example: loadExample},
		play.Command{Names: play.UndoNames, Answers: true, Run: g.undo},
		play.Command{Names: []string{"refaire", "redo"}, Answers: true, Run: g.redo},
		play.Command{Names: []string{"tourner", "flip"}, Answers: true, Run: g.flip},
		play.Command{Names: []string{"nulle", "draw"}, Answers: true, Run: g.offerDraw},
		g.t.AdviceCommand(g.advise), g.t.ResignCommand(),
	)
}

// lastWords change nothing in the game, so they still serve once it is over.
func (g *game) CommandsAfter() []play.Command {
	return append(g.prompt().Exports(),
		play.Command{Names: []string{"sauver", "sauvegarder", "save"}, TakesArgument: true, Run: g.save, Example: saveExample},
		play.Show(g.showBoard, "plateau", "board"),
		play.Show(g.showHistory, "historique", "history"),
	)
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
		g.t.Console.Say(noHistory)
	} else {
		g.t.Console.Say(text.Literal(g.movesFrom(g.state, 0)))
	}
}

// pliesPerTurn is how far apart two turns at the keyboard are.
func (g *game) pliesPerTurn() int {
	if g.humanAgainstRobot() {
		return 2
	}
	return 1
}

func (g *game) undo(console.Line) error {
	kept := len(g.state.Moves()) - g.pliesPerTurn()
	if kept < 0 {
		return noUndo
	}
	g.news = append(g.news, undone.With(g.movesFrom(g.state, kept)))
	return g.record(play.UndoEvent, strconv.Itoa(g.pliesPerTurn()))
}

func (g *game) redo(console.Line) error {
	ahead, plies := g.state.Clone(), 0
	for plies < g.pliesPerTurn() && ahead.Redo() {
		plies++
	}
	if plies == 0 {
		return noRedo
	}
	g.news = append(g.news, redone.With(g.movesFrom(ahead, len(g.state.Moves()))))
	return g.record(redoEvent, strconv.Itoa(plies))
}

func (g *game) flip(console.Line) error {
	g.news = append(g.news, turned.With(phrase.Side(g.bottom.Other())))
	return g.record(flipEvent, "")
}

// What the player reads.
var (
	noHistory    = text.Message{FR: "Aucun coup n'a été joué.", EN: "No move has been played."}
	undone       = text.Message{FR: "Retour en arrière : {0}", EN: "Taken back: {0}"}
	redone       = text.Message{FR: "Rejoué : {0}", EN: "Played again: {0}"}
	noUndo       = text.Message{FR: "vous n'avez aucun coup à annuler.", EN: "you have no move to take back."}
	noRedo       = text.Message{FR: "il n'y a aucun coup annulé à refaire.", EN: "no move has been taken back."}
	turned       = text.Message{FR: "Échiquier vu du côté des {0}.", EN: "The board is seen from {0}'s side."}
	clockExample = text.Message{FR: "pendule 5+3", EN: "clock 5+3"}
	loadExample  = text.Message{FR: "charger partie.pgn", EN: "load game.pgn"}
	saveExample  = text.Message{FR: "sauver partie.pgn", EN: "save game.pgn"}
)
