package tuning

import (
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/network"
)

// Training spends its time in these two loops, which have twins in assembly.

// activatePortable sets the clipped units of one view, and returns their squares weighed by output.
func activatePortable(units *row, hidden *[network.Rows]row, inputs []network.Input, view core.Color, output *row) (sum float32) {
	*units = hidden[network.Bias]
	for _, input := range inputs {
		for i, weight := range &hidden[input.Row(view)] {
			units[i] += weight
		}
	}
	for i := range units {
		units[i] = min(max(units[i], 0), 1)
		sum += units[i] * units[i] * output[i]
	}
	return sum
}

// propagatePortable adds slope times the gradient of activate to hidden and outputGradient.
func propagatePortable(units *row, hidden *[network.Rows]row, inputs []network.Input, view core.Color, output, outputGradient *row, slope float32) {
	var slopes row
	for i, unit := range units {
		outputGradient[i] += slope * unit * unit
		if unit < 1 {
			slopes[i] = 2 * slope * unit * output[i]
		}
		hidden[network.Bias][i] += slopes[i]
	}
	for _, input := range inputs {
		for i := range slopes {
			hidden[input.Row(view)][i] += slopes[i]
		}
	}
}
