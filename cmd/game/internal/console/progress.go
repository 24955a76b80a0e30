package console

import (
	"strings"
	"time"

	"example.com/game/cmd/game/internal/text"
)

// progress is the line that says how far some long work is.
type progress struct {
	width int // 0 when none is shown
	shown time.Time
}

// Progress shows a line that the next one replaces, and that any other output or
// read wipes. It redraws at most ten times a second, so it may be called far more
// often. A pipe and a screen reader get nothing.
func (c *Console) Progress(message text.Message) {
	if !c.rewritesLines() || c.progress.width > 0 && time.Since(c.progress.shown) < tickPeriod {
		return
	}
	line := c.render(c.Pad(c.Cut(message, c.Width()-1), c.progress.width))
	c.progress = progress{width: columns(line), shown: time.Now()}
	c.showNow("\r" + line)
}

// EndProgress wipes the progress line, for work that nothing is printed after.
func (c *Console) EndProgress() {
	if c.progress.width > 0 {
		width := min(c.progress.width+len("^C"), c.Width()-1)
		c.showNow("\r" + strings.Repeat(" ", width) + "\r")
		c.progress = progress{}
	}
}
