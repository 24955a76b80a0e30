package robot

import (
	"context"
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
)

// A Verdict judges one move of a game.
type Verdict struct {
	Position chess.Position // before the move
	Played   Line           // the move, and the best play after it
	Best     Line           // the same as Played if nothing was better
	Grade    Grade
}

// A Grade says how much of the expected point a move threw away (from 0 to 1).
type Grade uint8

// The grades.
const (
	Good       Grade = iota
	Inaccuracy       // 0.05 or more, or a mate in three let go
	Mistake          // 0.10 or more
	Blunder          // 0.15 or more
)

// String returns the grade in English.
func (g Grade) String() string {
	if g > Blunder {
		return fmt.Sprintf("Grade(%d)", g)
	}
	return [...]string{"good", "inaccuracy", "mistake", "blunder"}[g]
}

const reviewNodes = 50_000

// Review judges every move of a game at full strength, and returns one verdict
// for each half-move. MoveTime, Depth and Nodes limit the search of each
// position, and the other limits are ignored. With none, a game of forty moves
// takes a few seconds and on one thread always gets the same verdicts.
func (r *Robot) Review(ctx context.Context, game *chess.Game, limits Limits) ([]Verdict, error) {
	if game == nil {
		return nil, nil
	}
	limits = Limits{MoveTime: limits.MoveTime, Depth: limits.Depth, Nodes: limits.Nodes}
	if limits.MoveTime <= 0 && limits.Depth <= 0 && limits.Nodes <= 0 {
		limits.Nodes = reviewNodes
	}
	r.Reset()
	positions, moves := game.Positions(), game.Moves()
	verdicts := make([]Verdict, len(moves))
	// Going backwards, each search finds in the table what the game led to.
	for i, played := range slices.Backward(moves) {
		var err error
		if verdicts[i], err = r.judge(ctx, positions[:i+1], played, limits); err != nil {
			return nil, err
		}
		if i+1 < len(moves) {
			verdicts[i].reconsider(verdicts[i+1].Best)
		}
	}
	return verdicts, nil
}

// reconsider softens a verdict if the search of the next position, which saw
// further, did not find the move so bad.
func (v *Verdict) reconsider(reply Line) {
	score := min(-reply.Score, v.Best.Score)
	if _, mate := score.Mate(); v.Grade != Good && !mate && score > v.Played.Score && reply.Move() != (chess.Move{}) {
		v.Played = Line{append([]chess.Move{v.Played.Move()}, reply.Moves...), score}
		v.Grade = gradeOf(v.Best.Score, score)
	}
}

func (r *Robot) judge(ctx context.Context, positions []chess.Position, played chess.Move, limits Limits) (Verdict, error) {
	pos := positions[len(positions)-1]
	search := func() (Result, error) {
		request := requestAfter(positions, limits)
		request.Thorough = true
		return r.search(ctx, request, limits)
	}
	best, err := search()
	v := Verdict{Position: pos, Played: best.Line, Best: best.Line}
	if played == (chess.Move{}) { // a record may pass, which is nobody's mistake
		v.Played = Line{[]chess.Move{played}, best.Score}
		v.Best = v.Played
		return v, ctx.Err()
	}
	if err != nil || best.Move() == played {
		return v, err
	}
	// Scores compare fairly only at the same depth.
	limits.Moves, limits.Depth = []chess.Move{played}, max(1, best.Depth)
	actual, err := search()
	if v.Played = actual.Line; v.Played.Score >= v.Best.Score {
		v.Best = v.Played
	}
	v.Grade = gradeOf(v.Best.Score, v.Played.Score)
	return v, err
}

func gradeOf(best, played Score) Grade {
	quickest, _ := best.Mate()
	kept, _ := played.Mate()
	switch loss := best.expectation() - played.expectation(); {
	case loss >= 0.15:
		return Blunder
	case loss >= 0.10:
		return Mistake
	case loss >= 0.05, quickest > 0 && quickest <= 3 && kept <= 0:
		return Inaccuracy
	}
	return Good
}
