package robot

import (
	"encoding/json"
	"fmt"
	"strconv"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
)

// A Level is a playing strength. Each clearly beats the one below.
type Level int

// The weakest and the strongest level.
const (
	MinLevel Level = 1
	MaxLevel Level = 8
)

// Elo returns the level's rough rating, or 0 if there is no such level.
// docs/manual.md says how it was estimated.
func (l Level) Elo() int {
	if l < MinLevel || l > MaxLevel {
		return 0
	}
	return styles[l].elo
}

// String returns the level's number.
func (l Level) String() string { return strconv.Itoa(int(l)) }

// UnmarshalJSON reads a level's number, or 0 for a level that is not set.
func (l *Level) UnmarshalJSON(data []byte) error {
	n := int(*l)
	if json.Unmarshal(data, &n) != nil || n < 0 || n > int(MaxLevel) {
		return fmt.Errorf("robot: a level is a number from %d to %d, not %.20s", MinLevel, MaxLevel, data)
	}
	*l = Level(n)
	return nil
}

// A style is how a level thinks. See [search.Handicap] for oversight and noise.
type style struct {
	depth            int
	nodes            int64
	oversight, noise int
	elo              int
}

var styles = [...]style{
	1: {depth: 1, nodes: 250, oversight: 40, noise: 170, elo: 700},
	2: {depth: 2, nodes: 500, oversight: 25, noise: 115, elo: 850},
	3: {depth: 3, nodes: 750, oversight: 15, noise: 80, elo: 1200},
	4: {depth: 4, nodes: 1000, oversight: 7, noise: 65, elo: 1500},
	5: {nodes: 1500, noise: 55, elo: 1700},
	6: {nodes: 3500, noise: 20, elo: 1900},
	7: {nodes: 14000, elo: 2450},
	8: {elo: 3000},
}

const (
	// For its first moves every level picks among those that are nearly best.
	openingPlies = 8
	openingNoise = 25

	// Mating a lone king is a technique that one has or has not. From
	// techniqueLevel up, the robot has it.
	techniqueLevel = 3
	techniqueNodes = 20000
)

// styleIn returns how the level thinks in pos.
func (l Level) styleIn(pos *core.Position) style {
	s := styles[l]
	loneKing := !pos.ByColor(pos.Turn().Other()).Several()
	switch {
	case loneKing && l < techniqueLevel:
		s.noise /= 8 // clumsy, but it gets on with it
	case loneKing && l < MaxLevel:
		s = style{nodes: techniqueNodes}
	case pos.Ply() < openingPlies && pos.Occupied().Count() >= 30:
		s.noise = max(s.noise, openingNoise)
	}
	return s
}

// restrict holds a request to the style.
func (s style) restrict(request *search.Request, seed uint64) {
	request.Depth = tighter(request.Depth, s.depth)
	request.Nodes = tighter(request.Nodes, s.nodes)
	request.Solo = s.nodes > 0
	request.Handicap = search.Handicap{Oversight: s.oversight, Noise: s.noise, Seed: seed}
}

// tighter returns the stricter of two limits, where 0 or less is no limit.
func tighter[T ~int | ~int64](a, b T) T {
	if a <= 0 || b <= 0 {
		return max(a, b, 0)
	}
	return min(a, b)
}
