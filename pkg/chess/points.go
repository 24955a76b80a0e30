package chess

// Winner returns the side that has won, if one has.
func (s State) Winner() (side Color, ok bool) {
	if s == BlackWins {
		return Black, true
	}
	return White, s == WhiteWins
}

// Points returns what a player earns from a game in this state. A win over a
// robot is worth its level, which is 0 for a human opponent. A draw or a loss
// earns nothing, nor does a game that was loaded instead of played from its start.
func (s State) Points(player Color, opponentLevel int, loaded bool) int {
	if s != victoryOf(player) || loaded {
		return 0
	}
	return max(0, opponentLevel)
}

// MovesBy returns how many moves a side has played, leaving out the first
// half-moves of the game: those that were loaded, for example.
func (g *Game) MovesBy(side Color, skipped int) (moves int) {
	for ply := max(0, skipped); ply < g.played; ply++ {
		if g.after(ply).Turn() == side {
			moves++
		}
	}
	return moves
}
