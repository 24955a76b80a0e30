package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

// gap returns how much more material the better move surely keeps.
func (c comparison) gap(plies int) int {
	if moves, _ := c.Best.Score.Mate(); moves > 0 {
		return material.Points(chess.King)
	}
	better, _ := c.better.settled(plies + 1)
	_, played := c.played.settled(plies + 1)
	return better - played
}

// borneOut reports whether the score falls about as far as so much material is
// worth. If it falls less there is play in return, and a longer search often wins
// the material back.
func (c comparison) borneOut(points int) bool {
	const decided = 400
	if points == 1 && (c.Played.Score > decided || c.Best.Score < -decided) {
		return false // a pawn is not what matters there
	}
	return points > 0 && int(c.Best.Score-c.Played.Score) >= 50+35*min(points, 5)
}

// lostMaterial explains what a move loses beyond what it takes, unless the better move loses it too.
func (c comparison) lostMaterial(plies int) cost {
	loss := winningCombination(c.played.reply(), plies)
	points := min(loss.points, c.gap(plies))
	if atOnce := len(loss.moves) <= 3 && (points == 2 || points == 3) && c.Grade >= robot.Mistake; !c.borneOut(points) && !atOnce || c.doomed(loss, plies) || loss.avoidable(points) {
		return cost{}
	}
	reasons := loss.reasons()
	if len(reasons) > 0 && reasons[0].Motif == LosesMaterial && loss.threatensMate() {
		reasons = append(reasons, Reason{Motif: MateThreat, Moves: loss.moves})
	}
	return cost{reasons, points}
}

// threatensMate reports whether one of the first moves threatens mate in one, before the gain.
func (c combination) threatensMate() bool {
	for i := 0; i <= lastIdea && i+2 < len(c.moves); i += 2 {
		if len(mateThreats(c.positions[i+1])) > 0 {
			return true
		}
	}
	return false
}

// doomed reports whether the better move suffers the same loss: by the very same
// capture, or else of as dear a piece, for little more in return.
func (c comparison) doomed(loss combination, plies int) bool {
	if len(c.better.moves) == 0 {
		return false
	}
	if len(loss.won) == 0 {
		return c.promotesAnyway(loss, plies)
	}
	if least, _ := c.better.settled(plies + 1); least > 0 || least == 0 && value(loss.won[0]) > 1 && c.gap(plies) > 1 {
		return false // it wins more than it gives up, or wins the piece back
	}
	played, better, victim := c.played.reply(), c.better.reply(), loss.won[0]
	for i, m := range loss.moves {
		j := slices.Index(better.moves[:min(plies, len(better.moves))], m)
		if j >= 0 && played.positions[i].Captured(m) == victim && better.positions[j].Captured(m) == victim &&
			better.exchange(j) >= played.exchange(i) && better.balance[better.exchangeEnd(j)] > 0 {
			return true
		}
	}
	other := winningCombination(better, plies)
	return other.points > 0 && c.gap(plies) < 2 && !slices.Contains(without(loss.won, other.won), victim)
}

// promotesAnyway reports whether a loss ends in a promotion that the better move allows too, at no higher price.
func (c comparison) promotesAnyway(loss combination, plies int) bool {
	played, better, last := c.played.reply(), c.better.reply(), len(loss.moves)-1
	if last < 0 || loss.moves[last].Promotion == chess.NoRole {
		return false
	}
	i := slices.Index(better.moves[:min(plies, len(better.moves))], loss.moves[last])
	return i >= 0 && better.exchange(i) >= played.exchange(last)
}

// missedMaterial explains what the better move wins, and the move played does not.
func (c comparison) missedMaterial(plies int) cost {
	gain := winningCombination(c.better, plies)
	kept, _ := c.played.gain(plies)
	points := min(gain.points-kept, c.gap(plies))
	switch {
	case !c.borneOut(points), gain.avoidable(points):
		return cost{}
	case points == 1 && len(gain.moves) > 3, // a pawn so far off teaches nothing
		points == 1 && len(gain.won) > 0 && gain.won[0].Role != chess.Pawn && c.getsAsMuch(gain.won[0]): // the piece is won either way
		return cost{}
	}
	return cost{gain.asMissed(), points}
}

// asMissed returns the reason for a move that does not play the combination.
func (c combination) asMissed() []Reason {
	missed := Reason{Motif: MissesMaterial, Moves: c.moves}
	if reasons := c.reasons(); len(reasons) > 0 && reasons[0].Motif == Hangs {
		missed.Moves, missed.Targets = reasons[0].Moves, reasons[0].Targets
	}
	return []Reason{missed}
}

// winsPinnedPiece reports whether the better move pins a piece that then falls, however late.
func (c comparison) winsPinnedPiece() bool {
	gain := winningCombination(c.better, late)
	return len(gain.moves) > 0 && gain.pin(0) != nil
}

// getsAsMuch reports whether the move played soon wins a piece as dear as one.
func (c comparison) getsAsMuch(piece chess.Piece) bool {
	got, _ := c.played.spoils(c.played.nextCalm(soon))
	return len(got) > 0 && value(got[0]) >= value(piece)
}

// A cost is the material that a move loses or misses, beside the better move.
type cost struct {
	reasons []Reason
	points  int
}

// obvious reports whether it is more than a pawn, or a pawn that is taken at once or by a tactic.
func (c cost) obvious() bool {
	return c.points > 1 || showsWithin(c.reasons, 1) || showsWithin(c.reasons, 3) && c.byTactic()
}

func (c cost) missed() bool { return len(c.reasons) > 0 && c.reasons[0].Motif.Missed() }

// byTactic reports whether the way in which it is lost has a name.
func (c cost) byTactic() bool {
	return len(c.reasons) > 0 && c.reasons[0].Motif != LosesMaterial && c.reasons[0].Motif != MissesMaterial
}

// material explains what is lost or missed within so many half-moves, the greater
// first. The lesser is told only if it is a piece, and not a distant chance.
func (c comparison) material(plies int) cost {
	greater, lesser := c.lostMaterial(plies), c.missedMaterial(plies)
	if lesser.points > greater.points {
		greater, lesser = lesser, greater
	}
	if greater.missed() && greater.points > 1 && lesser.reasons == nil {
		greater.reasons = append(greater.reasons, c.takenBack()...)
	}
	if lesser.missed() && !showsWithin(lesser.reasons, 3) {
		return greater
	}
	if lesser.points > 1 || lesser.reasons != nil && lesser.reasons[0].Motif > Hangs && lesser.reasons[0].Motif < LosesMaterial {
		greater.reasons = append(greater.reasons, lesser.reasons...)
	}
	return greater
}
