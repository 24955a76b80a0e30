package screens

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// Entry is a row of the home menu: a mode to play, or a screen to open.
type Entry struct {
	Code  store.Mode
	group group
	label text.Message
	names []string // the full words that choose it too, folded
	mode  mode
	open  func(*Session) error
}

// group is a line of the menu below the numbered entries.
type group int

const (
	numbered group = iota
	plusMinusGroup
	mastermindGroup
	chessGroup
	otherGroup
)

func (g group) title() text.Message {
	return [...]text.Message{text.MastermindName, text.PlusMinusName, text.MastermindName, text.ChessName, text.AlsoName}[g]
}

// Entries returns the menu. It drives the home screen, the command line and the
// shell's completion.
func Entries() []Entry {
	return []Entry{
		{Code: "2", label: text.RulesEntry, names: []string{"regles", "regles du jeu", "rules"}, open: (*Session).showRules},
		{Code: "3", label: text.QuitEntry, names: quitNames, open: func(*Session) error { return errQuit }},
	}
}

// FindEntry returns the entry that a code or a full word chooses.
func FindEntry(choice string) (Entry, bool) {
	choice = strings.Join(strings.Fields(text.Fold(choice)), " ")
	for _, entry := range Entries() {
		if strings.EqualFold(choice, string(entry.Code)) || slices.Contains(entry.names, choice) {
			return entry, true
		}
	}
	return Entry{}, false
}

// EntryNames returns the full words that choose an entry.
func EntryNames() []string {
	var names []string
	for _, entry := range Entries() {
		names = append(names, entry.names...)
	}
	return names
}

// Title names the entry with its game, such as "Recherche +/- Duel".
func (e Entry) Title() text.Message {
	switch {
	case e.group == chessGroup:
		return e.group.title()
	case e.group == otherGroup || e.mode.load == nil:
		return e.label
	}
	return text.Join(" ", e.group.title(), e.label)
}
