package store

import (
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Glance is what a menu can learn of the store at almost no cost.
type Glance struct {
	// Waiting is the number of unfinished games.
	Waiting int
	// Unplayed is those of the days asked about that have no result yet.
	Unplayed []string
}

// Glance never waits, writes, repairs or warns, and reads no result: if the file
// is locked or damaged, it returns the zero Glance.
func (s *Store) Glance(player string, daysAsked ...string) Glance {
	glance := Glance{Unplayed: slices.Clone(daysAsked)}
	if s.path == "" || isEmpty(s.path) {
		return glance
	}
	err := open(s.path, true, noWait, func(db database) error {
		if err := checkPages(db.file, string(meta), string(saves), string(days)); err != nil {
			return err
		}
		return db.view(func(tx *bolt.Tx) error {
			glance.Unplayed = slices.DeleteFunc(glance.Unplayed, func(day string) bool {
				return days.bucket(tx).Get(joinedKey(player, day)) != nil
			})
			return saves.bucket(tx).ForEach(func(_, _ []byte) error {
				glance.Waiting++
				return nil
			})
		})
	})
	if err != nil {
		return Glance{}
	}
	return glance
}
