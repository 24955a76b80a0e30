package console

import "example.com/game/cmd/game/internal/text"

// What the console says by itself.
var (
	lineTooLong = text.Message{FR: "la ligne dépasse {0} octets.", EN: "the line is over {0} bytes."}
)
