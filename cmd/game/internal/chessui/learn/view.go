package learn

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/lesson"
)

// A terminal is redrawn whole each time, with the introduction beside the board. A
// pipe gets the introduction once and a board when it changes; a screen reader gets
// only what changed, in words.

func (x *exercise) heading() text.Message {
	return x.Console.Paint(console.Bold, exerciseHeading.With(message(x.lesson.Title), x.number, len(x.lesson.Exercises)))
}

func (x *exercise) introduce() {
	c := x.Console
	if x.redraw(nil) {
		return
	}
	c.Blank()
	c.Say(x.heading())
	if x.number == 1 {
		c.Say(message(x.lesson.Introduction))
	}
	board.Show(c, x.attempt.Diagram())
	c.Say(x.legend()...)
	if last := x.LastMove; c.Plain && last != (chess.Move{}) {
		c.Say(lastMoveWas.With(last.From, last.To))
	}
	x.sayTask()
}

// redraw draws the whole screen, and reports false where screens are not replaced.
func (x *exercise) redraw(marked []chess.Square, news ...text.Message) bool {
	c := x.Console
	return c.Refresh(func() {
		c.Say(x.heading())
		board.ShowBeside(c, x.diagram(marked), text.Literal(""), message(x.lesson.Introduction))
		c.Say(x.legend()...)
		c.Blank()
		c.Say(news...)
		x.sayTask()
	})
}

func (x *exercise) wipeNews() { x.redraw(nil) }

// draw shows the board after a move, with some news.
func (x *exercise) draw(marked []chess.Square, news ...text.Message) {
	if x.redraw(marked, news...) {
		return
	}
	if !x.Console.Plain {
		board.Show(x.Console, x.diagram(marked))
	}
	x.Console.Say(news...)
	x.sayTask()
}

// mark shows some squares, and the lines that explain them.
func (x *exercise) mark(squares []chess.Square, lines ...text.Message) {
	if x.redraw(squares, lines...) {
		return
	}
	if !x.Console.Plain && len(squares) > 0 {
		board.Show(x.Console, x.diagram(squares))
	}
	x.Console.Say(lines...)
}

func (x *exercise) showAgain() {
	if !x.redraw(nil) {
		board.Show(x.Console, x.attempt.Diagram())
		x.sayTask()
	}
}

func (x *exercise) diagram(marked []chess.Square) diagram.Diagram {
	d := x.attempt.Diagram()
	d.Marked = append(d.Marked, marked...)
	return d
}

// sayTask says what is left to do.
func (x *exercise) sayTask() {
	c, stars := x.Console, x.attempt.Diagram().Stars
	switch played := len(x.earlier); {
	case x.attempt.Done():
	case played > 0 && c.Plain && len(stars) > 0:
		c.Say(starsLeft.With(len(stars), text.List(stars)))
	case played > 0 && x.Goal.IsPath():
		c.Say(c.Paint(console.Bold, goOn.With(played, x.fewest)))
	case played > 0 && x.Goal.Kind == lesson.Mate:
		c.Say(c.Paint(console.Bold, nowMate))
	case played > 0:
		c.Say(c.Paint(console.Bold, nowTake))
	case x.fewest > 1:
		c.Say(c.Paint(console.Bold, text.Join(" ", message(x.Task), possibleIn.With(x.fewest))))
	default:
		c.Say(c.Paint(console.Bold, message(x.Task)))
	}
}

// showMistake puts the wrong move, played out, beside the exercise as it still stands.
func (x *exercise) showMistake(m *lesson.Mistake) {
	const gap = 4
	c, why := x.Console, x.explain(m)
	if m.Reason == lesson.WrongSquare {
		x.mark(m.Diagram.Marked, why...)
		return
	}
	left := slices.Concat([]text.Message{c.Paint(console.Bold, tryAgainHere)}, board.Rows(c, x.attempt.Diagram()))
	right := slices.Concat([]text.Message{c.Paint(console.Bad, whatWouldHappen)}, board.Rows(c, m.Diagram))
	if both := c.Beside(left, right, gap); len(both) == len(left) {
		c.Redraw()
		c.Say(x.heading())
		c.Verbatim(both...)
		c.Say(x.legend()...)
		c.Blank()
		c.Say(why...)
	} else if c.Plain {
		c.Say(append(why, moveTakenBack)...)
	} else {
		c.Verbatim(right...)
		c.Say(why...)
		c.Verbatim(left...)
	}
	x.sayTask()
}

// legend names the symbols on the board, for someone who has never seen them.
func (x *exercise) legend() (lines []text.Message) {
	c, d := x.Console, x.attempt.Diagram()
	if c.Plain {
		return nil
	}
	present := map[chess.Piece]bool{}
	for square := range chess.NoSquare {
		present[d.Board.At(square)] = true
	}
	for _, side := range []chess.Color{d.Bottom, d.Bottom.Other()} {
		var entries []text.Message
		for role := chess.King; role >= chess.Pawn; role-- {
			if piece := (chess.Piece{Role: role, Color: side}); present[piece] {
				entries = append(entries, text.Join(" ", board.Symbols(c, []chess.Piece{piece}), phrase.Role(role, 1)))
			}
		}
		label := phrase.Side(side)
		if side == d.Bottom {
			label = yourSide.With(label)
		}
		if entries != nil {
			lines = append(lines, text.Labelled.With(label, text.Join(", ", entries...)))
		}
	}
	var marks []text.Message
	if len(d.Stars) > 0 {
		marks = append(marks, starLegend.With(board.Star(c)))
	}
	if d.LastMove != (chess.Move{}) {
		marks = append(marks, lastMoveLegend)
	}
	if d.Check {
		marks = append(marks, checkLegend)
	}
	if marks != nil {
		lines = append(lines, text.Join(", ", marks...))
	}
	return lines
}

// sentences joins the parts that say something.
func sentences(parts ...text.Message) text.Message {
	return text.Join(" ", slices.DeleteFunc(parts, text.Message.IsZero)...)
}

// announce puts a move of either side in words.
func (x *exercise) announce(s lesson.Step) text.Message {
	line := opponentPlays
	if s.Before.Turn() == x.Position.Turn() {
		line = youPlay
	}
	words := phrase.Move(s.Before, s.Move)
	if s.Before.Validate(s.Move) != nil {
		return youTry.With(words)
	}
	if after := s.After(); after.InCheck() && len(after.LegalMoves()) == 0 {
		words = withMate.With(words)
	} else if after.InCheck() {
		words = withCheck.With(words)
	}
	return line.With(words)
}

func fileName(s chess.Square) string { return s.String()[:1] }
