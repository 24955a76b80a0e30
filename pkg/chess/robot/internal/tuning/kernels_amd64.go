//go:build !purego

package tuning

import (
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/network"
	"example.com/game/pkg/internal/cpu"
)

var activate, propagate = activatePortable, propagatePortable

func init() {
	if cpu.HasAVX2() {
		activate, propagate = activateAVX2, propagateAVX2
	}
}

const rowBytes = 4 * network.Units //nolint:unused // by the assembly

//go:noescape
func activateAVX2(units *row, hidden *[network.Rows]row, inputs []network.Input, view core.Color, output *row) float32

//go:noescape
func propagateAVX2(units *row, hidden *[network.Rows]row, inputs []network.Input, view core.Color, output, outputGradient *row, slope float32)
