package phrase

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/opening"
)

// Opening returns an opening's name and code: "Défense slave (D10)".
func Opening(o opening.Opening) text.Message {
	return text.Join(" ", OpeningName(o), text.Literal("("+o.ECO+")"))
}

// OpeningName returns an opening's name alone.
func OpeningName(o opening.Opening) text.Message { return text.Message{FR: o.French, EN: o.English} }
