package play

import (
	"slices"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// Entry is a row of the home menu: a mode to play, or a screen to open. It
// declares all that the shared screens need to know of it.
type Entry struct {
	Code store.Mode
	// Names are the full words that choose it too, folded.
	Names []string
	// Group is its heading in the list of entries; the numbered entries have none.
	// Label names it under that heading, and Title everywhere else. With no Label
	// it is not listed.
	Group, Label, Title text.Message
	// Summary is one plain sentence for a newcomer, of 49 characters at most.
	Summary text.Message
	// Tip, if any, is a line under the list of entries, for what a player would not guess.
	Tip text.Message
	// Arguments explain what may follow the code.
	Arguments []Argument
	// Flags are the flags, each with a value, that the command line passes on as
	// words of the argument.
	Flags []string
	// Recognize, if set, lets a line with no code choose the entry, as its argument.
	Recognize func(console.Line) bool

	// Available, if any, says with a [text.Message] why the entry, and its saves,
	// cannot be chosen with these settings.
	Available func(config.Settings) error
	// CheckArgument lets something follow the code, and refuses with a
	// [text.Message] what cannot. It is not called for an empty argument.
	CheckArgument func(*Session, console.Line) error

	// Open shows a screen. An entry has one of Open, Load and LoadDocument.
	Open func(s *Session, argument console.Line) error
	// SetUp, if any, prepares a new game: it reads the active game's argument, asks the
	// opening questions and fills in the settings, the secrets and the first events.
	SetUp func(*ActiveGame) error
	// Load builds the game, before any event, from the settings and the secrets.
	Load func(*ActiveGame) (Game, error)
	// SetUpEvents are the kinds of event that are not moves. Games that have no
	// other do not pile up in the list of saves.
	SetUpEvents []store.Kind
	// LoadDocument is Load for a mode that has no end.
	LoadDocument func(*ActiveGame) (Document, error)

	// OnceADay is set in a mode that scores each player once a day. It names the
	// day of a given time. The menu reminds the player of it.
	OnceADay func(now time.Time) string
	// Variants orders and names the variants of the mode's results, for the scores.
	Variants []Variant
	// Where attempts go by another name, Attempts counts them ("{0} moves") and
	// ChartTitle replaces the title of the chart of wins.
	Attempts, ChartTitle text.Message
	// HidesAttempts leaves the attempts out of the scores, where few are no better than many.
	HidesAttempts bool
	// DrawProgress, if set, opens the mode's own scores with how a player is doing.
	DrawProgress func(s *Session, player string)
	// NamesPlayers says that the game's progress tells who plays.
	NamesPlayers bool
}

// IsMode reports whether the entry is played and saved, unlike a screen that is only opened.
func (e Entry) IsMode() bool { return e.Load != nil || e.LoadDocument != nil }

// Argument is an example of what may follow an entry's code, such as "facile", and its effect.
type Argument struct{ Example, Help text.Message }

// Variant is a way to play a mode that is scored apart, such as a difficulty.
type Variant struct {
	Code store.Variant
	Name text.Message
}

// Menu is every entry, in the order shown. It drives the home screen, the command
// line and the shell's completion.
type Menu []Entry

// MenuRow is a line of the home screen, under the numbered entries.
type MenuRow struct {
	Title text.Message
	Items []MenuItem
}

// MenuItem shows an entry's code on the home screen.
type MenuItem struct {
	Code  store.Mode
	Label text.Message
}

// Find returns the entry that a code or a full word chooses.
func (m Menu) Find(name string) (Entry, bool) {
	name = strings.Join(strings.Fields(text.Fold(name)), " ")
	for _, entry := range m {
		if strings.EqualFold(name, string(entry.Code)) || slices.Contains(entry.Names, name) {
			return entry, true
		}
	}
	return Entry{}, false
}

// Names returns the full words that choose an entry.
func (m Menu) Names() []string {
	var names []string
	for _, entry := range m {
		names = append(names, entry.Names...)
	}
	return names
}

// Choice is an entry with its argument.
type Choice struct {
	Entry    Entry
	Argument console.Line
}

// Choose splits a line into the longest name of an entry that starts it, and the rest.
func (m Menu) Choose(line console.Line) (choice Choice, found bool) {
	const longestName = 4 // in words
	name, rest := "", line
	for i := 0; i < longestName && rest != ""; i++ {
		var word string
		word, rest = firstWord(rest)
		name += " " + word
		if entry, ok := m.Find(name); ok {
			choice, found = Choice{entry, rest}, true
		}
	}
	if i := slices.IndexFunc(m, func(e Entry) bool { return !found && e.Recognize != nil && e.Recognize(line) }); i >= 0 {
		return Choice{m[i], line}, true
	}
	return choice, found
}

// Check returns nil if a choice can be entered, or a [text.Message] that says why not.
func (s *Session) Check(choice Choice) error {
	if err := s.Offers(choice.Entry); err != nil || choice.Argument == "" {
		return err
	}
	if choice.Entry.CheckArgument == nil {
		return text.ExtraArgument.With(text.Excerpt(choice.Argument.Raw()))
	}
	return choice.Entry.CheckArgument(s, choice.Argument)
}

// Offers returns nil if an entry is on offer, or a [text.Message] that says why not.
func (s *Session) Offers(entry Entry) error {
	if entry.Available == nil {
		return nil
	}
	return entry.Available(s.Config.Settings)
}

// Enter opens a screen, or plays games of a mode for as long as the player asks.
func (s *Session) Enter(choice Choice) error {
	if choice.Entry.Open != nil {
		return choice.Entry.Open(s, choice.Argument)
	}
	a := s.NewActiveGame(choice)
	if err := a.setUp(); err != nil {
		return err
	}
	return a.Play()
}
