package learn

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

// explain tells a mistake as it unfolds: the move, the reply, then what is wrong.
func (x *exercise) explain(m *lesson.Mistake) (lines []text.Message) {
	for _, step := range []lesson.Step{m.Played, m.Reply} {
		if step != (lesson.Step{}) {
			lines = append(lines, x.announce(step))
		}
	}
	return append(lines, x.Console.Paint(console.Bad, x.reason(m)))
}

func (x *exercise) reason(m *lesson.Mistake) text.Message {
	marked := m.Diagram.Marked
	switch m.Reason {
	case lesson.WrongSquare:
		return x.wrongSquare(marked[0])
	case lesson.WrongPiece:
		return onlyThisPiece.With(phrase.The(x.Goal.Only))
	case lesson.ExposesKing:
		return kingExposed.With(board.ThePiecesOn(m.Played.Before, marked))
	case lesson.DeadEnd:
		return deadEnd(m.Played)
	case lesson.LosesMaterial:
		return sentences(whyTaken(m), balance(m))
	case lesson.WinsTooLittle:
		return tooLittle(m)
	case lesson.Parried:
		return x.parried(m)
	case lesson.NoCheck:
		if x.Goal.Kind == lesson.Mate {
			return mateNeedsCheck.With(marked[0])
		}
		return noCheck.With(marked[0])
	case lesson.KnightOnRim:
		return knightOnRim.With(len(marked))
	case lesson.MissesGoal:
		return x.missedGoal(m)
	}
	return plainReasons[m.Reason]
}

// wrongSquare recalls how to think, in a question about the pieces. In one about the
// names of the squares, it says where the square named is, and which way the right one lies.
func (x *exercise) wrongSquare(named chess.Square) text.Message {
	for square := range chess.NoSquare {
		if x.Position.PieceAt(square).Role != chess.NoRole {
			return notTheAnswer.With(named, message(x.Hint))
		}
	}
	right, up := x.Goal.Square.File()-named.File(), x.Goal.Square.Rank()-named.Rank()
	if x.Position.Turn() == chess.Black {
		right, up = -right, -up
	}
	var directions []text.Message
	for _, d := range []struct {
		applies bool
		words   text.Message
	}{{up > 0, higher}, {up < 0, lower}, {right > 0, furtherRight}, {right < 0, furtherLeft}} {
		if d.applies {
			directions = append(directions, d.words)
		}
	}
	return notThatSquare.With(named, fileName(named), named.Rank(), text.List(directions))
}

func deadEnd(s lesson.Step) text.Message {
	switch {
	case s.Move.Promotion != chess.NoRole:
		return wrongPromotion
	case s.Role() == chess.Pawn:
		return pawnGoneTooFar
	}
	return noWayLeft
}

// whyTaken says what the player overlooked.
func whyTaken(m *lesson.Mistake) text.Message {
	played, reply := m.Played, m.Reply
	taker := board.ThePiecesOn(reply.Before, []chess.Square{reply.Move.From})
	switch target := reply.Move.To; {
	case reply.Before.Captured(reply.Move).Role == chess.NoRole:
		return strongReply
	case target == played.Move.To && played.Before.Captured(played.Move).Role != chess.NoRole:
		return wasProtected.With(taker)
	case target == played.Move.To || reply.Before.PieceAt(target).Role == chess.NoRole:
		return squareGuarded.With(taker, target)
	case played.Before.Threats(target) == nil:
		return nowExposed.With(board.ThePiecesOn(reply.Before, []chess.Square{target}))
	}
	return stillInDanger.With(board.ThePiecesOn(reply.Before, []chess.Square{reply.Move.To}))
}

func balance(m *lesson.Mistake) text.Message {
	switch {
	case len(m.Lost) == 0:
		return text.Message{}
	case len(m.Won) == 0:
		return youLose.With(pieces(m.Lost))
	}
	return badTrade.With(pieces(m.Won), points(m.Won), pieces(m.Lost), points(m.Lost))
}

func tooLittle(m *lesson.Mistake) text.Message {
	switch {
	case len(m.Won) == 0:
		return takesNothing
	case len(m.Lost) == 0:
		return betterCapture.With(pieces(m.Won), points(m.Won))
	}
	return poorTrade.With(pieces(m.Won), points(m.Won), pieces(m.Lost), points(m.Lost))
}

func (x *exercise) parried(m *lesson.Mistake) text.Message {
	switch targets := m.Played.Targets(); {
	case x.Goal.Kind == lesson.Mate:
		return noMateNext
	case len(targets) == 0:
		return noNewThreat
	case len(targets) == 1:
		return singleThreat.With(board.ThePiecesOn(m.Played.After(), targets))
	}
	return threatsParried.With(board.ThePiecesOn(m.Played.After(), m.Played.Targets()))
}

func (x *exercise) missedGoal(m *lesson.Mistake) text.Message {
	s := m.Played
	switch kind := x.Goal.Kind; {
	case kind == lesson.Attack:
		return notAttacked.With(s.Move.To, board.ThePiecesOn(s.Before, m.Diagram.Marked))
	case kind == lesson.Protect && s.Move.From == x.Goal.Square:
		return movedInstead
	case kind == lesson.Protect:
		return notProtected.With(x.Goal.Square)
	case kind == lesson.Castle && s.Role() == chess.King:
		return kingHasMoved
	case kind == lesson.Develop && s.Role() == chess.Pawn:
		return pawnInstead
	case kind == lesson.Develop && (s.Role() == chess.Knight || s.Role() == chess.Bishop):
		return samePieceTwice
	}
	return missedGoals[x.Goal.Kind]
}

// pieces names some pieces, the strongest first: "la tour et 2 pions".
func pieces(roles []chess.Role) text.Message {
	var groups []text.Message
	for role := chess.Queen; role >= chess.Pawn; role-- {
		switch count := len(roles) - len(slices.DeleteFunc(slices.Clone(roles), func(r chess.Role) bool { return r == role })); {
		case count == 1:
			groups = append(groups, phrase.The(role))
		case count > 1:
			groups = append(groups, text.Join(" ", text.Literal(count), phrase.Role(role, count)))
		}
	}
	return text.List(groups)
}

func points(roles []chess.Role) text.Message {
	sum := 0
	for _, role := range roles {
		sum += lesson.Points(role)
	}
	return pointCount.With(sum)
}
