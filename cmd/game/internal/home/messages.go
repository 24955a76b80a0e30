package home

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	resumeEntry  = text.Message{FR: "Reprendre", EN: "Resume"}
	scoresEntry  = text.Message{FR: "Scores", EN: "Scores"}
	optionsEntry = text.Message{FR: "Options", EN: "Options"}
)
