package store

import (
	"bytes"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// Ending is what a game leaves behind. The zero Ending only deletes its save.
type Ending struct {
	// Results has one result for each scored player.
	Results []Result
	// Progress is made with [Progress.Update].
	Progress []Update
	Archived []Archived
}

// Standing is a player's total before and after a result.
type Standing struct {
	// Counted is false if the game or its day had been scored already.
	Counted       bool
	Before, After Total
}

// IsRecord reports whether the result beat the best score of earlier games.
func (s Standing) IsRecord() bool { return s.After.BeatsRecord(s.Before.Total) }

// End removes a save and stores its ending, in a single step. A game that another
// program has already scored leaves nothing more. End returns a standing for each
// result, or none if the write failed or waits for a lock.
func (s *Store) End(save Save, ending Ending) ([]Standing, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	updates, err := s.writable(ending.Progress)
	if err != nil {
		return nil, err
	}
	ending = Ending{slices.Clone(ending.Results), updates, slices.Clone(ending.Archived)}
	var standings []Standing
	written, err := s.write(func(tx *bolt.Tx, moved places) error {
		at, current, err := moved.find(tx, save)
		if current {
			err = saves.bucket(tx).Delete(numberKey(at.id))
		}
		if err == nil {
			standings, err = ending.enter(tx, save.game())
		}
		return err
	})
	if !written {
		return nil, err
	}
	return standings, nil
}

func (e Ending) enter(tx *bolt.Tx, game string) (standings []Standing, err error) {
	standings = make([]Standing, len(e.Results))
	if isScored(tx, game) {
		return standings, nil
	}
	for i, result := range e.Results {
		result.Game = game
		if standings[i], err = enterResult(tx, result); err != nil {
			return nil, err
		}
	}
	for _, archived := range e.Archived {
		if archived.Number, err = archive.nextNumber(tx); err != nil {
			return nil, err
		}
		if err := archive.put(tx, numberKey(archived.Number), archived); err != nil {
			return nil, err
		}
	}
	return standings, putProgress(tx, e.Progress)
}

// isScored reports whether a game has a result. It searches the JSON as text,
// so that it needs no index and decodes no result.
func isScored(tx *bolt.Tx, game string) bool {
	field := []byte(`"game":` + strconv.Quote(game))
	cursor := results.bucket(tx).Cursor()
	for key, value := cursor.Last(); key != nil && game != ""; key, value = cursor.Prev() {
		if bytes.Contains(value, field) {
			return true
		}
	}
	return false
}
