package escapeui

import (
	"encoding/json"
	"io"
	"time"

	"example.com/game/pkg/escape"
)

// eventLine is an event as other programs read it.
type eventLine struct {
	Event escape.EventKind `json:"event"`
	Lock  string           `json:"lock"`
	Time  string           `json:"time"`
	// Result is set when the game is finished.
	Result escape.Outcome `json:"result,omitempty"`
}

// writeEvent writes one line in one call, so that a reader never sees half of it.
func writeEvent(out io.Writer, event escape.Event, lock string, outcome escape.Outcome) error {
	line := eventLine{Event: event.Kind, Lock: lock, Time: event.Time.Format(time.RFC3339)}
	if event.Kind == escape.Finished {
		line.Result = outcome
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(line)
}
