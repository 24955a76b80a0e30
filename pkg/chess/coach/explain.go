package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

// hopeless is the score from which a mate is only a matter of time.
const hopeless robot.Score = -2000

// Explain says why a move was a mistake: what happens after it, and not after the
// better move. The greatest loss comes first. It returns none for a good move, or
// if the two lines differ in nothing that a player could see.
func Explain(v robot.Verdict) []Reason {
	if v.Grade == robot.Good || v.Position.Validate(v.Played.Move()) != nil {
		return nil
	}
	c := comparison{v, newLedger(v.Position, v.Played.Moves), newLedger(v.Position, v.Best.Moves)}
	var missedMate []Reason
	if mate := mating(c.better, v.Best.Score); mate != nil {
		missedMate = []Reason{{Motif: MissesMate, Moves: mate[0].Moves, Mate: mate[0].Mate}}
	}
	if reasons := c.endOfGame(); reasons != nil {
		return append(reasons, missedMate...)
	}
	if missedMate != nil {
		if lost, points := c.lostMaterial(soon); points > 1 && c.Played.Score < clearlyAhead {
			return append(missedMate, lost...)
		}
		return missedMate
	}
	if reasons := c.material(soon); reasons != nil {
		return reasons
	}
	if c.gap(late) > 1 {
		if reasons := c.material(late); reasons != nil {
			return reasons
		}
	}
	if reasons := c.quiet(); reasons != nil {
		return reasons
	}
	return c.material(late)
}

// A comparison sets the line of the move played beside that of the better move.
type comparison struct {
	robot.Verdict
	played, better ledger
}

// endOfGame explains a move that leads to a mate or a stalemate.
func (c comparison) endOfGame() []Reason {
	reply := c.played.reply()
	reasons := mating(reply, -c.Played.Score)
	switch {
	case reasons == nil && c.Best.Score > c.Played.Score:
		return stalemate(reply)
	case reasons != nil && c.Best.Score <= hopeless:
		reasons[0].Motif = HastensMate
	}
	return reasons
}

// material explains what is lost or missed within so many half-moves, the greater first.
func (c comparison) material(plies int) []Reason {
	lost, loss := c.lostMaterial(plies)
	missed, gain := c.missedMaterial(plies)
	switch {
	case lost == nil && missed == nil:
		return c.missedCapture(plies)
	// A pawn is not worth telling beside a greater loss.
	case gain == 1 && loss > 0:
		return lost
	case loss == 1 && gain > 1 && len(lost) == 1 && lost[0].Targets[0].Role == chess.Pawn:
		return missed
	case gain > loss:
		return append(missed, lost...)
	}
	return append(lost, missed...)
}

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
	return int(c.Best.Score-c.Played.Score) >= 50+35*min(points, 5)
}

// lostMaterial explains what a move loses beyond what it takes, unless the better move loses it too.
func (c comparison) lostMaterial(plies int) (_ []Reason, points int) {
	loss := winningCombination(c.played.reply(), plies)
	points = min(loss.points, c.gap(plies))
	if points <= 0 || !c.borneOut(points) {
		return nil, 0
	}
	if c.doomed(loss, plies) {
		return nil, 0
	}
	return loss.reasons(), points
}

// doomed reports whether the better move suffers the same loss: to the very same
// capture, or else of as dear a piece, for little more in return.
func (c comparison) doomed(loss combination, plies int) bool {
	if len(c.better.moves) == 0 || len(loss.won) == 0 {
		return false
	}
	other := winningCombination(c.better.reply(), plies)
	if other.points <= 0 || slices.Contains(without(loss.won, other.won), loss.won[0]) {
		return false
	}
	return loss.moves[len(loss.moves)-1] == other.moves[len(other.moves)-1] || c.gap(plies) < 2
}

// missedMaterial explains what the better move wins, and the move played does not.
func (c comparison) missedMaterial(plies int) (_ []Reason, points int) {
	gain := winningCombination(c.better, plies)
	kept, _ := c.played.gain(plies)
	points = min(gain.points-kept, c.gap(plies))
	if points <= 0 || !c.borneOut(points) {
		return nil, 0
	}
	missed := Reason{Motif: MissesMaterial, Moves: gain.moves}
	if reasons := gain.reasons(); len(reasons) > 0 && reasons[0].Motif == Hangs {
		missed.Moves, missed.Targets = reasons[0].Moves, reasons[0].Targets
	}
	return []Reason{missed}, points
}

// missedCapture explains a better move that does not come out ahead, but takes a
// piece that the move played never gets.
func (c comparison) missedCapture(plies int) []Reason {
	const within = 5 // half-moves
	points := c.gap(plies)
	won, _ := c.better.spoils(c.better.nextCalm(within))
	got, _ := c.played.spoils(c.played.nextCalm(plies + 1))
	extra := without(won, got)
	if points < 2 || !c.borneOut(points) || len(extra) == 0 || value(extra[0]) < points-1 {
		return nil
	}
	for i := 0; i < min(within, len(c.better.moves)); i += 2 {
		if c.better.positions[i].Captured(c.better.moves[i]) == extra[0] {
			return []Reason{{Motif: MissesMaterial, Moves: c.better.moves[: i+1 : i+1], Targets: extra[:1]}}
		}
	}
	return nil
}
