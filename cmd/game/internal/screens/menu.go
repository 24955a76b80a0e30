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
		{Code: "1", label: text.NewGameEntry, names: []string{"nouvelle partie", "nouvelle", "mastermind", "new game", "new"}, mode: classicMode()},
		{Code: "2", label: text.RulesEntry, names: []string{"regles", "regles du jeu", "rules", "rules of the game"}, open: (*Session).showRules},
		{Code: "3", label: text.QuitEntry, names: quitNames, open: func(*Session) error { return errQuit }},

		{Code: "CH", group: plusMinusGroup, label: text.ChallengerEntry, names: []string{"challenger"}, mode: plusMinusMode(challenger)},
		{Code: "DE", group: plusMinusGroup, label: text.DefenderEntry, names: []string{"defenseur", "defender"}, mode: plusMinusMode(defender)},
		{Code: "DU", group: plusMinusGroup, label: text.DuelEntry, names: []string{"duel"}, mode: plusMinusMode(duel)},

		{Code: "MA", group: mastermindGroup, label: text.MatchEntry, names: []string{"manches", "rounds"}, mode: matchMode()},
		{Code: "MD", group: mastermindGroup, label: text.DefenderEntry, names: []string{"mastermind defenseur", "mastermind defender"}, mode: mastermindMode(defender)},
		{Code: "MU", group: mastermindGroup, label: text.DuelEntry, names: []string{"mastermind duel"}, mode: mastermindMode(duel)},
		{Code: "AS", group: mastermindGroup, label: text.AssistantEntry, names: []string{"assistant"}, mode: assistantMode()},

		{Code: "EC", group: chessGroup, label: text.ChessEntry, names: []string{"echecs", "echec", "jouer", "chess"}, mode: chessMode()},

		{Code: "RP", group: otherGroup, label: text.ResumeEntry, names: []string{"reprendre", "resume"}, open: (*Session).resume},
		{Code: dailyCode, group: otherGroup, label: text.DailyEntry, names: []string{"defi du jour", "defi", "daily challenge", "daily"}, mode: dailyMode()},
		{Code: "SC", group: otherGroup, label: text.ScoresEntry, names: []string{"scores"}, open: (*Session).showScores},
		{Code: "OP", group: otherGroup, label: text.OptionsEntry, names: []string{"options"}, open: (*Session).editOptions},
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
