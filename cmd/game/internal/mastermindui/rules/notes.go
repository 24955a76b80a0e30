package rules

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/notebook"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/pkg/mastermind"
)

// NewNotes implements [contest.Rules].
func (g Game) NewNotes() contest.Notes[mastermind.Code, mastermind.Feedback] {
	return notebook.New(g.active, g.View, g.Hints)
}

// NotesWords returns the commands of the notes, which tell a player nothing new.
func NotesWords() []play.WordID { return notebook.Words() }
