package console

import (
	"fmt"
	"strings"

	"example.com/game/cmd/game/internal/text"
)

// Style is a way to draw text. It never carries a meaning that the text lacks.
type Style struct {
	rich, basic string // the SGR parameters for 256 colours, and for 8
}

// These styles use the terminal's own palette, which suits its background.
var (
	Bold    = Style{"1", "1"}
	Faint   = Style{"2", ""}
	Reverse = Style{"7", "7"}
	Bad     = Style{"1;31", "1;31"}
	Good    = Style{"1;32", "1;32"}
	Accent  = Style{"1;35", "1;35"}
)

// Shade is one of a terminal's 256 colours.
type Shade uint8

// Ink returns a style that sets both colours, so it reads on any background. A
// terminal of 8 colours leaves the text unpainted, unless [Style.Or] gives a twin.
func Ink(foreground, background Shade) Style {
	return Style{rich: fmt.Sprintf("38;5;%d;48;5;%d", foreground, background)}
}

// BasicColor is a colour that every colour terminal has.
type BasicColor uint8

// The basic colours. The Linux console draws Yellow as brown and White as grey.
const (
	Black BasicColor = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	// Bright is added to a foreground colour to lighten it. Backgrounds ignore it.
	Bright
)

// Or returns the style with the colours that stand for it on a terminal of 8.
func (s Style) Or(foreground, background BasicColor) Style {
	s.basic = fmt.Sprintf("3%d;4%d", foreground%Bright, background%Bright)
	if foreground >= Bright {
		s.basic = "1;" + s.basic
	}
	return s
}

// Colored reports whether Paint has any effect.
func (c *Console) Colored() bool { return c.editor != nil && !c.display.noColor }

// Paint returns the message in a style, where colour is on.
func (c *Console) Paint(style Style, message text.Message) text.Message {
	parameters := style.rich
	if c.display.old {
		parameters = style.basic
	}
	if !c.Colored() || parameters == "" {
		return message
	}
	return message.Between("\x1b["+parameters+"m", resetStyle)
}

const resetStyle = "\x1b[0m"

// unpainted returns s without what Paint added.
func unpainted(s string) string {
	if !strings.ContainsRune(s, escape) {
		return s
	}
	inSequence := false
	return strings.Map(func(r rune) rune {
		if r == escape || inSequence {
			inSequence = r != 'm'
			return -1
		}
		return r
	}, s)
}
