package contest

import (
	"fmt"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// EmptyPlace marks the places of the row that awaits a guess.
const EmptyPlace = "_"

// Drawn reports whether the console draws a board at each turn, where others
// print one line after another.
func Drawn(c *console.Console) bool { return console.Pick(c, true, false, false) }

// Layout draws the rows of a board, with their symbols in the same columns.
type Layout[C, A Row] struct {
	Code func(C) text.Message
	Turn func(secret C, turn guessing.Turn[C, A]) text.Message
	// Blank fills each column with one symbol.
	Blank func(symbol string) text.Message
}

// NumberWidth is the room that [Numbered] takes before a row.
const NumberWidth = 4

// Numbered puts an attempt's number, aligned, before its row.
func Numbered(attempt int, row text.Message) text.Message {
	return row.Between(fmt.Sprintf("%2d. ", attempt), "")
}

// board is one round as a terminal draws it: a title, the secret, then the turns.
type board[C, A Row] struct {
	rules    Rules[C, A]
	title    text.Message
	round    *guessing.Round[C, A]
	revealed bool // the secret may be seen
	active   bool // an empty row awaits the player's guess
	pending  *C   // a guess that awaits its answer
}

// rows draws the board in a width and a height, which its oldest turns give way to.
func (b board[C, A]) rows(c *console.Console, width, height int) []text.Message {
	layout := b.rules.Layout(width - NumberWidth)
	secret, held := b.round.Secret()
	top := layout.Blank("?")
	if b.revealed && held {
		top = layout.Code(secret)
	}
	var turns []text.Message
	for i, turn := range b.round.History() {
		turns = append(turns, Numbered(i+1, layout.Turn(secret, turn)))
	}
	if b.pending != nil {
		turns = append(turns, Numbered(len(turns)+1, layout.Code(*b.pending)))
	} else if b.active {
		turns = append(turns, Numbered(len(turns)+1, layout.Blank(EmptyPlace)))
	}
	indent := strings.Repeat(" ", NumberWidth)
	head := []text.Message{c.Paint(console.Bold, c.Cut(b.title, width+1)), top.Between(indent, "")}
	if len(head)+len(turns) < height { // a line keeps the secret from looking like a guess
		head = append(head, c.Paint(console.Faint, text.Literal(strings.Repeat("─", c.Columns(top)))).Between(indent, ""))
	}
	return append(head, turns[max(0, len(turns)-max(height-len(head), 1)):]...)
}

// The rows to leave below the boards, for the lines that go with a turn or an end.
const (
	turnRows = 5
	endRows  = 8
)

// drawScreen replaces a terminal's screen by the title, some notes and one or two
// boards, side by side. To leave the free rows, it drops the notes, then the
// title, then the oldest turns.
func drawScreen[C, A Row](t *play.ActiveGame, notes []text.Message, free int, boards ...board[C, A]) {
	const bannerRows, bannerWidth, narrow = 3, 29, 60
	c := t.Console
	if c.Width() < narrow {
		free += free / 2 // those lines wrap
	}
	room := c.Height() - free
	rows := drawBoards(c, room, boards)
	if len(rows) > room { // too narrow for two: one is under the other
		rows = drawBoards(c, room/2, boards)
	}
	c.Redraw()
	if room -= len(rows) + bannerRows; room >= 0 {
		t.Banner(t.Entry.Title, max(0, (bannerWidth-c.Columns(t.Entry.Title))/2))
	}
	if len(boards) == 0 || len(notes) > 0 && len(c.Wrap(text.Join("\n", notes...), c.Width())) < room {
		c.Say(notes...)
		c.Blank()
	}
	if len(boards) > 0 {
		c.Verbatim(rows...)
		c.Blank()
	}
}

func drawBoards[C, A Row](c *console.Console, height int, boards []board[C, A]) []text.Message {
	const gap, widest = 2, 39
	switch len(boards) {
	case 0:
		return nil
	case 1:
		return boards[0].rows(c, c.Width(), height)
	}
	width := min((c.Width()-gap)/2, widest)
	left := boards[0].rows(c, width, height)
	left[0] = c.Pad(left[0], width) // the right side stays put as the left one fills
	return c.Beside(left, boards[1].rows(c, width, height), gap-1)
}
