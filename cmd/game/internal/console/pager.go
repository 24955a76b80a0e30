package console

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/text"
)

// page is the output since the player last typed, or since the screen was cleared.
type page struct {
	rows     int
	unpaged  bool  // it is a game's screen
	listing  bool  // it is a list that may be endless
	skipping bool  // the player does not want the rest
	err      error // what ended the input at a hold; every later read returns it
}

// List says the lines of a list of any length, and asks for no more of them once
// the player has seen enough. It reports whether the list went to its end.
func (c *Console) List(lines iter.Seq[text.Message]) (whole bool) {
	c.page.unpaged, c.page.listing = false, true
	defer func() { c.page.listing = false }()
	for line := range lines {
		if c.Say(line); c.page.skipping || c.page.err != nil || c.ctx.Err() != nil {
			return false
		}
	}
	return true
}

// pages reports whether a full screen is held. A screen reader speaks text as it
// comes, and a dumb terminal is an editor's buffer: only a list stops those.
func (c *Console) pages() bool {
	return c.interactive() && !c.page.unpaged && (c.editor != nil || c.page.listing)
}

// print writes lines, and holds before one that would push an unseen row off.
func (c *Console) print(lines string) {
	c.EndProgress()
	width, height := c.size()
	for line := range strings.SplitSeq(lines, "\n") {
		rows := 1
		if c.interactive() {
			rows = max(1, (columns(line)+width-1)/width)
		}
		if c.pages() && !c.page.skipping && c.page.rows > 0 && c.page.rows+rows >= height {
			c.hold()
		}
		if c.page.skipping {
			return
		}
		fmt.Fprintln(c.out, line)
		c.page.rows += rows
	}
}

// hold waits on the last row of a full screen.
func (c *Console) hold() {
	listing, ask := c.page.listing, c.askMoreByKey
	if c.editor == nil {
		ask = c.askMoreByLine
	}
	more, err := ask()
	c.page = page{listing: listing, skipping: !more || err != nil, err: err}
}

// askMoreByKey leaves a letter or a digit to the next prompt: whoever starts to
// type an answer has seen enough.
func (c *Console) askMoreByKey() (bool, error) {
	key, err := c.readKey(c.render(c.Cut(c.Paint(Reverse, moreByKey), c.Width()-1)))
	fmt.Fprint(c.out, "\r\x1b[K")
	pasted := len(c.keyboard.keys.pending) > 0 && unicode.IsLetter(rune(c.keyboard.keys.pending[0])) // "quitter"
	switch {
	case err != nil, strings.EqualFold(key, "q") && !pasted, key == string(escape):
		return false, err
	case key > " " && key != "\x7f":
		c.keyboard.keys.putBack(key)
		return false, nil
	}
	return true, nil
}

func (c *Console) askMoreByLine() (bool, error) {
	c.page.listing = false // the question itself is not paged
	line, err := c.Ask(moreByLine)
	if _, overlong := errors.AsType[text.Message](err); overlong {
		return false, nil
	}
	return line == "", err
}
