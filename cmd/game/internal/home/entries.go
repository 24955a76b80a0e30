package home

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

const (
	allCode    store.Mode = "PL"
	resumeCode store.Mode = "RP"
	scoresCode store.Mode = "SC"
)

// Quit returns the entry that leaves the program.
func Quit() play.Entry {
	return play.Entry{Code: "3", Names: play.QuitWord.Spellings, Label: quitEntry, Title: quitEntry, Summary: quitSummary,
		Open: func(*play.Session, console.Line) error { return play.ErrQuit }}
}

// All returns the entry that lists every other.
func All() play.Entry {
	return screen(allCode, allEntry, allSummary, showAll, "plus de jeux", "plus", "more games", "more")
}

// Resume returns the entry that lists the unfinished games.
func Resume() play.Entry {
	return screen(resumeCode, resumeEntry, resumeSummary, resume, "reprendre", "resume")
}

// Scores returns the entry that shows the scores. Its help gives a mode as an example.
func Scores(example store.Mode) play.Entry {
	entry := screen(scoresCode, scoresEntry, scoresSummary, nil, "scores")
	entry.Open, entry.CheckArgument = showScores, checkScoresArgument
	entry.Arguments = []play.Argument{
		{Example: text.Literal(example), Help: scoresOfMode}, {Example: text.Literal("Camille"), Help: scoresOfPlayer},
	}
	return entry
}

// Options returns the entry that edits the settings.
func Options() play.Entry { return screen("OP", optionsEntry, optionsSummary, editOptions, "options") }

func screen(code store.Mode, label, summary text.Message, open func(*play.Session) error, names ...string) play.Entry {
	return play.Entry{Code: code, Names: names, Group: play.OtherGroup, Label: label, Title: label, Summary: summary,
		Open: func(s *play.Session, _ console.Line) error { return open(s) }}
}
