package screens

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// words are those of a human's turn.
func (g *chessGame) words() []word {
	return append(g.lastWords(),
		word{names: []string{"coups", "moves"}, takesArgument: true, run: g.listMoves, example: text.ChessMovesExample.With(g.exampleMove().From)},
		word{names: []string{"danger", "dangers", "threats"}, takesArgument: true, run: g.listDangers, example: text.ChessDangerExample},
		word{names: []string{"pendule", "clock"}, takesArgument: true, run: g.clockWord, example: text.ChessClockExample},
		word{names: []string{"charger", "load"}, takesArgument: true, answers: true, run: g.load, example: text.ChessLoadExample},
		word{names: undoNames, answers: true, run: g.undo},
		word{names: []string{"refaire", "redo"}, answers: true, run: g.redo},
		word{names: []string{"tourner", "flip"}, answers: true, run: g.flip},
		word{names: []string{"nulle", "draw"}, answers: true, run: g.offerDraw},
		showWord(g.explainRules, "regles", "rules"),
		g.t.adviceWord(g.advise), g.t.resignWord(),
	)
}

// lastWords change nothing in the game, so they still serve once it is over.
func (g *chessGame) lastWords() []word {
	c := g.t.Console
	return []word{
		{names: []string{"sauver", "sauvegarder", "save"}, takesArgument: true, run: g.save, example: text.ChessSaveExample},
		showWord(func() { c.Verbatim(text.Literal(g.game.Position().FEN())) }, "fen"),
		showWord(func() { c.Verbatim(text.Literal(g.game.Board())) }, "echiquier", "list"),
		showWord(g.showBoard, "plateau", "board"),
		showWord(g.showHistory, "historique", "history"),
	}
}

func (g *chessGame) showBoard() {
	if g.t.Console.Plain {
		g.listPieces()
	} else {
		g.drawBoard()
	}
}

func (g *chessGame) showHistory() {
	if len(g.game.Moves()) == 0 {
		g.t.Console.Say(text.ChessNoHistory)
	} else {
		g.t.Console.Say(text.Literal(g.movesFrom(g.game, 0)))
	}
}

func (g *chessGame) explainRules() {
	for role := chess.King; role >= chess.Pawn; role-- {
		g.t.Console.Say(text.ChessGait(role).Between("- ", "."))
	}
	g.t.Console.Say(text.ChessRules)
}

// squareArgument reads a word's square: NoSquare if there is none.
func squareArgument(argument console.Line) (chess.Square, error) {
	square, err := chess.ParseSquare(argument.Text())
	if err != nil && argument != "" {
		return square, text.ChessCause(err)
	}
	return square, nil
}

func (g *chessGame) listMoves(argument console.Line) error {
	from, err := squareArgument(argument)
	if err != nil {
		return err
	}
	pos := g.game.Position()
	var moves []string
	for _, m := range pos.LegalMoves() {
		switch from {
		case chess.NoSquare:
			moves = append(moves, pos.SAN(m, g.notation))
		case m.From:
			moves = append(moves, pos.SAN(m, g.notation)+" ("+m.String()+")")
		}
	}
	if slices.Sort(moves); len(moves) > 0 {
		g.t.Console.Say(text.ChessLegalMoves.With(len(moves), strings.Join(moves, ", ")))
		return nil
	}
	stay, _ := errors.AsType[*chess.MoveError](pos.Validate(chess.Move{From: from, To: from}))
	if stay.Reason == chess.NoPiece || stay.Reason == chess.NotYourPiece {
		return text.ChessCause(stay)
	}
	g.t.Console.Say(text.ChessNoMoveFor.With(thePieceOn(pos, from)))
	return nil
}

func thePieceOn(pos chess.Position, square chess.Square) text.Message {
	return text.ChessPieceOn.With(text.ChessThe(pos.PieceAt(square).Role), square)
}

// listDangers names the attackers of a square or, given none, of each of the mover's pieces.
func (g *chessGame) listDangers(argument console.Line) error {
	square, err := squareArgument(argument)
	if err != nil {
		return err
	}
	pos := g.game.Position()
	switch {
	case square == chess.NoSquare:
		g.sayAllDangers(pos)
	case pos.PieceAt(square).Role == chess.NoRole:
		g.sayDanger(text.ChessSquare.With(square), pos.Attackers(square, pos.Turn().Other()))
	default:
		g.sayDanger(thePieceOn(pos, square), pos.Threats(square))
	}
	return nil
}

func (g *chessGame) sayAllDangers(pos chess.Position) {
	safe := true
	for square := range chess.NoSquare {
		if threats := pos.Threats(square); len(threats) > 0 && pos.PieceAt(square).Color == pos.Turn() {
			safe = false
			g.sayDanger(thePieceOn(pos, square), threats)
		}
	}
	if safe {
		g.sayDanger(text.ChessYourPieces, nil)
	}
}

func (g *chessGame) sayDanger(target text.Message, attackers []chess.Square) {
	if len(attackers) == 0 {
		g.t.Console.Say(text.ChessNoDanger.With(target))
		return
	}
	var pieces []text.Message
	for _, square := range attackers {
		pieces = append(pieces, thePieceOn(g.game.Position(), square))
	}
	g.t.Console.Say(text.ChessDanger.With(target, text.List(pieces)))
}

// pliesPerTurn is how far apart two turns at the keyboard are.
func (g *chessGame) pliesPerTurn() int {
	if g.humanAgainstRobot() {
		return 2
	}
	return 1
}

func (g *chessGame) undo(console.Line) error {
	kept := len(g.game.Moves()) - g.pliesPerTurn()
	if kept < 0 {
		return text.ChessNoUndo
	}
	g.news = append(g.news, text.ChessUndone.With(g.movesFrom(g.game, kept)))
	return g.record(undoEvent, strconv.Itoa(g.pliesPerTurn()))
}

func (g *chessGame) redo(console.Line) error {
	ahead, plies := g.game.Clone(), 0
	for plies < g.pliesPerTurn() && ahead.Redo() {
		plies++
	}
	if plies == 0 {
		return text.ChessNoRedo
	}
	g.news = append(g.news, text.ChessRedone.With(g.movesFrom(ahead, len(g.game.Moves()))))
	return g.record(redoEvent, strconv.Itoa(plies))
}

func (g *chessGame) flip(console.Line) error {
	g.news = append(g.news, text.ChessTurned.With(text.ChessSide(g.bottom.Other())))
	return g.record(flipEvent, "")
}
