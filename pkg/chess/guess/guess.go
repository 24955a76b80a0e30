// Package guess scores a player who guesses one side's moves through a recorded
// game. The robot gives credit for a move that is as good as the one played.
package guess

import (
	"context"
	"errors"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// Credit says how a guess compares with the move that was played.
type Credit uint8

// The credits, from the worst.
const (
	Worse  Credit = iota // by an inaccuracy or more; also for no guess
	Close                // by less
	AsGood               // another move, which gives up next to nothing
	Better               // the game's move is an inaccuracy or worse beside it
	Same
)

// The losses, as [robot.Verdict.Loss] counts them, that separate the credits.
const (
	negligible = 0.03
	inaccuracy = 0.10
)

// MaxPoints is what a guess can earn.
const MaxPoints = 3

// Points returns [MaxPoints] for a move at least as good as the one played, 1 for
// one that is close, and otherwise 0.
func (c Credit) Points() int {
	switch {
	case c >= AsGood:
		return MaxPoints
	case c == Close:
		return 1
	}
	return 0
}

// String returns a name such as "as good".
func (c Credit) String() string {
	if c > Same {
		return fmt.Sprintf("guess.Credit(%d)", uint8(c))
	}
	return [...]string{"worse", "close", "as good", "better", "same"}[c]
}

// Answer is what a guess was worth.
type Answer struct {
	Credit Credit
	Played chess.Move // in the game
	// Verdict is the robot's on a guess that is not the game's move.
	Verdict robot.Verdict
}

// String returns the credit and the game's move.
func (a Answer) String() string { return fmt.Sprintf("%v (%v)", a.Credit, a.Played) }

// Score sums up the guesses so far.
type Score struct {
	Guesses, Same, AsGood int // AsGood counts the better moves too
	Points                int
}

// Possible returns the points that the guesses could have earned.
func (s Score) Possible() int { return s.Guesses * MaxPoints }

// String returns the points out of those possible.
func (s Score) String() string { return fmt.Sprintf("%d/%d", s.Points, s.Possible()) }

// Quiz goes through a game.
type Quiz struct {
	game  *chess.Game
	plies []int // those still to guess
	score Score
}

// ErrOver is the refusal of a guess after the last move.
var ErrOver = errors.New("guess: no move is left to guess")

// New starts a quiz on a side's moves, after the first half-moves of a game. It
// leaves out the moves that were the only legal ones, and null moves.
func New(game *chess.Game, side chess.Color, skipped int) *Quiz {
	q := &Quiz{game: game.Clone()}
	positions := game.Positions()
	for ply, m := range game.Moves() {
		if p := positions[ply]; ply >= skipped && p.Turn() == side && m != (chess.Move{}) && len(p.LegalMoves()) > 1 {
			q.plies = append(q.plies, ply)
		}
	}
	return q
}

// Left returns the number of moves still to guess.
func (q *Quiz) Left() int { return len(q.plies) }

// Score returns the score so far.
func (q *Quiz) Score() Score { return q.score }

// String sums the quiz up.
func (q *Quiz) String() string { return fmt.Sprintf("%v, %d left", q.score, q.Left()) }

// Next returns the game up to the move to guess, and reports false after the last.
func (q *Quiz) Next() (*chess.Game, bool) {
	if len(q.plies) == 0 {
		return nil, false
	}
	before, _ := chess.Replay(q.game.Positions()[0], q.game.Moves()[:q.plies[0]]) // they have been played once
	return before, true
}

// Guess scores a move, or the zero Move for no guess, and goes on to the next.
// After an error, such as a [*chess.MoveError], the same move is still to guess.
func (q *Quiz) Guess(ctx context.Context, judge *robot.Robot, m chess.Move) (answer Answer, err error) {
	before, more := q.Next()
	if !more {
		return Answer{}, ErrOver
	}
	switch answer.Played = q.game.Moves()[q.plies[0]]; m {
	case answer.Played:
		answer.Credit = Same
		q.score.Same++
	case chess.Move{}:
	default:
		if answer.Verdict, err = judge.Judge(ctx, before, m, robot.Limits{}); err != nil {
			return Answer{}, err
		}
		played, err := judge.Judge(ctx, before, answer.Played, robot.Limits{})
		if err != nil {
			return Answer{}, err
		}
		if answer.Credit = compare(answer.Verdict.Played, played.Played); answer.Credit >= AsGood {
			q.score.AsGood++
		}
	}
	q.plies = q.plies[1:]
	q.score.Guesses++
	q.score.Points += answer.Credit.Points()
	return answer, nil
}

func compare(guessed, played robot.Line) Credit {
	switch loss := (robot.Verdict{Played: guessed, Best: played}).Loss(); {
	case loss >= inaccuracy:
		return Worse
	case loss > negligible:
		return Close
	case robot.Verdict{Played: played, Best: guessed}.Loss() >= inaccuracy:
		return Better
	}
	return AsGood
}
