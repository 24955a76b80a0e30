package contest

import (
	"fmt"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// EmptyPlace marks the places of the row that awaits a guess.
const EmptyPlace = "_"

// NumberWidth is the number of columns that [Numbered] puts before a row.
const NumberWidth = 4

// Numbered puts an attempt's number, aligned, before its row.
func Numbered(attempt int, row text.Message) text.Message {
	return row.Between(fmt.Sprintf("%2d. ", attempt), "")
}

// Board is what a screen shows of one round. It knows no console.
type Board[C, A Row] struct {
	Title    text.Message
	Round    *guessing.Round[C, A]
	Revealed bool // the secret may be seen
	Open     bool // an empty row awaits the player's guess
	Pending  *C   // a guess that awaits its answer
}

// Layout draws the rows of a board on a terminal, with their symbols in the same columns.
type Layout[C, A Row] struct {
	Code func(C) text.Message
	Turn func(secret C, turn guessing.Turn[C, A]) text.Message
	// Blank fills each column with one symbol.
	Blank func(symbol string) text.Message
}

// Draw returns a board's title, its secret and its turns. The oldest turns are
// left out if they exceed the height.
func (l Layout[C, A]) Draw(c *console.Console, b Board[C, A], width, height int) []text.Message {
	secret, held := b.Round.Secret()
	top := l.Blank("?")
	if b.Revealed && held {
		top = l.Code(secret)
	}
	var turns []text.Message
	for i, turn := range b.Round.History() {
		turns = append(turns, Numbered(i+1, l.Turn(secret, turn)))
	}
	if b.Pending != nil {
		turns = append(turns, Numbered(len(turns)+1, l.Code(*b.Pending)))
	} else if b.Open {
		turns = append(turns, Numbered(len(turns)+1, l.Blank(EmptyPlace)))
	}
	indent := strings.Repeat(" ", NumberWidth)
	head := []text.Message{c.Paint(console.Bold, c.Cut(b.Title, width+1)), top.Between(indent, "")}
	if len(head)+len(turns) < height { // a line keeps the secret from looking like a guess
		head = append(head, c.Paint(console.Faint, text.Literal(strings.Repeat("─", c.Columns(top)))).Between(indent, ""))
	}
	return append(head, turns[max(0, len(turns)-max(height-len(head), 1)):]...)
}
