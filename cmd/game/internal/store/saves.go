package store

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Mode is the code of an entry of the menu.
type Mode string

// Save is an unfinished game: replaying its events gives its exact state, with
// no help from a random source or an AI.
type Save struct {
	// ID, Revision and Game are the store's; all are zero until the first Put.
	ID       uint64 `json:"id"`
	Revision int    `json:"revision"`
	// Game is the same in every copy of a save, so that only one of them is scored.
	Game string `json:"game,omitempty"`

	Mode Mode `json:"mode"`
	// Day is set in a game that a player has one go at: see [Result].
	Day      string            `json:"day,omitempty"`
	Started  time.Time         `json:"started"`
	Updated  time.Time         `json:"updated"`
	Settings map[string]string `json:"settings"`
	Secrets  []string          `json:"secrets,omitempty"`
	Events   []Event           `json:"events"`
}

// Kind says what an event is. Each mode has its own kinds, which are part of the
// stored format.
type Kind string

// Event is one thing that happened in a game.
type Event struct {
	Kind  Kind   `json:"kind"`
	Value string `json:"value,omitempty"`
	// Secret is kept out of the log until the game is over.
	Secret string `json:"secret,omitempty"`
}

// game returns what the copies of a save share, or "" if it was never stored.
func (save Save) game() string {
	if save.Game == "" && save.ID != 0 { // format 1
		return fmt.Sprintf("%d-%d", save.ID, save.Started.UnixNano())
	}
	return save.Game
}

// place is one revision of one save.
type place struct {
	game     string
	id       uint64
	revision int
}

func (save Save) place() place { return place{save.game(), save.ID, save.Revision} }

// places maps the place that a game knows to the one where its save now lies.
type places map[place]place

// find returns where a save should lie, and whether the file still holds it there.
func (p places) find(tx *bolt.Tx, save Save) (at place, current bool, err error) {
	at = cmp.Or(p[save.place()], save.place())
	stored, found, err := saves.get(tx, numberKey(at.id))
	return at, found && stored.place() == at, err
}

// Put stores a save. If another program has written or ended it in the meantime,
// this one carries on in a copy, so that neither loses a move.
func (s *Store) Put(save *Save) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	save.Game = cmp.Or(save.game(), strconv.FormatUint(rand.Uint64(), 36))
	known := *save // the write may be delayed, while the game goes on
	known.Settings, known.Secrets, known.Events = maps.Clone(save.Settings), slices.Clone(save.Secrets), slices.Clone(save.Events)
	written, err := s.write(func(tx *bolt.Tx, moved places) error {
		at, current, err := moved.find(tx, known)
		if err == nil && !current {
			at.id, err = saves.nextNumber(tx)
		}
		if err != nil {
			return err
		}
		stored := known
		stored.ID, stored.Revision = at.id, at.revision+1
		moved[known.place()] = stored.place()
		return saves.put(tx, numberKey(stored.ID), stored)
	})
	if written {
		at := s.backlog.places[known.place()]
		save.ID, save.Revision = at.id, at.revision
		delete(s.backlog.places, known.place())
	}
	return err
}

// Saves returns the unfinished games, the last one played first.
func (s *Store) Saves() ([]Save, error) {
	games, err := list(s, saves.all)
	slices.SortFunc(games, func(a, b Save) int {
		return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(b.ID, a.ID))
	})
	return games, err
}
