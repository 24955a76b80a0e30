package board

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// Prompt is a position at which the player types.
type Prompt struct {
	*play.Session
	Position chess.Position
	// Sandbox, if set, stands for Position on a board that may lack kings.
	Sandbox  chess.Sandbox
	Notation chess.Notation
	// Flipped says that the board is seen from the side that is not to move.
	Flipped bool
	// Play is handed each legal move that is read.
	Play func(chess.Move) error
	// Refuse, if set, is handed each illegal move, and returns like Play.
	Refuse func(*chess.MoveError) error
	// Mark, if set, shows some marked squares and their explanation in the mode's own
	// way. Otherwise a board is drawn under the prompt.
	Mark func(squares []chess.Square, lines ...text.Message)
	// Deadline, if any, ends a question about the move with [console.ErrTimeUp].
	Deadline time.Time
}

func (p Prompt) position() chess.Sandbox { return cmp.Or(p.Sandbox, p.Position.Sandbox()) }

// ExampleMove returns a legal move, the best known one where it can be played, or
// the zero Move if there is none.
func (p Prompt) ExampleMove() chess.Move {
	moves := p.position().LegalMoves()
	if len(moves) == 0 {
		return chess.Move{}
	}
	return moves[max(0, slices.IndexFunc(moves, func(m chess.Move) bool {
		return m == chess.Move{From: chess.E2, To: chess.E4} || m == chess.Move{From: chess.E7, To: chess.E5}
	}))]
}

// ReadMove is the Read of a question that takes a move, in notation or in words. It
// asks what the line leaves in doubt, then hands the legal move to Play, unless the
// player cancels. A line that only names a piece shows where that piece can go.
func (p Prompt) ReadMove(line console.Line) error {
	m, spoken, err := p.parse(line.Text())
	refusal, illegal := errors.AsType[*chess.MoveError](err)
	switch {
	case err == nil:
		return p.Play(m)
	case illegal && refusal.Reason == chess.PromotionNeeded:
		return p.askPromotion(refusal.Move)
	case illegal && refusal.Reason == chess.Ambiguous && (spoken || p.differentRoles(refusal.Candidates)):
		return p.askWhich(refusal.Candidates, spoken)
	case p.namesPiece(line, refusal):
		return cmp.Or(p.listMoves(line), play.ErrAskAgain)
	case illegal && p.Refuse != nil:
		return p.Refuse(refusal)
	case !illegal && p.needsShift(line):
		return play.UseShift
	}
	return Cause(err)
}

// parse reads words only where there is no notation, which so keeps its meaning.
func (p Prompt) parse(typed string) (_ chess.Move, spoken bool, _ error) {
	m, err := p.position().ParseMove(typed, p.Notation)
	if _, spoken = errors.AsType[*chess.SyntaxError](err); spoken {
		m, err = p.position().ParseSpokenMove(typed)
	}
	return m, spoken, err
}

// namesPiece reports whether a line that is no move points at a piece: "g1", "cavalier".
func (p Prompt) namesPiece(line console.Line, refusal *chess.MoveError) bool {
	if _, err := chess.ParseRole(line.Text()); err == nil {
		return true
	}
	square, _ := chess.ParseSquare(line.Text())
	piece := p.position().PieceAt(square)
	// On an opposing piece, the square may be a pawn's move that is blocked.
	return piece.Role != chess.NoRole && (piece.Color == p.position().Turn() || refusal == nil || refusal.Reason != chess.Blocked)
}

// Shifted returns a line as it would be if the top row of a French keyboard had been
// typed with Shift, which gives its digits.
func Shifted(line console.Line) string {
	return strings.NewReplacer("&", "1", "é", "2", `"`, "3", "'", "4", "(", "5", "-", "6", "è", "7", "_", "8").Replace(line.Text())
}

// needsShift reports whether a line that is no move would be one with Shift.
func (p Prompt) needsShift(line console.Line) bool {
	_, _, err := p.parse(Shifted(line))
	_, unreadable := errors.AsType[*chess.SyntaxError](err)
	return !unreadable
}

// differentRoles tells a doubt about case ("CXD4") from a move that needs its square.
func (p Prompt) differentRoles(moves []chess.Move) bool {
	pos := p.position()
	return slices.ContainsFunc(moves, func(m chess.Move) bool { return pos.PieceAt(m.From) != pos.PieceAt(moves[0].From) })
}

// Cause is [phrase.Cause], with the refusals that only a move in words can meet.
func Cause(err error) text.Message {
	e, illegal := errors.AsType[*chess.MoveError](err)
	switch {
	case !illegal:
	case e.Reason == chess.NoSuchCapture && e.Move.To == chess.NoSquare:
		return cannotTakeAny.With(phrase.Role(e.Piece.Role, 1))
	case e.Reason == chess.NoSuchCapture:
		return notThatPiece.With(e.Move.To, phrase.Role(e.Piece.Role, 1))
	case e.Reason == chess.Unreachable && e.Piece.Role == chess.NoRole:
		return noPieceCanGo.With(e.Move.To)
	}
	return phrase.Cause(err)
}

// mark shows some squares. A screen reader gets only the lines, which name them.
func (p Prompt) mark(squares []chess.Square, lines ...text.Message) {
	if p.Mark != nil {
		p.Mark(squares, lines...)
		return
	}
	if pos := p.position(); !p.Console.Plain && len(squares) > 0 {
		d := diagram.Diagram{Board: pos.Board(), Bottom: pos.Turn(), Check: pos.InCheck(), Marked: squares}
		if p.Flipped {
			d.Bottom = d.Bottom.Other()
		}
		Show(p.Console, d)
	}
	p.Console.Say(lines...)
}
