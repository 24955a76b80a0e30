package drill

import (
	"errors"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/guess"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tree"
)

// guessing is a game whose moves are being guessed.
type guessing struct {
	screen
	line    []*tree.Node
	quiz    *guess.Quiz
	judge   robot.Robot
	reached *tree.Node // the last move that has been shown
}

// Guess asks for a side's moves from a node to the end of its line. It returns the
// node that the player has reached, and what to tell them there.
func Guess(session *play.Session, from *tree.Node, side chess.Color, notation chess.Notation) (*tree.Node, []text.Message, error) {
	g := &guessing{screen: newScreen(session, side, notation, guessRules), line: from.End().Line(), reached: from}
	if g.quiz = guess.New(from.End().Game(), side, len(from.Line())); g.quiz.Left() == 0 {
		return nil, nil, nothingToGuess.With(phrase.Camp(side))
	}
	g.judge.UseTables(tablecache.Tables(g.Console))
	g.tell(toGuess.With(g.quiz.Left(), phrase.Camp(side)), g.Console.Paint(console.Faint, guessTip))
	for game, more := g.quiz.Next(); more; game, more = g.quiz.Next() {
		if err := g.test(game); errors.Is(err, errStop) {
			break
		} else if err != nil {
			return nil, nil, err
		}
	}
	if g.quiz.Left() == 0 {
		g.reached = from.End()
	}
	score := g.quiz.Score()
	if score.Guesses == 0 {
		return g.reached, nil, nil
	}
	points := guessScore.With(score.Points, score.Possible(), 100*score.Points/score.Possible())
	return g.reached, g.leave(g.Console.Paint(console.Bold, points), guessCounts.With(score.Guesses, score.Same, score.AsGood)), nil
}

func (g *guessing) test(game *chess.Game) error {
	node, score := g.line[len(game.Moves())], g.quiz.Score()
	g.announce(game, len(game.Moves())-len(g.reached.Line()))
	g.reached = node.Parent()
	g.draw(guessTitle.With(score.Guesses+1, score.Guesses+g.quiz.Left(), score.Points), game)
	move, err := g.askMove(game)
	if err != nil {
		return err
	}
	g.Console.Progress(comparing)
	answer, err := g.quiz.Guess(g.Context, &g.judge, move)
	if g.Console.EndProgress(); err != nil {
		return err
	}
	g.tellCredit(game.Position(), move, answer)
	if g.reached = node; g.quiz.Left() > 0 || node.Next() != nil { // or else the study shows it
		g.tellComment(node.Text())
	}
	return nil
}

func (g *guessing) tellCredit(pos chess.Position, move chess.Move, answer guess.Answer) {
	played := g.label(pos, answer.Played)
	if move == (chess.Move{}) {
		g.tell(gameMove.With(played, phrase.Move(pos, answer.Played)))
		return
	}
	line, style := credits[answer.Credit].With(g.label(pos, move), played, answer.Credit.Points()), console.Good
	if answer.Credit == guess.Worse {
		style = console.Bad
	}
	if g.tell(g.Console.Paint(style, line)); answer.Credit == guess.Worse && answer.Verdict.Grade != robot.Good {
		g.tell(review.Refutation(answer.Verdict, g.notation))
	}
}
