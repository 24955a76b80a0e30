package learn

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

// exercise is one exercise on screen. Whatever changes it also draws it.
type exercise struct {
	*play.Session
	lesson.Exercise
	lesson lesson.Lesson
	number int // in the lesson, from 1
	fewest int // moves, for stars and captures

	attempt  lesson.Attempt
	earlier  []lesson.Attempt // before each of the player's moves
	hints    int              // given since the last move
	revealed bool             // the solution was shown
}

func (x *exercise) run() (err error) {
	x.attempt = x.Start()
	x.introduce()
	for left := false; !left && err == nil; {
		if x.attempt.Done() {
			left, err = x.pause()
		} else {
			err = x.ask()
		}
	}
	return err
}

func (x *exercise) prompt() board.Prompt {
	return board.Prompt{
		Session: x.Session, Sandbox: x.attempt.Position(), Notation: phrase.Notation(x.Config.Chess.Notation),
		Play: x.play, Refuse: x.refuse, Mark: x.mark,
	}
}

func (x *exercise) ask() error {
	question := play.Question{Prompt: squarePrompt, Example: text.Literal(chess.B3), Commands: x.commands()}
	read := x.readSquare
	if x.Goal.Kind != lesson.NameSquare {
		question.Prompt, question.Example = movePrompt, x.example()
		read = x.readMove
	}
	question.Read = func(line console.Line) error {
		err := read(line)
		if _, refused := errors.AsType[text.Message](err); refused {
			x.wipeNews() // errors and answers to commands would otherwise pile up and scroll
		}
		return err
	}
	return x.Ask(question)
}

// example returns a legal move that, where it can, does not give the answer away.
func (x *exercise) example() text.Message {
	pos, hint := x.attempt.Position(), x.attempt.Hint()
	moves := pos.LegalMoves()
	if len(moves) == 0 {
		return text.Message{}
	}
	return board.Spoken(pos, moves[max(0, slices.IndexFunc(moves, func(m chess.Move) bool { return m.To != hint.To }))])
}

func (x *exercise) readSquare(line console.Line) error {
	square, err := chess.ParseSquare(line.Text())
	if err != nil {
		if _, err := chess.ParseSquare(board.Shifted(line)); err == nil {
			return play.UseShift
		}
		return notASquare.With(text.Excerpt(line.Raw()))
	}
	return x.judge(x.attempt.Name(square))
}

// readMove takes a square alone for a move of any piece, unless notation gives it a
// meaning: a child who is told to reach a5 types "a5".
func (x *exercise) readMove(line console.Line) error {
	pos := x.attempt.Position()
	if square, err := chess.ParseSquare(line.Text()); err == nil && !x.isPawnsMove(square) {
		if piece := pos.PieceAt(square); piece.Role == chess.NoRole || piece.Color != pos.Turn() && pos.Threats(square) != nil {
			line = console.Line("to " + square.String())
		}
	}
	return x.prompt().ReadMove(line)
}

// isPawnsMove reports whether a pawn advances to a square, or would if it were not blocked.
func (x *exercise) isPawnsMove(square chess.Square) bool {
	_, err := x.attempt.Position().ParseMove(square.String(), chess.English)
	e, illegal := errors.AsType[*chess.MoveError](err)
	return !illegal || e.Reason == chess.Blocked || e.Reason == chess.PromotionNeeded
}

func (x *exercise) play(m chess.Move) error { return x.judge(x.attempt.Play(m)) }

// judge shows what came of an answer.
func (x *exercise) judge(next lesson.Attempt, err error) error {
	if mistake, wrong := errors.AsType[*lesson.Mistake](err); wrong {
		x.showMistake(mistake)
		return nil
	}
	if err != nil {
		return board.Cause(err)
	}
	steps := next.Steps()[len(x.attempt.Steps()):]
	x.earlier, x.attempt, x.hints = append(x.earlier, x.attempt), next, 0
	var news []text.Message
	for _, step := range steps {
		news = append(news, x.announce(step))
	}
	switch {
	case next.Done():
		news = append(news, x.praise())
	case !x.Goal.IsPath():
		news = append(news, x.Console.Paint(console.Good, goodStart))
	}
	x.draw(nil, news...)
	return nil
}

// refuse shows why a move is illegal: it marks what forbids it, or else the squares
// that the piece can go to.
func (x *exercise) refuse(e *chess.MoveError) error {
	if e.Reason == chess.KingInCheck {
		return x.play(e.Move)
	}
	marked, lines := e.Squares, []text.Message{x.Console.Paint(console.Bad, impossible.With(board.Cause(e)))}
	pos := x.attempt.Position()
	if squares := board.Destinations(pos, e.Move.From); marked == nil && squares != nil {
		marked, lines = squares, append(lines, itCanGoTo.With(board.Towards(x.Console, squares)))
	}
	x.mark(marked, lines...)
	return nil
}

func (x *exercise) praise() text.Message {
	bravo := x.Console.Paint(console.Good, wellDone)
	switch {
	case x.tookDetour():
		return sentences(x.Console.Paint(console.Good, succeeded), couldBeShorter.With(len(x.earlier), x.fewest))
	case x.fewest > 1:
		return sentences(bravo, shortestPath.With(x.fewest))
	}
	return sentences(bravo, message(x.Comment))
}

func (x *exercise) tookDetour() bool { return x.Goal.IsPath() && len(x.attempt.Steps()) > x.fewest }

// pause holds a solved exercise on screen, and reports whether the player goes on.
// The last one is held by the end of the lesson, unless it is worth another try.
func (x *exercise) pause() (left bool, err error) {
	if x.number == len(x.lesson.Exercises) && !x.tookDetour() && !x.revealed {
		return true, nil
	}
	x.SetHelp(pauseHelp)
	err = x.Ask(play.Question{
		Prompt: pausePrompt, FreeText: true, Commands: []play.Command{x.restartCommand(), lessons.BackCommand()},
		Read: func(console.Line) error {
			left = true
			return nil
		},
	})
	if left {
		x.wipeNews() // the lesson's summary may follow on this screen
	}
	return left, err
}
