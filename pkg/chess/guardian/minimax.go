package guardian

import (
	"math"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/internal/material"
)

const (
	// checkmate is worth more than all the pieces.
	checkmate = 1000
	// minimaxNodes bounds a search, which then finds nothing.
	minimaxNodes = 300_000
	// longestExchange bounds the captures that follow the last half-move searched in full.
	longestExchange = 10
)

// minimax is an alpha-beta search that counts material alone. The robot's lines
// will not do for that: once a game is decided, they leave a piece for later or
// give one away.
type minimax struct {
	nodes   int
	killers [later + 1]core.Move // by half-moves left: the last move that refuted a line
}

// forcedLoss returns what a legal move loses against any defence, in so many more
// half-moves and the captures that follow. The line starts with the move and ends
// with the last capture. Less than a piece counts for nothing, which speeds the search.
func forcedLoss(pos chess.Position, m chess.Move, plies int) (points int, line []chess.Move) {
	var s minimax
	after := board.After(pos, m)
	points, reversed := s.search((*core.Position)(&after), plies, -material.Taken(pos, m), piece-1, checkmate)
	if line = append(line, m); s.nodes > minimaxNodes || points < piece {
		return 0, line
	}
	end := len(line)
	for _, packed := range slices.Backward(reversed) {
		next := board.Unpack(packed)
		if line = append(line, next); material.Taken(after, next) > 0 {
			end = len(line)
		}
		after, _ = after.Play(next)
	}
	return points, line[:end]
}

// search returns what the side to move comes out with, having won so much already,
// and its line from the end.
func (s *minimax) search(p *core.Position, plies, won, alpha, beta int) (best int, reversed []core.Move) {
	if s.nodes++; s.nodes > minimaxNodes || plies <= -longestExchange {
		return won, nil
	}
	var list core.MoveList
	inCheck := p.Checkers() != 0
	everyMove := plies > 0 || inCheck
	if everyMove {
		p.Generate(&list, core.All)
		if best = -checkmate; list.Len == 0 && !inCheck {
			return won, nil
		}
	} else if best = won; best < beta {
		p.Generate(&list, core.Noisy)
	}
	for moves := list.Slice(); len(moves) > 0 && best < beta; moves = moves[1:] {
		m := s.pick(p, moves, plies)
		total, next := won+taken(p, m), *p
		next.Play(m)
		if !everyMove && total <= max(alpha, best) && next.Checkers() == 0 {
			continue // too small a capture, with no check to follow it up
		}
		if points, rest := s.search(&next, plies-1, -total, -beta, -max(alpha, best)); -points > best {
			rest = append(rest, m)
			if best, reversed = -points, rest; best >= beta && plies > 0 {
				s.killers[plies] = m
			}
		}
	}
	return best, reversed
}

// pick brings the likeliest move to the front: the dearest victim first, by the
// cheapest attacker. A killer counts as if it took a knight.
func (s *minimax) pick(p *core.Position, moves []core.Move, plies int) core.Move {
	first, highest := 0, math.MinInt
	for i, m := range moves {
		rank := 8*taken(p, m) - int(p.PieceAt(m.From()).Role())
		if plies > 0 && m == s.killers[plies] {
			rank += 8 * material.Points(chess.Knight)
		}
		if rank > highest {
			first, highest = i, rank
		}
	}
	moves[0], moves[first] = moves[first], moves[0]
	return moves[0]
}

// taken is [material.Taken] for a packed move.
func taken(p *core.Position, m core.Move) int {
	points := material.Points(chess.Role(p.Captured(m)))
	if m.Promotion() != core.NoRole {
		points += material.Points(chess.Role(m.Promotion())) - material.Points(chess.Pawn)
	}
	return points
}
