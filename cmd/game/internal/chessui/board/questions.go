package board

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// Queries returns the commands that ask about the position: its moves, its threats
// and the rules.
func (p Prompt) Queries() []play.Command {
	return []play.Command{
		{Word: movesWord, TakesArgument: true, Run: p.listMoves, Example: movesExample.With(p.ExampleMove().From), Usage: movesUsage, Help: movesHelp},
		{Word: threatsWord, TakesArgument: true, Run: p.listThreats, Example: dangerExample, Usage: dangerUsage, Help: dangerHelp},
		{Word: play.RulesWord, TakesArgument: true, Run: p.explainRules, Example: rulesExample, Usage: rulesUsage, Help: rulesHelp},
	}
}

// Exports returns the commands that print the position to be copied, as a FEN or in
// the list form.
func (p Prompt) Exports() []play.Command {
	return []play.Command{
		play.Show(func() { p.Console.Verbatim(text.Literal(p.Position.FEN())) }, fenWord).Described(fenUsage, fenHelp),
		play.Show(func() { p.Console.Verbatim(text.Literal(p.Position.Board())) }, listFormWord),
	}
}

// squareArgument reads a command's square: NoSquare if there is none.
func squareArgument(argument console.Line) (chess.Square, error) {
	square, err := chess.ParseSquare(argument.Text())
	if err != nil && argument != "" {
		return square, phrase.Cause(err)
	}
	return square, nil
}

func thePieceOn(pos chess.Sandbox, square chess.Square) text.Message {
	return pieceOn.With(phrase.The(pos.PieceAt(square).Role), square)
}

// ThePiecesOn names some pieces with their squares: "la tour en a1 et le fou en c4".
func ThePiecesOn(pos chess.Sandbox, squares []chess.Square) text.Message {
	var pieces []text.Message
	for _, square := range squares {
		pieces = append(pieces, thePieceOn(pos, square))
	}
	return text.List(pieces)
}
