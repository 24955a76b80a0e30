package main

import "example.com/game/pkg/chess"

// mateByChecks returns the first of a series of checks that mates within so many
// moves. It sees long mates that a glance of the robot misses, for less work.
func mateByChecks(pos chess.Position, moves int) (first chess.Move, ok bool) {
	for _, m := range pos.AppendLegalMoves(make([]chess.Move, 0, 64)) {
		if after, _ := pos.Play(m); after.InCheck() && doomed(after, moves-1) {
			return m, true
		}
	}
	return first, false
}

// doomed reports whether the side in check is mated, or will be by so many more checks.
func doomed(pos chess.Position, moves int) bool {
	for _, m := range pos.AppendLegalMoves(make([]chess.Move, 0, 16)) {
		if moves == 0 {
			return false
		}
		after, _ := pos.Play(m)
		if _, mates := mateByChecks(after, moves); !mates {
			return false
		}
	}
	return true
}
