package puzzle

import (
	"cmp"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// The ideas that attack pieces. Each is given only if the line goes on to take one of them.

// targets returns what the solver's piece on a square has begun to attack and could
// win, the dearest first: the king, a dearer piece, or one with too few defenders.
func (s scene) targets(from chess.Square) []chess.Square {
	origin := from
	if from == s.move.To {
		origin = s.move.From
	}
	targets := slices.DeleteFunc(squaresOf(s.after, s.defender()), func(target chess.Square) bool {
		attackers := s.after.Attackers(target, s.solver())
		if !slices.Contains(attackers, from) || slices.Contains(s.before.Attackers(target, s.solver()), origin) {
			return true
		}
		worthIt := s.points(target) > s.points(from) || len(s.after.Attackers(target, s.defender())) < len(attackers)
		return !s.isTakenNext(target) && (!worthIt || s.role(target) == chess.Pawn)
	})
	slices.SortStableFunc(targets, func(a, b chess.Square) int { return s.points(b) - s.points(a) })
	return targets
}

func (s scene) points(square chess.Square) int { return material.Points(s.role(square)) }

func (s scene) isTakenNext(square chess.Square) bool {
	return len(s.later) > 0 && s.later[0].move.To == square && s.reply.From != square
}

// falls reports whether the solver wins the defender's piece on a square, within two
// moves. A line that stops on the attack takes that for granted.
func (s scene) falls(square chess.Square) bool {
	if !s.hasReply() {
		return true
	}
	reply := s.reply
	for _, t := range s.later[:min(len(s.later), 2)] {
		if reply.From == square {
			square = reply.To
		}
		if t.move.To == square {
			return !s.mating
		}
		reply = t.reply
	}
	return false
}

func (s scene) discovery() (Step, bool) {
	direct := s.targets(s.move.To)
	for _, from := range squaresOf(s.after, s.solver()) {
		if from == s.move.To || s.before.PieceAt(from) != s.after.PieceAt(from) { // it moved, be it by castling
			continue
		}
		targets := s.targets(from)
		if len(targets) == 0 || len(checkers(s.after)) > 1 {
			continue
		}
		pieces := []chess.Piece{s.piece(from), s.piece(targets[0])}
		if len(direct) > 0 && direct[0] != targets[0] && (s.falls(direct[0]) || s.falls(targets[0])) {
			return found(Discovers, append(pieces, s.piece(direct[0]))...)
		}
		if s.falls(targets[0]) || s.role(targets[0]) == chess.King {
			return found(Discovers, pieces...)
		}
	}
	return Step{}, false
}

func (s scene) fork() (Step, bool) {
	targets := s.targets(s.move.To)
	lost := slices.IndexFunc(targets, s.falls)
	if len(targets) < 2 || lost < 0 {
		return Step{}, false
	}
	return found(Forks, s.piece(targets[0]), s.piece(targets[max(lost, 1)]))
}

// lineAttack finds a pin or a skewer by the piece that moves.
func (s scene) lineAttack() (Step, bool) {
	for _, front := range squaresOf(s.after, s.defender()) {
		back, ok := s.behind(s.move.To, front)
		switch {
		case !ok || s.role(front) == chess.Pawn:
		case s.points(back) > s.points(front) && (s.falls(front) || s.falls(back)):
			return found(Pins, s.piece(front), s.piece(back))
		case s.points(back) >= s.points(front) && s.isTakenNext(front) && len(s.after.Attackers(back, s.defender())) == 0 && !s.mating:
			return found(Pins, s.piece(front), s.piece(back))
		case s.reply.From == front && s.isTakenNext(back) && s.later[0].move.From == s.move.To && !s.mating:
			return found(Skewers, s.piece(front), s.piece(back))
		}
	}
	return Step{}, false
}

// behind returns the defender's piece that another screens from a bishop, rook or queen.
func (s scene) behind(from, front chess.Square) (back chess.Square, ok bool) {
	role := s.role(from)
	if role != chess.Bishop && role != chess.Rook && role != chess.Queen || !slices.Contains(s.after.Attackers(front, s.solver()), from) {
		return back, false
	}
	piece, back := s.after.NextPiece(front, chess.Direction{Ranks: cmp.Compare(front.Rank(), from.Rank()), Files: cmp.Compare(front.File(), from.File())})
	return back, piece.Role != chess.NoRole && piece.Color == s.defender()
}

// behindPinned returns the dearest piece to which one is pinned, if any.
func (s scene) behindPinned(front chess.Square) (dearest chess.Role) {
	for _, from := range s.after.Attackers(front, s.solver()) {
		if back, ok := s.behind(from, front); ok && s.points(back) > max(s.points(front), s.points(from), material.Points(dearest)) {
			dearest = s.role(back)
		}
	}
	return dearest
}

func (s scene) pinnedOrTrapped() (Step, bool) {
	for _, target := range s.targets(s.move.To) {
		if !s.falls(target) || s.after.InCheck() {
			continue
		}
		if back := s.behindPinned(target); back != chess.NoRole {
			return found(AttacksPinned, s.piece(target), chess.Piece{Role: back, Color: s.defender()})
		}
		escapes := func(m chess.Move) bool { return m.From == target && material.Exchange(s.after, m) >= 0 }
		if s.role(target) != chess.Pawn && !slices.ContainsFunc(s.after.LegalMoves(), escapes) {
			return found(Traps, s.piece(target))
		}
	}
	return Step{}, false
}

func (s scene) attack() (Step, bool) {
	targets := s.targets(s.move.To)
	if len(targets) == 0 || s.mating {
		return Step{}, false
	}
	for _, other := range squaresOf(s.after, s.defender()) {
		hangs := s.isTakenNext(other) || len(s.after.Attackers(other, s.defender())) == 0 && s.falls(targets[0])
		if other != targets[0] && s.role(other) != chess.Pawn && hangs && len(s.after.Attackers(other, s.solver())) > 0 {
			return found(Attacks, s.piece(targets[0]), s.piece(other))
		}
	}
	return found(Attacks, s.piece(targets[0]))
}
