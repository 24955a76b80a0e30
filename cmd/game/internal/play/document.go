package play

import (
	"slices"

	"example.com/game/cmd/game/internal/store"
)

// Document is a mode with no end and no score, whose content the player edits.
// Edits can be taken back, so it is saved whole after each turn that changes it.
type Document interface {
	Screen
	// Events returns the events that rebuild the document as it stands, or none
	// while it holds nothing worth resuming.
	Events() []store.Event
}

// Edit plays a document's turns until one of them returns an error, such as [ErrMenu].
func (a *ActiveGame) Edit(document Document) error {
	defer func(outer help) { a.help = outer }(a.help)
	a.screen, a.Save.Settings = document, a.Settings.Values()
	for {
		err := a.turn()
		// The player may leave in the middle of a turn that has made an edit.
		if events := document.Events(); len(events) > 0 && !slices.Equal(events, a.Save.Events) {
			a.Save.Events = events
			a.save()
		}
		if err != nil {
			return err
		}
	}
}

// SwapSave makes another save the current one, for a mode that turns from one
// document to another, and returns the save that it leaves. The zero Save starts a new one.
func (a *ActiveGame) SwapSave(next store.Save) (previous store.Save) {
	if next.Mode == "" {
		next = store.Save{Mode: a.Entry.Code, Started: a.Now(), Settings: a.Settings.Values()}
	}
	previous, a.Save = a.Save, next
	return previous
}

// DeleteSave takes the game out of the list of saves, with no result.
func (a *ActiveGame) DeleteSave() {
	if a.Save.Game != "" || a.Save.ID != 0 {
		_, err := a.Store.End(a.Save, store.Ending{})
		a.StoreFailed(err)
	}
}
