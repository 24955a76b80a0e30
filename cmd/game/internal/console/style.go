package console

import (
	"fmt"
	"strings"

	"example.com/game/cmd/game/internal/text"
)

// Style is a way to draw text. It never carries a meaning that the text lacks.
type Style string

// The styles use the terminal's own palette, which suits its background.
const (
	Bold    Style = "1"
	Reverse Style = "7"
	Bad     Style = "1;31"
	Good    Style = "1;32"
	Accent  Style = "1;35"
)

// Shade is one of a terminal's 256 colours.
type Shade uint8

// Ink returns a style that sets both colours, so it reads on any background.
func Ink(foreground, background Shade) Style {
	return Style(fmt.Sprintf("38;5;%d;48;5;%d", foreground, background))
}

// Colored reports whether Paint has any effect.
func (c *Console) Colored() bool { return c.colored }

// Paint returns the message in a style, where colour is on.
func (c *Console) Paint(style Style, message text.Message) text.Message {
	if !c.colored {
		return message
	}
	return message.Between("\x1b["+string(style)+"m", "\x1b[0m")
}

// unpainted returns s without what Paint added.
func unpainted(s string) string {
	inSequence := false
	return strings.Map(func(r rune) rune {
		if r == escape || inSequence {
			inSequence = r != 'm'
			return -1
		}
		return r
	}, s)
}
