package tuning

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/network"
)

type row [network.Units]float32

// A model is the network in floating point, or a number for each of its weights.
type model struct {
	hidden [network.Rows]row
	output [network.Stages][2]row
	tempo  [network.Stages]float32
}

func (m *model) numbers() []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(m)), unsafe.Sizeof(*m)/4)
}

// maxWeight keeps every weight within what the integers hold.
const maxWeight = float32(network.MaxOutput) / network.OutputOne

func randomModel(random *rand.Rand) *model {
	m := new(model)
	for i := range m.numbers() {
		m.numbers()[i] = float32(random.NormFloat64() * 0.04)
	}
	for unit := range network.Units {
		m.hidden[network.Bias][unit] = 0.2
		for stage := range m.output {
			m.output[stage][0][unit] = m.output[0][0][unit]
			m.output[stage][1][unit] = -m.output[0][0][unit]
		}
	}
	clear(m.tempo[:])
	return m
}

// pair calls visit with each run of weights, its integers, and their 1.
func (m *model) pair(w *network.Weights, visit func(floats []float32, integers []int16, one float32)) {
	for i := range m.hidden {
		visit(m.hidden[i][:], w.Hidden[i][:], network.HiddenOne)
	}
	for stage := range m.output {
		for side := range 2 {
			visit(m.output[stage][side][:], w.Output[stage][side][:], network.OutputOne)
		}
	}
	visit(m.tempo[:], w.Tempo[:], network.ScoreOne)
}

func modelOf(w *network.Weights) *model {
	m := new(model)
	m.pair(w, func(floats []float32, integers []int16, one float32) {
		for i, n := range integers {
			floats[i] = float32(n) / one
		}
	})
	return m
}

func (m *model) weights() *network.Weights {
	w := new(network.Weights)
	m.pair(w, func(floats []float32, integers []int16, one float32) {
		for i := range integers {
			integers[i] = int16(math.Round(float64(floats[i] * one)))
		}
	})
	return w
}

// A pass is one sample on its way through the model. Its pairs are for the side
// to move, then for the other.
type pass struct {
	units  [2]row
	views  [2]core.Color
	inputs network.Inputs
	stage  int
}

// forward returns the share of the point that m expects for the side to move,
// and the one that it should.
func (p *pass) forward(m *model, s *Sample) (expected, target float64) {
	p.views, p.stage = [2]core.Color{core.White, core.Black}, s.Board.Stage()
	material, target := p.inputs.Set(&s.Board), float64(s.target)/math.MaxUint16
	if s.Ply%2 == 1 {
		p.views[0], p.views[1] = p.views[1], p.views[0]
		material, target = -material, 1-target
	}
	sum := m.tempo[p.stage] + float32(material)/network.ScoreOne
	for side, view := range p.views {
		sum += activate(&p.units[side], &m.hidden, p.inputs.Slice(), view, &m.output[p.stage][side])
	}
	sum += float32(s.Board.Adjustment(int(sum*network.ScoreOne), p.views[0])) / network.ScoreOne
	return logistic(float64(sum)), target
}

// backward adds the gradient of the last forward to g, given the slope of the
// loss at the output.
func (p *pass) backward(m, g *model, slope float32) {
	g.tempo[p.stage] += slope
	for side, view := range p.views {
		propagate(&p.units[side], &g.hidden, p.inputs.Slice(), view, &m.output[p.stage][side], &g.output[p.stage][side], slope)
	}
}

func (m *model) meanError(samples []Sample) float64 {
	var p pass
	sum := 0.0
	for i := range samples {
		expected, target := p.forward(m, &samples[i])
		sum += (expected - target) * (expected - target)
	}
	return sum / float64(max(1, len(samples)))
}
