package tuning

import (
	"math"

	"example.com/game/pkg/chess/robot/internal/network"
)

// Inputs come on together, and so do units. Plain gradient descent then jitters
// along what is common while it barely learns what is rare. So the gradient of the
// hidden weights is whitened on both sides, as in K-FAC, and each of its numbers is
// then divided by its usual size, as in RMSProp.

const (
	// Damping bounds the step along what the samples hardly vary.
	inputDamping, unitDamping = 0.03, 0.1
	// covarianceSamples are enough to see what varies together.
	covarianceSamples = 100_000
)

// A descent improves a model, one batch of samples at a time.
type descent struct {
	model         *model
	gradient      *model
	square        *model // the running mean of the whitened gradient's square
	steps         int
	inputs, units cholesky
}

// newDescent measures what varies together in the first samples, which must be in random order.
func newDescent(m *model, samples []Sample) *descent {
	inputs, units := newCovariance(network.Rows), newCovariance(network.Units)
	var p pass
	var vector []term
	for i := range min(len(samples), covarianceSamples) {
		expected, _ := p.forward(m, &samples[i])
		weight := float32(sensitivity(expected))
		for side, view := range p.views {
			vector = append(vector[:0], term{network.Bias, weight})
			for _, input := range p.inputs.Slice() {
				vector = append(vector, term{input.Row(view), weight})
			}
			inputs.add(vector)

			vector = vector[:0]
			for u, unit := range p.units[side] {
				if 0 < unit && unit < 1 { // a clipped one has no slope
					vector = append(vector, term{u, weight * unit * m.output[p.stage][side][u]})
				}
			}
			units.add(vector)
		}
	}
	return &descent{
		model: m, gradient: new(model), square: new(model),
		inputs: inputs.factor(inputDamping), units: units.factor(unitDamping),
	}
}

// sensitivity is the slope of the logistic curve, with a lower bound so that
// lopsided positions still teach.
func sensitivity(expected float64) float64 { return expected*(1-expected) + 0.03 }

// learn takes one step on a batch, and returns its squared error before.
func (d *descent) learn(batch []Sample, rate, decay float32) (loss float64) {
	*d.gradient = model{}
	var p pass
	for i := range batch {
		expected, target := p.forward(d.model, &batch[i])
		miss := expected - target
		loss += miss * miss
		p.backward(d.model, d.gradient, float32(miss*sensitivity(expected)))
	}
	d.transform(cholesky.solve)
	d.normalise()
	d.transform(cholesky.solveTransposed)
	weights := d.model.numbers()
	for i, step := range d.gradient.numbers() {
		weights[i] = min(max(weights[i]-rate*(step+decay*weights[i]), -maxWeight), maxWeight)
	}
	return loss
}

// transform applies solve to the gradient of the hidden weights: across the
// inputs, then across the units.
func (d *descent) transform(solve func(cholesky, []float32)) {
	byInput := d.gradient.numbers()[:network.Rows*network.Units]
	solve(d.inputs, byInput)
	byUnit := transposed(byInput, network.Rows)
	solve(d.units, byUnit)
	copy(byInput, transposed(byUnit, network.Units))
}

// transposed swaps the rows and the columns of a matrix that has so many rows.
func transposed(x []float32, rows int) []float32 {
	result, columns := make([]float32, len(x)), len(x)/rows
	for i, value := range x {
		result[i%columns*rows+i/columns] = value
	}
	return result
}

// normalise divides each number of the gradient by its recent size.
func (d *descent) normalise() {
	const window, epsilon = 50, 1e-9 // the steps in the mean; keeps it above zero
	d.steps++
	gradient, square := d.gradient.numbers(), d.square.numbers()
	for i, g := range gradient {
		square[i] += (g*g + epsilon - square[i]) / float32(min(d.steps, window))
		gradient[i] = g / float32(math.Sqrt(float64(square[i])))
	}
}
