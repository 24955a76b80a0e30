package search

// Scores are for the side to move, in hundredths of a pawn.
// A mate n plies from the root scores Mate-n.
const (
	// MaxPly bounds the length of a line.
	MaxPly = 128
	// MaxDepth bounds iterative deepening.
	MaxDepth = 100
	// Mate is the score of having mated.
	Mate = 32000
	// MateBound is the lowest score that means a forced mate.
	MateBound = Mate - 2*MaxPly

	infinity = Mate + 1
	noScore  = -infinity
	draw     = 0
)

func isMate(score int) bool { return abs(score) >= MateBound }

func abs(n int) int { return max(n, -n) }

func clamp(n, limit int) int { return min(max(n, -limit), limit) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
