package play

import (
	"slices"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/store"
)

// hasNoMove reports whether a save holds only what comes before a first move. A
// game that is scored once a day counts as played: dropping it would resign it.
func (s *Session) hasNoMove(save store.Save) bool {
	entry, _ := s.Menu.Find(string(save.Mode))
	return save.Day == "" && entry.Load != nil && !slices.ContainsFunc(save.Events, func(event store.Event) bool {
		return event.Kind != AdviceEvent && !slices.Contains(entry.SetUpEvents, event.Kind)
	})
}

// dropUnplayed deletes the player's saves that have no move, so that only the
// latest such game waits to be resumed.
func (a *ActiveGame) dropUnplayed() {
	saves, _ := a.Store.Saves() // the save that follows reports a failure
	for _, save := range saves {
		if store.SamePlayer(save.Settings[string(config.PlayerKey)], a.Settings.Player) && a.hasNoMove(save) {
			a.StoreFailed(a.Discard(save))
		}
	}
}
