package rules

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/coach"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

type clues struct{ coach.Coach }

// NewNotes implements [contest.Rules].
func (g Game) NewNotes() contest.Notes[mastermind.Code, mastermind.Feedback] { return clues{g.Coach} }

func (clues) Commands() []play.Command            { return nil }
func (clues) Apply(store.Event) error             { return play.ErrUnknownEvent }
func (clues) Grid() []text.Message                { return nil }
func (clues) Remark(mastermind.Code) text.Message { return text.Message{} }

// NotesWords returns the commands of the notes, which tell a player nothing new.
func NotesWords() []play.WordID { return nil }
