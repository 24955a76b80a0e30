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
	// Played says that the player has finished a game.
	Played bool
}

// Glance never waits, writes, repairs or warns, and reads no result: if the file
// is locked, or found damaged, it returns the zero Glance.
func (s *Store) Glance(player string, daysAsked ...string) Glance {
	glance := Glance{Unplayed: slices.Clone(daysAsked)}
	if s.path == "" || isEmpty(s.path) {
		return glance
	}
	err := open(s.path, reading, noWait, func(db database) error {
		return db.view(func(tx *bolt.Tx) error {
			if stampOf(s.path).modified > stampOf(s.backupPath()).modified {
				if _, err := db.compareWithBackup(tx, s.backupPath()); err != nil {
					return err
				}
			}
			glance.Played = len(totals.spellings(tx, player)) > 0
			glance.Unplayed = slices.DeleteFunc(glance.Unplayed, func(day string) bool {
				_, played, _ := resultOn(tx, player, day) // a damaged one is for the next full read to report
				return played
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
