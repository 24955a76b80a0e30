package lesson

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

// Exercises are judged by an exact search that counts only material and mate, and
// not by the robot: it needs no kings, and its verdict is one that a beginner can check.

const (
	mateScore = 1000
	infinity  = mateScore + 1
	// maxExchange bounds the half-moves of an exchange, which checks could prolong for ever.
	maxExchange = 10
)

// Points returns what a piece is worth as beginners count it: 1, 3, 3, 5 and 9. The
// king, which is never taken, counts for 0.
func Points(r chess.Role) int {
	if r >= chess.King {
		return 0
	}
	return material.Points(r)
}

// gain returns what a legal move wins at once, by a capture or a promotion.
func gain(pos chess.Sandbox, m chess.Move) int {
	points := Points(pos.Captured(m).Role)
	if m.Promotion != chess.NoRole {
		points += Points(m.Promotion) - Points(chess.Pawn)
	}
	return points
}

// search returns the score of the side to move and its best line. That side has won
// balance so far. Every move is tried for some plies, the last of which is the player's;
// then the opponent may mate or start an exchange.
func search(pos chess.Sandbox, plies, balance, alpha, beta int) (best int, line []chess.Move) {
	moves := orderedMoves(pos)
	switch {
	case len(moves) == 0:
		return finalScore(pos, balance), nil
	case plies == 0:
		return lastReply(pos, moves, balance, alpha, beta)
	}
	best = -infinity
	for _, m := range moves {
		next, _ := pos.Play(m)
		score, rest := search(next, plies-1, -balance-gain(pos, m), -beta, -max(alpha, best))
		if -score > best {
			best, line = -score, append([]chess.Move{m}, rest...)
		}
		if best >= beta {
			break
		}
	}
	return best, line
}

// lastReply never scores below balance: the player is credited only with what has
// been taken, not with what a last check would win later.
func lastReply(pos chess.Sandbox, moves []chess.Move, balance, alpha, beta int) (int, []chess.Move) {
	for _, m := range moves {
		if next, _ := pos.Play(m); isMate(next) {
			return mateScore, []chess.Move{m}
		}
	}
	if score, line := exchange(pos, maxExchange, balance, alpha, beta); score > balance {
		return score, line
	}
	return balance, nil
}

// exchange is a quiescence search: each side captures for as long as it pays.
func exchange(pos chess.Sandbox, plies, balance, alpha, beta int) (best int, line []chess.Move) {
	moves := pos.LegalMoves()
	if len(moves) == 0 || plies == 0 {
		return finalScore(pos, balance), nil
	}
	best = -infinity
	if !pos.InCheck() {
		best, moves = balance, slices.DeleteFunc(moves, func(m chess.Move) bool { return gain(pos, m) == 0 })
	}
	for _, m := range byUrgency(pos, moves) {
		if best >= beta {
			break
		}
		next, _ := pos.Play(m)
		score, rest := exchange(next, plies-1, -balance-gain(pos, m), -beta, -max(alpha, best))
		if -score > best {
			best, line = -score, append([]chess.Move{m}, rest...)
		}
	}
	return best, line
}

func finalScore(pos chess.Sandbox, balance int) int {
	switch {
	case isMate(pos):
		return -mateScore
	case isStalemate(pos):
		return 0
	}
	return balance
}

func orderedMoves(pos chess.Sandbox) []chess.Move { return byUrgency(pos, pos.LegalMoves()) }

// byUrgency puts first the biggest captures by the smallest pieces, then the escapes
// of attacked pieces. Among equal replies, the one shown is so the most natural.
func byUrgency(pos chess.Sandbox, moves []chess.Move) []chess.Move {
	var endangered [chess.NoSquare]int
	for _, m := range moves {
		if endangered[m.From] == 0 && len(pos.Threats(m.From)) > 0 {
			endangered[m.From] = Points(pos.PieceAt(m.From).Role)
		}
	}
	urgency := func(m chess.Move) int {
		if won := gain(pos, m); won > 0 {
			return 100*won - int(pos.PieceAt(m.From).Role)
		}
		return endangered[m.From]
	}
	slices.SortStableFunc(moves, func(a, b chess.Move) int { return urgency(b) - urgency(a) })
	return moves
}
