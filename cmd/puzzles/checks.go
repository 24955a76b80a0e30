package main

import (
	"slices"

	"example.com/game/pkg/chess"
)

// Trying only checks finds long combinations for much less work than a search.

// mateByChecks returns the shortest series of checks that mates within so many
// moves, with the longest defence, or nil.
func mateByChecks(pos chess.Position, moves int) []chess.Move {
	line := anyMateByChecks(pos, moves)
	for len(line) > 1 {
		shorter := anyMateByChecks(pos, len(line)/2)
		if shorter == nil {
			break
		}
		line = shorter
	}
	return line
}

func anyMateByChecks(pos chess.Position, moves int) []chess.Move {
	for _, m := range pos.AppendLegalMoves(make([]chess.Move, 0, 64)) {
		if after, _ := pos.Play(m); after.InCheck() {
			if defence, mated := longestDefence(after, moves-1); mated {
				return slices.Insert(defence, 0, m)
			}
		}
	}
	return nil
}

// longestDefence reports whether the side in check is mated, or will be by so many
// more checks, and how it holds out longest.
func longestDefence(pos chess.Position, moves int) (longest []chess.Move, mated bool) {
	const mostReplies = 3 // a check that leaves more is seldom part of a mate
	replies := pos.AppendLegalMoves(make([]chess.Move, 0, 16))
	if len(replies) > 0 && moves == 0 || len(replies) > mostReplies {
		return nil, false
	}
	for _, m := range replies {
		after, _ := pos.Play(m)
		line := mateByChecks(after, moves)
		if line == nil {
			return nil, false
		}
		if len(line) >= len(longest) {
			longest = slices.Insert(line, 0, m)
		}
	}
	return longest, true
}

// stalemateByChecks returns at most so many checks, with their replies, that give
// away the last pieces that can move, or nil. The opponent may be free to decline.
func stalemateByChecks(pos chess.Position, moves int) []chess.Move {
	legal := pos.LegalMoves()
	if moves == 0 || slices.ContainsFunc(legal, func(m chess.Move) bool { return pos.PieceAt(m.From).Role == chess.Pawn }) {
		return nil
	}
	for _, m := range legal {
		after, _ := pos.Play(m)
		if !after.InCheck() {
			continue
		}
		replies := after.LegalMoves()
		for _, reply := range replies {
			if reply.To != m.To && len(replies) > 1 {
				continue
			}
			next, _ := after.Play(reply)
			if !next.InCheck() && len(next.LegalMoves()) == 0 {
				return []chess.Move{m, reply}
			}
			if line := stalemateByChecks(next, moves-1); line != nil {
				return slices.Insert(line, 0, m, reply)
			}
		}
	}
	return nil
}
