package home

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

const (
	resumeCode store.Mode = "RP"
	scoresCode store.Mode = "SC"
)

// Quit returns the entry that leaves the program.
func Quit() play.Entry {
	return play.Entry{Code: "3", Names: play.QuitWord.Spellings, Label: quitEntry, Title: quitEntry,
		Open: func(*play.Session, console.Line) error { return play.ErrQuit }}
}

// Resume returns the entry that lists the unfinished games.
func Resume() play.Entry { return screen(resumeCode, resumeEntry, resume, "reprendre", "resume") }

// Scores returns the entry that shows the scores.
func Scores() play.Entry {
	entry := screen(scoresCode, scoresEntry, nil, "scores")
	entry.Open, entry.CheckArgument = showScores, checkScoresArgument
	return entry
}

// Options returns the entry that edits the settings.
func Options() play.Entry { return screen("OP", optionsEntry, editOptions, "options") }

func screen(code store.Mode, label text.Message, open func(*play.Session) error, names ...string) play.Entry {
	return play.Entry{Code: code, Names: names, Group: play.OtherGroup, Label: label, Title: label,
		Open: func(s *play.Session, _ console.Line) error { return open(s) }}
}
