package coach

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
)

// Explain says why a move was a mistake, the weightiest reason first. It returns
// none for a good move, or one that only made the position worse.
func Explain(v robot.Verdict) []Reason {
	after, err := v.Position.Play(v.Played.Move())
	if err != nil || v.Grade == robot.Good {
		return nil
	}
	reply := robot.Line{Moves: v.Played.Moves[1:], Score: -v.Played.Score}
	allowed, missed := mate(after, reply), mate(v.Position, v.Best)
	if missed != nil {
		missed = []Reason{{Motif: MissesMate, Moves: missed[0].Moves, Mate: missed[0].Mate}}
	}
	if allowed != nil {
		return append(allowed, missed...)
	}
	lost, loss := lostMaterial(v, after)
	if missed != nil {
		return append(missed, lost...)
	}
	missed, gain := missedMaterial(v)
	if gain > loss {
		return append(missed, lost...)
	}
	return append(lost, missed...)
}

// borneOut reports whether the score falls about as far as so much material is
// worth. If it falls less there is play in return, and a longer search often wins
// the material back. If it falls far more an attack is the real cause, and only a
// motif is worth telling.
func borneOut(v robot.Verdict, r Reason, points int) bool {
	drop, vague := int(v.Best.Score-v.Played.Score), r.Motif == LosesMaterial || r.Motif == MissesMaterial
	return drop >= 50+50*min(points, 4) && (!vague || drop <= 200+150*points)
}

// lostMaterial explains what a move loses beyond what it takes.
func lostMaterial(v robot.Verdict, after chess.Position) (_ []Reason, points int) {
	taken := material.Taken(v.Position, v.Played.Move())
	reasons, points := winnings(after, v.Played.Moves[1:], taken)
	if reasons == nil || !borneOut(v, reasons[0], points) {
		return nil, 0
	}
	// What the best move loses too is not this move's fault.
	if otherwise, err := v.Position.Play(v.Best.Move()); err == nil {
		if doomed, _ := material.Gain(otherwise, v.Best.Moves[1:]); doomed-material.Taken(v.Position, v.Best.Move()) >= points {
			return nil, 0
		}
	}
	return reasons, points
}

// missedMaterial explains what the best move wins beyond the move played.
func missedMaterial(v robot.Verdict) (_ []Reason, points int) {
	kept, _ := material.Gain(v.Position, v.Played.Moves)
	reasons, points := winnings(v.Position, v.Best.Moves, 0)
	if reasons == nil || points < kept+2 {
		return nil, 0
	}
	missed := Reason{Motif: MissesMaterial, Moves: reasons[0].Moves}
	if reasons[0].Motif == Hangs {
		missed.Targets = reasons[0].Targets
	}
	if !borneOut(v, missed, points-kept) {
		return nil, 0
	}
	return []Reason{missed}, points - kept
}

