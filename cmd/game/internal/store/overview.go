package store

import (
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Overview is what a menu can learn of the store at almost no cost.
type Overview struct {
	// Waiting is the number of unfinished games.
	Waiting int
	// Unplayed is those of the days asked about that have no result yet.
	Unplayed []string
	// Played says that the player has finished a game.
	Played bool
}

// Overview never waits, writes, repairs or warns, and reads no result: if the file
// is locked, or found damaged, it returns the zero Overview.
func (s *Store) Overview(player string, daysAsked ...string) Overview {
	overview := Overview{Unplayed: slices.Clone(daysAsked)}
	if s.path == "" || isEmpty(s.path) {
		return overview
	}
	err := open(s.path, reading, noWait, func(db database) error {
		return db.view(func(tx *bolt.Tx) error {
			if stampOf(s.path).modified > stampOf(s.backupPath()).modified {
				if _, err := db.compareWithBackup(tx, s.backupPath()); err != nil {
					return err
				}
			}
			overview.Played = len(totals.spellings(tx, player)) > 0
			overview.Unplayed = slices.DeleteFunc(overview.Unplayed, func(day string) bool {
				_, played, _ := resultOn(tx, player, day) // a damaged one is for the next full read to report
				return played
			})
			return saves.bucket(tx).ForEach(func(_, _ []byte) error {
				overview.Waiting++
				return nil
			})
		})
	})
	if err != nil {
		return Overview{}
	}
	return overview
}
