package robot

import (
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
)

// A style is how the robot thinks at some strength. See [search.Handicap] for
// oversight and noise. The zero style is full strength.
type style struct {
	nodes            int64
	oversight, noise int
	noTables         bool
}

// styleStep is the difference in strength between two rows of styles.
const styleStep = 200

// styles go from MinStrength to MaxStrength. Each row scores about three quarters
// against the one before. After any change to the search or to the network, run
// TestEachStepOfTheScaleScoresThreeQuarters.
var styles = [...]style{
	{nodes: 12, oversight: 80, noise: 225},  // 300
	{nodes: 28, oversight: 59, noise: 180},  // 500
	{nodes: 56, oversight: 40, noise: 150},  // 700
	{nodes: 115, oversight: 25, noise: 120}, // 900
	{nodes: 230, oversight: 14, noise: 92},  // 1100
	{nodes: 420, oversight: 8, noise: 73},   // 1300
	{nodes: 780, oversight: 4, noise: 59},   // 1500
	{nodes: 1400, oversight: 2, noise: 48},  // 1700
	{nodes: 1900, oversight: 1, noise: 39},  // 1900
	{nodes: 2200, noise: 32},                // 2100
	{nodes: 3800, noise: 18},                // 2300
	{nodes: 7000},                           // 2500
	{nodes: 14_500},                         // 2700
	{nodes: 44_000},                         // 2900
	{nodes: 125_000},                        // 3100
	{nodes: 400_000},                        // 3300
	{nodes: usualNodes},                     // 3500
}

// style interpolates between two rows, in integers so that every machine agrees.
func (s Strength) style() style {
	if s >= MaxStrength {
		return style{}
	}
	row, part := int(s-MinStrength)/styleStep, int(s-MinStrength)%styleStep
	low, high := styles[row], styles[row+1]
	between := func(a, b int) int { return (a*(styleStep-part) + b*part + styleStep/2) / styleStep }
	return style{
		nodes:     int64(between(int(low.nodes), int(high.nodes))),
		oversight: between(low.oversight, high.oversight),
		noise:     between(low.noise, high.noise),
		noTables:  low.oversight > 0,
	}
}

const (
	// For its first moves the robot picks among those that are nearly best.
	openingPlies = 8
	openingNoise = 25

	// Against a lone king nothing is overlooked, so that a won game ends. Below
	// techniqueStrength the robot gropes for the mate; from there on it knows how.
	techniqueStrength = 1000
	techniqueNodes    = 20_000
	gropingNodes      = 1500
)

// styleIn returns how the robot thinks in pos.
func (s Strength) styleIn(pos *core.Position) style {
	usual := s.style()
	loneKing := !pos.ByColor(pos.Turn().Other()).Several()
	switch {
	case loneKing && s < techniqueStrength:
		return style{nodes: gropingNodes, noise: usual.noise / 8, noTables: true}
	case loneKing && s < MaxStrength:
		return style{nodes: max(usual.nodes, techniqueNodes)}
	case pos.Ply() < openingPlies && pos.Occupied().Count() >= 30:
		usual.noise = max(usual.noise, openingNoise)
	}
	return usual
}

// restrict holds a request to the style.
func (s style) restrict(request *search.Request, seed uint64) {
	request.Nodes = tighter(request.Nodes, s.nodes)
	request.Solo = s.nodes > 0
	request.Handicap = search.Handicap{Oversight: s.oversight, Noise: s.noise, NoTables: s.noTables, Seed: seed}
}

// tighter returns the stricter of two limits, where 0 or less is no limit.
func tighter[T ~int | ~int64](a, b T) T {
	if a <= 0 || b <= 0 {
		return max(a, b, 0)
	}
	return min(a, b)
}
