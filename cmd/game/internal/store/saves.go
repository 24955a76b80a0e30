package store

import (
	"cmp"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/config"
)

// Mode is a game's menu code, such as "CH".
type Mode string

// Save is an unfinished game: replaying its events gives its exact state, with
// no help from a random source or an AI.
type Save struct {
	// ID and Revision are the store's; both are zero until the first Put.
	ID       uint64 `json:"id"`
	Revision int    `json:"revision"`

	Mode     Mode                  `json:"mode"`
	Day      string                `json:"day,omitempty"` // the date of a daily challenge
	Started  time.Time             `json:"started"`
	Updated  time.Time             `json:"updated"`
	Settings map[config.Key]string `json:"settings"`
	Secrets  []string              `json:"secrets,omitempty"`
	Events   []Event               `json:"events"`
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

// Put stores a save. If another game has written or finished it in the meantime,
// this one carries on in a copy, so that neither loses a move.
func (s *Store) Put(save *Save) error {
	stored := *save
	err := s.update(func(tx *bolt.Tx) error {
		stored = *save
		ours, err := isCurrent(tx, stored)
		if err == nil && !ours {
			stored.ID, err = saves.bucket(tx).NextSequence()
		}
		if err != nil {
			return err
		}
		stored.Revision++
		return saves.put(tx, numberKey(stored.ID), stored)
	})
	if err == nil {
		*save = stored
	}
	return err
}

// isCurrent reports whether the file holds this very revision of this very game.
func isCurrent(tx *bolt.Tx, save Save) (bool, error) {
	stored, found, err := saves.get(tx, numberKey(save.ID))
	return found && stored.Revision == save.Revision && stored.Started.Equal(save.Started), err
}

// Finish removes a save and enters its result, if it has one, in a single step.
func (s *Store) Finish(save Save, result *Result) error {
	return s.update(func(tx *bolt.Tx) error {
		ours, err := isCurrent(tx, save)
		if ours {
			err = saves.bucket(tx).Delete(numberKey(save.ID))
		}
		if err != nil || result == nil {
			return err
		}
		return score(tx, *result)
	})
}

// Saves returns the unfinished games, the last one played first.
func (s *Store) Saves() ([]Save, error) {
	games, err := list(s, saves)
	slices.SortFunc(games, func(a, b Save) int {
		return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(b.ID, a.ID))
	})
	return games, err
}

func list[T any](s *Store, t table[T]) (records []T, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		all, err := t.all(tx)
		if err == nil {
			records = all
		}
		return err
	})
	return records, err
}
