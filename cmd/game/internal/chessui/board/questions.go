package board

import (
	"errors"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// Queries returns the commands that ask about the position: "coups", "danger" and "regles".
func (p Prompt) Queries() []play.Command {
	return []play.Command{
		{Word: movesWord, TakesArgument: true, Run: p.listMoves, Example: movesExample.With(p.ExampleMove().From), Usage: movesUsage, Help: movesHelp},
		{Word: threatsWord, TakesArgument: true, Run: p.listDangers, Example: dangerExample, Usage: dangerUsage, Help: dangerHelp},
		play.Show(p.explainRules, play.RulesWord).Described(rulesUsage, rulesHelp),
	}
}

// Exports returns the commands that print the position to be copied: "fen" and "echiquier".
func (p Prompt) Exports() []play.Command {
	return []play.Command{
		play.Show(func() { p.Console.Verbatim(text.Literal(p.Position.FEN())) }, fenWord).Described(fenUsage, fenHelp),
		play.Show(func() { p.Console.Verbatim(text.Literal(p.Position.Board())) }, listFormWord),
	}
}

// squareArgument reads a word's square: NoSquare if there is none.
func squareArgument(argument console.Line) (chess.Square, error) {
	square, err := chess.ParseSquare(argument.Text())
	if err != nil && argument != "" {
		return square, phrase.Cause(err)
	}
	return square, nil
}

func (p Prompt) listMoves(argument console.Line) error {
	from, err := squareArgument(argument)
	if err != nil {
		return err
	}
	pos := p.Position
	var moves []string
	for _, m := range pos.LegalMoves() {
		switch from {
		case chess.NoSquare:
			moves = append(moves, pos.SAN(m, p.Notation))
		case m.From:
			moves = append(moves, pos.SAN(m, p.Notation)+" ("+m.String()+")")
		}
	}
	if slices.Sort(moves); len(moves) > 0 {
		p.Console.Say(phrase.LegalMoves.With(len(moves), strings.Join(moves, ", ")))
		return nil
	}
	stay, _ := errors.AsType[*chess.MoveError](pos.Validate(chess.Move{From: from, To: from}))
	if stay.Reason == chess.NoPiece || stay.Reason == chess.NotYourPiece {
		return phrase.Cause(stay)
	}
	p.Console.Say(noMoveFor.With(thePieceOn(pos, from)))
	return nil
}

func thePieceOn(pos chess.Position, square chess.Square) text.Message {
	return pieceOn.With(phrase.The(pos.PieceAt(square).Role), square)
}

// listDangers names the attackers of a square or, given none, of each of the mover's pieces.
func (p Prompt) listDangers(argument console.Line) error {
	square, err := squareArgument(argument)
	if err != nil {
		return err
	}
	pos := p.Position
	switch {
	case square == chess.NoSquare:
		p.sayAllDangers(pos)
	case pos.PieceAt(square).Role == chess.NoRole:
		p.sayDanger(theSquare.With(square), pos.Attackers(square, pos.Turn().Other()))
	default:
		p.sayDanger(thePieceOn(pos, square), pos.Threats(square))
	}
	return nil
}

func (p Prompt) sayAllDangers(pos chess.Position) {
	safe := true
	for square := range chess.NoSquare {
		if threats := pos.Threats(square); len(threats) > 0 && pos.PieceAt(square).Color == pos.Turn() {
			safe = false
			p.sayDanger(thePieceOn(pos, square), threats)
		}
	}
	if safe {
		p.sayDanger(yourPieces, nil)
	}
}

func (p Prompt) sayDanger(target text.Message, attackers []chess.Square) {
	if len(attackers) == 0 {
		p.Console.Say(noDanger.With(target))
		return
	}
	var pieces []text.Message
	for _, square := range attackers {
		pieces = append(pieces, thePieceOn(p.Position, square))
	}
	p.Console.Say(danger.With(target, text.List(pieces)))
}
