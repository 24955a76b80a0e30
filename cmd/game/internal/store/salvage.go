package store

import (
	"bytes"
	"maps"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// salvaged is the last sound copy of each record of a damaged file. A free page
// often holds an earlier copy of a record that the damage has destroyed.
type salvaged struct {
	saves    map[uint64]Save
	results  []Result
	progress map[string]progressRecord
	archive  map[uint64]Archived
}

func salvage(content []byte) (salvaged, error) {
	found := salvaged{map[uint64]Save{}, salvageResults(content), map[string]progressRecord{}, map[uint64]Archived{}}
	for c := range carveSaves(content) {
		if c.record.Revision >= found.saves[c.record.ID].Revision {
			found.saves[c.record.ID] = c.record
		}
	}
	for c := range carve(content, "name", progressRecord.key) {
		if c.record.Revision >= found.progress[string(c.key)].Revision {
			found.progress[string(c.key)] = c.record
		}
	}
	for c := range carve(content, "number", func(game Archived) []byte { return numberKey(game.Number) }) {
		found.archive[c.record.Number] = c.record
	}
	switch stored := salvageVersion(content); {
	case stored > version:
		return salvaged{}, storeNewer.With(stored, version)
	case stored < 2:
		dropEndedSaves(content, found.saves)
	}
	return found, nil
}

// salvageVersion returns the highest format that the content claims, or 0.
func salvageVersion(content []byte) int {
	const highest = 20
	for stored := highest; stored > blank; stored-- {
		if bytes.Contains(content, slices.Concat(versionKey, seal(versionKey, []byte(strconv.Itoa(stored))))) {
			return stored
		}
	}
	return blank
}

// salvageResults returns each result once, oldest first.
func salvageResults(content []byte) (found []Result) {
	numbered, played := map[uint64]Result{}, map[string]bool{}
	for c := range carve[Result](content, "player", nil) {
		// A total whose key is as long as a number has a sound checksum too.
		if c.record.Outcome != "" {
			numbered[c.number()], played[string(c.record.dayKey())] = c.record, true
		}
	}
	for _, number := range slices.Sorted(maps.Keys(numbered)) {
		found = append(found, numbered[number])
	}
	// The result of a day is stored twice, and the second copy has no number.
	for c := range carve(content, "player", Result.dayKey) {
		if !played[string(c.key)] {
			played[string(c.key)] = true
			at := len(found)
			for at > 0 && found[at-1].Finished.After(c.record.Finished) {
				at--
			}
			found = slices.Insert(found, at, c.record)
		}
	}
	return found
}

// restore fills a new file. Scoring the results again rebuilds the totals.
func (found salvaged) restore(tx *bolt.Tx) error {
	if _, err := migrate(tx); err != nil {
		return err
	}
	// A save keeps its number, so that a game in play carries on in it.
	for id, save := range found.saves {
		if err := saves.putNumbered(tx, id, save); err != nil {
			return err
		}
	}
	for _, result := range found.results {
		if _, err := score(tx, result); err != nil {
			return err
		}
	}
	for _, record := range found.progress {
		if err := progress.put(tx, record.key(), record); err != nil {
			return err
		}
	}
	for number, game := range found.archive {
		if err := archive.putNumbered(tx, number, game); err != nil {
			return err
		}
	}
	return nil
}
