package board

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// View is a position as a player sees it. New code uses a [diagram.Diagram].
type View struct {
	Position chess.Position
	LastMove chess.Move
	Bottom   chess.Color
	// Draft, if any, is drawn instead of Position: a board that is being set up.
	Draft *chess.Board
}

func (v View) diagram() diagram.Diagram {
	d := diagram.Of(v.Position, v.LastMove, v.Bottom)
	if v.Draft != nil {
		d.Board, d.Check = *v.Draft, false
	}
	return d
}

// Show is [Show].
func (v View) Show(c *console.Console) { Show(c, v.diagram()) }

// Rows is [Rows].
func (v View) Rows(c *console.Console) []text.Message { return Rows(c, v.diagram()) }
