package board

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	pieceOn = text.Message{FR: "{0} en {1}", EN: "{0} on {1}"}
)
