package coach

import "example.com/game/pkg/chess/robot"

// A comparison sets the line of the move played beside that of the better move.
type comparison struct {
	robot.Verdict
	played, better ledger
}

// compare leaves out a capture that both moves make: it is no merit of either.
func compare(v robot.Verdict) comparison {
	c := comparison{v, newLedger(v.Position, v.Played.Moves), newLedger(v.Position, v.Best.Moves)}
	if len(c.better.moves) > 0 && c.played.moves[0].To == c.better.moves[0].To && c.played.balance[1] == c.better.balance[1] {
		c.played.forgetFirstCapture()
		c.better.forgetFirstCapture()
	}
	return c
}

// shortened keeps three moves of the better line, so that an accident far along it
// does not hide what happens at once.
func (c comparison) shortened() comparison {
	const plies = 6
	v := c.Verdict
	v.Best.Moves = c.better.moves[:c.better.nextCalm(plies)]
	return compare(v)
}
