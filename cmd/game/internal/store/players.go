package store

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/text/unicode/norm"
)

// Records hold a player's name as it was typed, and earlier releases took each
// spelling for another player. So every lookup by name tries all its spellings.

// PlayerKey returns the form in which names are compared. Case and Unicode
// composition make no difference; accents do.
func PlayerKey(name string) string {
	return norm.NFC.String(strings.ToLower(strings.ToUpper(norm.NFD.String(name))))
}

// SamePlayer reports whether two names are one player's.
func SamePlayer(a, b string) bool { return a == b || PlayerKey(a) == PlayerKey(b) }

// spellings returns those of a player's name in a table whose keys start with one.
func (t table[T]) spellings(tx *bolt.Tx, player string) (found []string) {
	if t.bucket(tx) == nil {
		return nil
	}
	cursor := t.bucket(tx).Cursor()
	for key, _ := cursor.First(); key != nil; {
		name, _, _ := strings.Cut(string(key), "\x00")
		if SamePlayer(name, player) {
			found = append(found, name)
		}
		next := []byte(name + "\x01")
		if key, _ = cursor.Seek(next); bytes.Compare(key, next) < 0 { // the end, or keys that damage has disordered
			break
		}
	}
	return found
}

// lastSpellings returns, for each name in some results, how that player last typed it.
func lastSpellings(all []Result) map[string]string {
	byName, byKey := map[string]string{}, map[string]string{}
	for _, result := range slices.Backward(all) {
		if _, seen := byName[result.Player]; !seen {
			key := PlayerKey(result.Player)
			if _, seen := byKey[key]; !seen {
				byKey[key] = result.Player
			}
			byName[result.Player] = byKey[key]
		}
	}
	return byName
}

// mergedTotals returns the totals with one spelling for each player.
func mergedTotals(tx *bolt.Tx) ([]Total, error) {
	stored, err := totals.all(tx)
	if err != nil || !hasTwoSpellings(stored) {
		return stored, err
	}
	all, err := results.all(tx)
	if err != nil {
		return nil, err
	}
	spelling := lastSpellings(all)
	// Streaks depend on the order of the games, so two totals cannot be added up.
	recounted := map[string]Total{}
	for _, result := range all {
		result.Player = spelling[result.Player]
		key := string(result.totalKey())
		recounted[key] = recounted[key].with(result)
	}
	merged := map[string]Total{}
	for _, total := range stored {
		total.Player = cmp.Or(spelling[total.Player], total.Player)
		key := string(total.key())
		if other, twice := merged[key]; twice && recounted[key].Games > 0 {
			// A record stands, even if today's rules would not award it.
			bestScore, bestStreak := max(total.BestScore, other.BestScore), max(total.BestStreak, other.BestStreak)
			total = recounted[key]
			total.BestScore, total.BestStreak = max(total.BestScore, bestScore), max(total.BestStreak, bestStreak)
		}
		merged[key] = total
	}
	return slices.SortedFunc(maps.Values(merged), func(a, b Total) int { return bytes.Compare(a.key(), b.key()) }), nil
}

func hasTwoSpellings(all []Total) bool {
	byKey := map[string]string{}
	for _, total := range all {
		key := PlayerKey(total.Player)
		if other, seen := byKey[key]; seen && other != total.Player {
			return true
		}
		byKey[key] = total.Player
	}
	return false
}

// renameTotals moves all of a player's totals under one spelling of the name.
func renameTotals(tx *bolt.Tx, player string) error {
	old := totals.spellings(tx, player)
	if len(old) == 0 || slices.Equal(old, []string{player}) {
		return nil
	}
	merged, err := mergedTotals(tx)
	if err != nil {
		return err
	}
	for _, total := range merged {
		if !SamePlayer(total.Player, player) {
			continue
		}
		for _, total.Player = range old {
			if err := totals.bucket(tx).Delete(total.key()); err != nil {
				return err
			}
		}
		total.Player = player
		if err := totals.put(tx, total.key(), total); err != nil {
			return err
		}
	}
	return nil
}
