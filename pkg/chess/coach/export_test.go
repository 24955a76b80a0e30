package coach

import "example.com/game/pkg/chess/robot"

// Shows reports whether the weakness of a quiet mistake is in the line played, and not in the better one.
func Shows(motif Motif, v robot.Verdict) bool {
	played, better := newLedger(v.Position, v.Played.Moves), newLedger(v.Position, v.Best.Moves)
	for _, w := range weaknesses {
		if w.motif == motif {
			return w.find(played).degree > w.find(better).degree
		}
	}
	return false
}
