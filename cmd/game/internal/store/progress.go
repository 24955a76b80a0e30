package store

import (
	"encoding/json"

	bolt "go.etcd.io/bbolt"
)

// Progress names a value that a mode keeps for each player from game to game:
//
//	const level store.Progress[int] = "riddles.level"
//
// The name and the JSON of T are part of the stored format.
type Progress[T any] string

// Update is a new value of one player's progress.
type Update struct {
	name, player string
	value        json.RawMessage
	err          error
}

// progressRecord is an [Update] as it is stored.
type progressRecord struct {
	Name     string          `json:"name"`
	Player   string          `json:"player"`
	Revision int             `json:"revision"` // the number of updates
	Value    json.RawMessage `json:"value"`
}

func (r progressRecord) key() []byte { return joinedKey(r.Player, r.Name) }

// Get returns a player's value, or the zero T if there is none. After an error,
// updates of that value are dropped until a Get succeeds: they would replace the
// player's real progress by a beginner's.
func (p Progress[T]) Get(s *Store, player string) (value T, err error) {
	key := joinedKey(PlayerKey(player), string(p))
	err = s.view(func(tx *bolt.Tx) error {
		record, err := findProgress(tx, player, string(p))
		if err != nil || record.Value == nil {
			return err
		}
		return json.Unmarshal(record.Value, &value)
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unread[string(key)] = err != nil; err != nil {
		return *new(T), err
	}
	return value, nil
}

// Update returns the change of a player's value, for an [Ending].
func (p Progress[T]) Update(player string, value T) Update {
	body, err := json.Marshal(value)
	return Update{string(p), player, body, err}
}

// Set stores a player's value at once.
func (p Progress[T]) Set(s *Store, player string, value T) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	updates, err := s.writable([]Update{p.Update(player, value)})
	if len(updates) > 0 {
		_, err = s.write(func(tx *bolt.Tx, _ places) error { return putProgress(tx, updates) })
	}
	return err
}

// writable returns the updates of the values that have not failed to be read.
func (s *Store) writable(updates []Update) (kept []Update, err error) {
	for _, update := range updates {
		if update.err != nil {
			return nil, s.explain(update.err)
		}
		if !s.unread[string(joinedKey(PlayerKey(update.player), update.name))] {
			kept = append(kept, update)
		}
	}
	return kept, nil
}

// findProgress returns a player's record, or a new one with no value. Of those that
// an earlier release kept under several spellings, it takes the one most played.
func findProgress(tx *bolt.Tx, player, name string) (progressRecord, error) {
	best := progressRecord{Name: name, Player: player}
	for _, spelling := range progress.spellings(tx, player) {
		record, _, err := progress.get(tx, joinedKey(spelling, name))
		if err != nil {
			return best, err
		}
		if record.Revision > best.Revision {
			best = record
		}
	}
	return best, nil
}

func putProgress(tx *bolt.Tx, updates []Update) error {
	for _, update := range updates {
		record, err := findProgress(tx, update.player, update.name)
		if err != nil {
			return err
		}
		record.Revision++
		record.Value = update.value
		if err := progress.put(tx, record.key(), record); err != nil {
			return err
		}
	}
	return nil
}
