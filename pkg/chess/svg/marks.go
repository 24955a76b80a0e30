package svg

import (
	"fmt"
	"math"
	"strings"

	"example.com/game/pkg/chess/tree"
)

func ink(color tree.Color) string {
	switch color {
	case tree.Red:
		return "#c62828"
	case tree.Yellow:
		return "#e08e00"
	case tree.Blue:
		return "#1558b0"
	}
	return "#1b7a2e"
}

// The marks of a square have an outline of their own, so that they survive a
// photocopy: corners for the last move, a ring for a marked square, rays for a check.
const markDefinitions = `<g id="moved"><path d="M0 0h1v1H0z" fill="#f5d327" opacity=".45"/>` +
	`<path d="M.04 .22V.04H.22M.78 .04H.96V.22M.96 .78V.96H.78M.22 .96H.04V.78" fill="none" stroke="#5c4a00" stroke-width=".04"/></g>` +
	`<path id="check" fill="#e53935" d="M.5 0 .6 .13 .75 .07 .77 .23 .93 .25 .87 .4 1 .5 .87 .6 .93 .75 .77 .77 .75 .93 .6 .87 .5 1` +
	` .4 .87 .25 .93 .23 .77 .07 .75 .13 .6 0 .5 .13 .4 .07 .25 .23 .23 .25 .07 .4 .13z"/>` +
	`<circle id="ring" cx=".5" cy=".5" r=".455" fill="none" stroke-width=".07"/>` +
	`<path id="star" fill="#f5c518" stroke="#000" stroke-width=".03" stroke-linejoin="round"` +
	` d="M.5 .17 .58 .41 .83 .41 .63 .56 .71 .8 .5 .65 .29 .8 .37 .56 .17 .41 .42 .41z"/>`

// writeArrow starts the shaft off the centre, so that the piece stays in sight.
func (p Picture) writeArrow(out *strings.Builder, arrow tree.Arrow) {
	const head = 0.42
	x, y := place(arrow.From, p.Bottom)
	toX, toY := place(arrow.To, p.Bottom)
	dx, dy := float64(toX-x), float64(toY-y)
	neck := math.Hypot(dx, dy) - head - 0.08
	fmt.Fprintf(out, `<path transform="translate(%d.5 %d.5) rotate(%.1f)" d="M.26-.07H%.2fV-.22l%g .22-%[5]g .22V.07H.26z"`,
		x, y, math.Atan2(dy, dx)*180/math.Pi, neck, head)
	fmt.Fprintf(out, ` fill="%s" stroke="#fff" stroke-width=".025" opacity=".88"/>`, ink(arrow.Color))
}
