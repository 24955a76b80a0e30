package coach

import "example.com/game/pkg/chess"

// allowedThreat explains a move whose answer gains time by attacking a piece, where the
// answer to the better move attacks nothing as dear.
func (c comparison) allowedThreat() []Reason {
	if len(c.better.moves) == 0 {
		return nil
	}
	reply := c.played.reply()
	target, forcing := reply.threat()
	if !forcing || target.Role == chess.King {
		return nil
	}
	if reply.exchange(0) > 0 && reply.balance[1] > 0 {
		return nil // an answer that wins material gains more than time
	}
	if other, too := c.better.reply().threat(); too && value(other) >= value(target) {
		return nil
	}
	return []Reason{{Motif: LosesTime, Moves: reply.moves[:1:1], Targets: []chess.Piece{target}}}
}

// missedThreat explains a move that threatens nothing, where the better one forces the opponent's answer.
func (c comparison) missedThreat() []Reason {
	target, forcing := c.better.threat()
	if _, too := c.played.threat(); !forcing || too || c.Best.Score < -2*clearlyAhead {
		return nil
	}
	shown := min(3, len(c.better.moves))
	return []Reason{{Motif: MissesThreat, Moves: c.better.moves[:shown:shown], Targets: []chess.Piece{target}}}
}

// threat returns the dearest piece that the first move puts at risk, unless it only offers a trade.
func (l ledger) threat() (_ chess.Piece, ok bool) {
	if len(l.moves) < 2 || l.moves[1].To == l.moves[0].To {
		return chess.Piece{}, false
	}
	pos := l.positions[1]
	targets := threatened(pos, l.moves[0].To)
	if len(targets) == 0 {
		return chess.Piece{}, false
	}
	return pos.PieceAt(targets[0]), true
}

// missedPassedPawn explains a better move that soon makes a passed pawn, or brings one far.
// One that only comes of some captures is an accident of the line.
func (c comparison) missedPassedPawn() []Reason {
	const within = 5
	side := c.Position.Turn()
	s := c.better.passedPawnOf(side)
	if s.degree <= c.played.passedPawnOf(side).degree || s.plies > within || !c.better.pushes(0) && !c.better.pushes(s.plies-1) {
		return nil
	}
	return []Reason{{Motif: MissesPassedPawn, Moves: c.better.moves[:s.plies:s.plies], Targets: s.targets}}
}

// missedTrade explains a better move that trades off a piece, which the move played leaves on the board.
func (c comparison) missedTrade() []Reason {
	s := trade(c.better)
	if s.plies != 2 || trade(c.played).degree > 0 {
		return nil
	}
	for i := 0; i < min(5, len(c.played.moves)); i += 2 {
		if c.played.positions[i].Captured(c.played.moves[i]) == s.targets[1] {
			return nil
		}
	}
	return []Reason{{Motif: MissesTrade, Moves: c.better.moves[:2:2], Targets: s.targets[1:]}}
}
