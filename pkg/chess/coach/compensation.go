package coach

import (
	"slices"

	"example.com/game/pkg/chess"
)

// These reasons are for lines where a count of points does not tell the story: the
// material is paid for, or comes back, and the position is lost all the same.

// missedCapture explains a better move that does not come out ahead, but at least
// takes a piece that the move played never gets.
func (c comparison) missedCapture() []Reason {
	if len(c.better.moves) == 0 || !c.borneOut(3) || c.gap(soon) < 0 || c.better.exchange(0) < 2 {
		return nil
	}
	victim := c.Position.Captured(c.Best.Move())
	if victim.Role <= chess.Pawn || c.getsAsMuch(victim) {
		return nil
	}
	return []Reason{{Motif: MissesMaterial, Moves: c.better.moves[:1:1], Targets: []chess.Piece{victim}}}
}

// leftHanging explains an answer that simply takes something, which the better move
// keeps. It is the plainest difference even if the line later wins it back, at a price.
func (c comparison) leftHanging() []Reason {
	reply := c.played.reply()
	if len(reply.moves) == 0 || len(c.better.moves) < 2 || slices.Contains(c.better.reply().moves[:min(3, len(c.better.moves)-1)], reply.moves[0]) {
		return nil
	}
	victim := reply.positions[0].Captured(reply.moves[0])
	if victim.Role == chess.NoRole || reply.exchangeEnd(0) > 1 || !c.borneOut(reply.balance[1]) {
		return nil
	}
	// A pawn is blamed only if the whole better line loses nothing. For a piece, only the
	// start of that line counts: what it gives up later is a sacrifice.
	kept, _ := c.better.settled(soon + 1)
	if victim.Role != chess.Pawn {
		kept = c.better.at(c.better.nextCalm(2))
	}
	if kept < 0 || c.gap(soon) < 0 {
		return nil
	}
	reasons := []Reason{{Motif: Hangs, Moves: reply.moves[:1:1], Targets: []chess.Piece{victim}}}
	if len(reply.positions[0].Attackers(reply.moves[0].To, victim.Color)) > 0 {
		reasons[0].Motif = LosesMaterial
	}
	if pin := attackingCombination(reply, 1).pinnedDefender(0); pin != nil {
		reasons[0].Motif, reasons[0].Targets = Pin, pin.targets
	}
	return reasons
}

// sacrificeAllowed explains a move that lets the opponent give up material for a winning attack.
func (c comparison) sacrificeAllowed() []Reason {
	const plies, winning = 5, 200
	if c.Played.Score > -winning || c.Best.Score < -clearlyAhead {
		return nil
	}
	reasons := attackingCombination(c.played.reply(), plies).reasons()
	i := slices.IndexFunc(reasons, func(r Reason) bool { return r.Motif == Sacrifice })
	if i < 0 {
		return nil
	}
	reasons[0], reasons[i] = reasons[i], reasons[0]
	return slices.DeleteFunc(reasons, func(r Reason) bool { return r.Motif == Hangs })
}

// tacticAllowed explains a tactic that wins something, even if the better move ends no richer.
func (c comparison) tacticAllowed() []Reason {
	for _, plies := range [...]int{soon, late} {
		loss := winningCombination(c.played.reply(), plies)
		if found := (cost{reasons: loss.reasons()}); found.byTactic() && found.reasons[0].Motif != Hangs && loss.quietMoves() <= 1 && c.gap(plies) >= 0 &&
			!c.promotesAnyway(loss, plies) {
			return found.reasons
		}
	}
	return nil
}

// pinExploited explains an attack that gets through because a defender is pinned to its king.
func (c comparison) pinExploited() []Reason {
	attack := attackingCombination(c.played.reply(), lastIdea+1)
	for i := 0; i < len(attack.moves) && c.Played.Score < -clearlyAhead; i += 2 {
		if pin := attack.pinnedDefender(i); pin != nil && pin.targets[1].Role == chess.King {
			return []Reason{{Motif: Pin, Moves: attack.moves[: i+1 : i+1], Targets: pin.targets}}
		}
	}
	return nil
}

// pieceForPawns explains a piece that is soon lost for as many pawns as it is worth.
func (c comparison) pieceForPawns() []Reason {
	hasPiece := func(spoils []chess.Piece) bool { return len(spoils) > 0 && spoils[0].Role != chess.Pawn }
	reply := c.played.reply()
	won, lost := reply.spoils(reply.nextCalm(soon))
	kept, _ := reply.spoils(reply.nextCalm(late))
	_, lostAnyway := c.better.spoils(c.better.nextCalm(soon + 1))
	if !hasPiece(won) || !hasPiece(kept) || len(lost) == 0 || hasPiece(lost) || hasPiece(lostAnyway) || c.gap(soon) < 0 {
		return nil
	}
	for i := 0; i <= lastIdea && i < len(reply.moves); i += 2 {
		if reply.positions[i].Captured(reply.moves[i]) == won[0] && reply.exchange(i) > 1 {
			loss := attackingCombination(reply, i+1)
			loss.won, loss.lost = reply.spoils(i + 1)
			loss.points = reply.exchange(i)
			return loss.reasons()
		}
	}
	return nil
}

// takenBack returns the tactics by which the opponent wins back what the move takes.
func (c comparison) takenBack() []Reason {
	reply := c.played.reply()
	if reply.balance[0] == 0 {
		return nil
	}
	regain := winningCombination(newLedger(reply.positions[0], reply.moves), soon)
	return slices.DeleteFunc(regain.reasons(), func(r Reason) bool { return r.Motif == LosesMaterial || r.Motif == Hangs })
}

// leftUntaken explains a move that leaves a piece where the better one simply wins it.
// It is for lines whose counts come level by some later accident.
func (c comparison) leftUntaken() []Reason {
	for i := 0; i <= lastIdea && i < len(c.better.moves); i += 2 {
		victim := c.better.taken[i]
		if victim.Role > chess.Pawn && c.better.exchange(i) > 1 && c.better.balance[i] == 0 {
			missed := Reason{Motif: MissesMaterial, Moves: c.better.moves[: i+1 : i+1]}
			if i == 0 {
				missed.Targets = []chess.Piece{victim}
			}
			return []Reason{missed}
		}
		if !c.better.positions[i+1].InCheck() {
			break
		}
	}
	return nil
}

// likelyLoss explains a loss of more than a pawn that the score bears out, though the
// defender might have chosen to lose in another way.
func (c comparison) likelyLoss() []Reason {
	loss := winningCombination(c.played.reply(), late)
	if points := min(loss.points, c.gap(late)); points < 2 || !c.borneOut(points) || c.doomed(loss, late) {
		return nil
	}
	return loss.reasons()
}

// materialGap explains a move by material that soon changes hands in one line and not
// in the other. The score need not bear it out if it is only a pawn or two.
func (c comparison) materialGap() []Reason {
	if gap := c.gap(soon); gap < 1 || gap > 2 && !c.borneOut(gap) {
		return nil
	}
	if loss := winningCombination(c.played.reply(), soon); loss.direct() && !c.doomed(loss, soon) {
		return loss.reasons()
	}
	if gain := winningCombination(c.better, soon); gain.direct() {
		return gain.asMissed()
	}
	return nil
}
