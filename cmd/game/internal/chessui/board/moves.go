package board

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// listMoves lists all the legal moves, or marks those of the piece on a square or of
// one kind of piece.
func (p Prompt) listMoves(argument console.Line) error {
	pos := p.position()
	if argument == "" {
		var moves []string
		for _, m := range pos.LegalMoves() {
			moves = append(moves, pos.SAN(m, p.Notation))
		}
		if len(moves) == 0 {
			p.Console.Say(noMoveFor.With(yourPieces))
		} else {
			p.Console.Say(moveList(moves))
		}
		return nil
	}
	origins, err := p.piecesNamed(argument)
	if err != nil {
		return err
	}
	if pos.PieceAt(origins[0]).Color != pos.Turn() {
		return p.markOpposingMoves(origins[0])
	}
	moves := movesFrom(pos, origins...)
	if len(moves) == 0 {
		p.mark(nil, noMoveFor.With(ThePiecesOn(pos, origins)))
		return nil
	}
	var names []string
	for _, m := range moves {
		names = append(names, pos.SAN(m, p.Notation)+" ("+m.String()+")")
	}
	squares, list := Destinations(pos, origins...), moveList(names)
	if p.Mark != nil { // a lesson teaches no notation
		list = canGoTo.With(ThePiecesOn(pos, origins), Towards(p.Console, squares))
	}
	p.mark(squares, list, howToPlay.With(Spoken(pos, moves[0])))
	return nil
}

func moveList(moves []string) text.Message {
	return phrase.LegalMoves.With(len(moves), strings.Join(slices.Sorted(slices.Values(moves)), ", "))
}

// piecesNamed returns the square of a piece, or those of the mover's pieces of one kind.
func (p Prompt) piecesNamed(argument console.Line) (squares []chess.Square, _ error) {
	pos := p.position()
	role, err := chess.ParseRole(argument.Text())
	if err != nil {
		square, err := squareArgument(argument)
		if err == nil && pos.PieceAt(square).Role == chess.NoRole {
			err = Cause(pos.Validate(chess.Move{From: square, To: square}))
		}
		return []chess.Square{square}, err
	}
	piece := chess.Piece{Role: role, Color: pos.Turn()}
	for square := range chess.NoSquare {
		if pos.PieceAt(square) == piece {
			squares = append(squares, square)
		}
	}
	if squares == nil {
		return nil, Cause(&chess.MoveError{Reason: chess.NoPiece, Move: chess.Move{From: chess.NoSquare}, Piece: piece})
	}
	return squares, nil
}

// markOpposingMoves shows where a piece of the opponent could go if it were its turn.
func (p Prompt) markOpposingMoves(from chess.Square) error {
	pos := p.position()
	passed, inCheck := pos.Pass()
	squares := Destinations(passed, from)
	if inCheck != nil || len(squares) == 0 {
		return Cause(pos.Validate(chess.Move{From: from, To: from}))
	}
	p.mark(squares, opponentCanGo.With(thePieceOn(pos, from), Towards(p.Console, squares)))
	return nil
}

func movesFrom(pos chess.Sandbox, origins ...chess.Square) []chess.Move {
	return slices.DeleteFunc(pos.LegalMoves(), func(m chess.Move) bool { return !slices.Contains(origins, m.From) })
}

// Destinations returns the squares that the pieces on some squares can go to, in
// alphabetical order.
func Destinations(pos chess.Sandbox, origins ...chess.Square) (squares []chess.Square) {
	for _, m := range movesFrom(pos, origins...) {
		squares = append(squares, m.To)
	}
	slices.SortFunc(squares, func(a, b chess.Square) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(squares)
}

// Towards ends "can go" with some marked squares. It names them if they are few, or if
// the player cannot see the marks.
func Towards(c *console.Console, squares []chess.Square) text.Message {
	const few = 4
	if c.Plain || len(squares) <= few {
		return toSquares.With(text.Alternatives(squares))
	}
	return toMarkedSquares
}

// Spoken returns the plainest line that plays a legal move: "cavalier f3", or
// "tour a1 d1" if two rooks can go there.
func Spoken(pos chess.Sandbox, m chess.Move) text.Message {
	if pos.IsCastling(m) {
		return phrase.Move(pos, m)
	}
	role := pos.PieceAt(m.From).Role
	words := []text.Message{phrase.Role(role, 1)}
	if slices.ContainsFunc(pos.LegalMoves(), func(other chess.Move) bool {
		return other.To == m.To && other.From != m.From && pos.PieceAt(other.From).Role == role
	}) {
		words = append(words, text.Literal(m.From))
	}
	words = append(words, text.Literal(m.To))
	if m.Promotion != chess.NoRole {
		words = append(words, phrase.Role(m.Promotion, 1))
	}
	return text.Join(" ", words...)
}
