package retrograde

// A Value is the result of a position for the side to move: Draw, or one more
// than the plies to mate. The side to move wins if the plies are odd.
type Value uint8

const (
	// Draw is the value of a position where neither side can force mate.
	Draw Value = 0
	// Mated is the value of a position where the side to move is checkmated.
	Mated Value = 1

	illegal Value = 255
)

// Plies returns the half-moves to mate, for a value that is not Draw.
func (v Value) Plies() int { return int(v) - 1 }

// Wins reports whether the side to move mates.
func (v Value) Wins() bool { return v != Draw && v%2 == 0 }

// Loses reports whether the side to move is mated.
func (v Value) Loses() bool { return v%2 == 1 }

// Previous returns the value of a move that leads to v, for the side that plays it.
func (v Value) Previous() Value {
	if v == Draw {
		return Draw
	}
	return v + 1
}

// Score orders the values: from a quick loss to a slow one, then Draw at 0, then
// from a slow win to a quick one.
func (v Value) Score() int {
	switch {
	case v == Draw:
		return 0
	case v.Wins():
		return int(illegal) - v.Plies()
	}
	return v.Plies() - int(illegal)
}
