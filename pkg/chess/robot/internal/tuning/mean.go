package tuning

import "example.com/game/pkg/chess/robot/internal/network"

// Mean averages networks that were trained from the same weights. Each has learnt
// some noise of its own, which the mean cancels.
func Mean(networks []*network.Weights) *network.Weights {
	mean := new(model)
	for _, w := range networks {
		for i, weight := range modelOf(w).numbers() {
			mean.numbers()[i] += weight / float32(len(networks))
		}
	}
	return mean.weights()
}
