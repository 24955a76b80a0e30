package contest

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// RowsOf returns the number of rows that some messages take on the screen.
func RowsOf(c *console.Console, messages ...text.Message) int {
	if len(messages) == 0 {
		return 0
	}
	return len(c.Wrap(text.Join("\n", messages...), c.Width()))
}

// The rows to leave below the boards, for the lines that go with a turn or an end.
const (
	turnRows = 5
	endRows  = 8
)

// A Panel draws a part of a terminal's screen in a width and a height.
type Panel func(width, height int) []text.Message

func boardPanel[C, A Row](c *console.Console, rules Rules[C, A], board Board[C, A]) Panel {
	return func(width, height int) []text.Message {
		return rules.Layout(width-NumberWidth).Draw(c, board, width, height)
	}
}

// sideBySide gives each of two panels half the width, or half the height where
// they do not fit in that.
func sideBySide(c *console.Console, first, second Panel) Panel {
	const gap, widest = 2, 39
	return func(width, height int) []text.Message {
		width = min((width-gap)/2, widest)
		draw := func(height int) []text.Message {
			left := first(width, height)
			left[0] = c.Pad(left[0], width) // the right side stays put as the left one fills
			return c.Beside(left, second(width, height), gap-1)
		}
		if rows := draw(height); len(rows) <= height {
			return rows
		}
		return draw(height / 2)
	}
}

// WithGrid puts a grid of notes beside a board where it fits, and else under it.
func WithGrid(c *console.Console, board Panel, grid []text.Message) Panel {
	const gap = 3
	if len(grid) == 0 {
		return board
	}
	return func(width, height int) []text.Message {
		left := width - widest(c, grid) - gap
		// Beside the grid, the board may be as tall at no cost.
		if rows := board(left, max(height, len(grid))); widest(c, rows) <= left {
			return c.Beside(rows, grid, gap)
		}
		return slices.Concat(board(width, height-len(grid)), grid)
	}
}

func widest(c *console.Console, rows []text.Message) (width int) {
	for _, row := range rows {
		width = max(width, c.Columns(row))
	}
	return width
}

// drawScreen replaces a terminal's screen by the title, an introduction and a panel,
// which may be nil. To leave the free rows, it drops the introduction, then the
// title, then the oldest turns.
func drawScreen(active *play.ActiveGame, introduction []text.Message, free int, panel Panel) {
	const bannerRows, bannerWidth, narrow = 3, 29, 60
	c := active.Console
	if c.Width() < narrow {
		free += free / 2 // those lines wrap
	}
	rowsLeft := c.Height() - free
	var rows []text.Message
	if panel != nil {
		rows = panel(c.Width(), rowsLeft)
	}
	c.Redraw()
	if rowsLeft -= len(rows) + bannerRows; rowsLeft >= 0 {
		active.Banner(active.Entry.Title, max(0, (bannerWidth-c.Columns(active.Entry.Title))/2))
	}
	if panel == nil || len(introduction) > 0 && RowsOf(c, introduction...) < rowsLeft {
		c.Say(introduction...)
		c.Blank()
	}
	if panel != nil {
		c.Verbatim(rows...)
		c.Blank()
	}
}
