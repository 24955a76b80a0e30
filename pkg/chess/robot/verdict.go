package robot

import (
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/codec"
)

// A Verdict judges one move of a game.
type Verdict struct {
	Position chess.Position // before the move
	Played   Line           // the move, and the best play after it
	Best     Line           // the same as Played if nothing was better
	Grade    Grade
}

// String sums the verdict up: "g8f6 blunder (#-1; best g7g6 +0.20)".
func (v Verdict) String() string {
	return fmt.Sprintf("%v %v (%v; best %v %v)", v.Played.Move(), v.Grade, v.Played.Score, v.Best.Move(), v.Best.Score)
}

// shortMate is the longest mate, in moves, that a player is expected to see.
const shortMate = 3

// Loss returns how much of the expected point the move threw away, from 0 to 1
// (see [Score.Expected]).
//
// That chance hardly moves once a game is decided, so a minimum applies: giving
// up the worth of a piece, or letting a mate in three go or come, is a mistake,
// and making such a mate slower, or quicker for the opponent, an inaccuracy.
func (v Verdict) Loss() float64 {
	const piece, queen, hopeless = 300, 800, 900
	best, played := v.Best.Score, v.Played.Score
	if played >= best {
		return 0
	}
	loss := best.Expected() - played.Expected()
	mateLost, wasMate := best.Mate()
	mateAllowed, isMate := played.Mate()
	// Scores are capped at hopeless below, which would hide a queen given away in a lost game.
	queenLost := !isMate && -hopeless < best && best < 0 && best-played >= queen
	switch short := 0 < mateLost && mateLost <= shortMate || -shortMate <= mateAllowed && mateAllowed < 0; {
	case short && wasMate && isMate:
		return max(loss, leastLoss[Inaccuracy])
	case short, queenLost, min(best, hopeless)-max(played, -hopeless) >= piece:
		return max(loss, leastLoss[Mistake])
	}
	return loss
}

func (v *Verdict) grade() {
	if v.Played.Score >= v.Best.Score {
		v.Best = v.Played
	}
	for v.Grade = Blunder; v.Loss() < leastLoss[v.Grade]; {
		v.Grade--
	}
}

// A Grade sorts moves by their [Verdict.Loss]. It is a number in JSON.
type Grade uint8

// The grades.
const (
	Good       Grade = iota
	Inaccuracy       // 0.10 or more
	Mistake          // 0.20 or more
	Blunder          // 0.30 or more
)

var (
	leastLoss = [...]float64{Inaccuracy: 0.10, Mistake: 0.20, Blunder: 0.30}
	grades    = codec.Enum[Grade]{Kind: "Grade", Names: []string{"good", "inaccuracy", "mistake", "blunder"}}
)

// String returns the grade in English.
func (g Grade) String() string { return grades.Name(g) }

// UnmarshalJSON refuses a number that is no grade.
func (g *Grade) UnmarshalJSON(data []byte) error { return grades.UnmarshalNumber(data, g) }
