package tablebase

import (
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/retrograde"
)

// An Outcome is how a game ends for one side. Outcomes compare with < and >, and
// -o is the other side's.
type Outcome int8

// The outcomes.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// String returns "loss", "draw" or "win".
func (o Outcome) String() string {
	switch {
	case o < Draw:
		return "loss"
	case o > Draw:
		return "win"
	}
	return "draw"
}

// A Result is what perfect play gives the side to move: the winner mates as fast
// as it can, and the loser holds out as long as it can.
type Result struct {
	Outcome Outcome
	Plies   int // half-moves to mate; 0 for a draw, and for a side that is checkmated
}

func resultOf(v retrograde.Value) Result {
	switch {
	case v.Wins():
		return Result{Win, v.Plies()}
	case v.Loses():
		return Result{Loss, v.Plies()}
	}
	return Result{}
}

// MateIn returns how many moves the winner needs: 0 for a draw.
func (r Result) MateIn() int { return (r.Plies + 1) / 2 }

// InTime reports whether the result of pos stands under the fifty-move rule,
// whatever is played. It always does for a draw, or a half-move clock of 14 or
// less. Otherwise the mate may depend on a capture or a pawn move coming in time.
func (r Result) InTime(pos chess.Position) bool {
	return r.Outcome == Draw || pos.HalfmoveClock()+r.Plies <= 100
}

// String returns "draw", "win in 12" or "loss in 3", counted in moves.
func (r Result) String() string {
	if r.Outcome == Draw {
		return r.Outcome.String()
	}
	return fmt.Sprintf("%v in %d", r.Outcome, r.MateIn())
}
