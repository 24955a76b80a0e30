package store

import (
	"time"

	bolt "go.etcd.io/bbolt"
)

// Outcome is how a game ended for the player.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Draw Outcome = "draw"
)

// Result is a finished game.
type Result struct {
	Player   string    `json:"player"`
	Mode     Mode      `json:"mode"`
	Outcome  Outcome   `json:"result"`
	Attempts int       `json:"attempts"`
	Score    int       `json:"score"`
	Assisted bool      `json:"assisted"`
	Finished time.Time `json:"finished"`
	// Day and Grid are a daily challenge's date and the rows that can be shared.
	Day  string   `json:"day,omitempty"`
	Grid []string `json:"grid,omitempty"`
}

// Total sums up one player's results in one mode. It is kept up to date with
// each result, so that showing the scores does not read them all.
type Total struct {
	Player     string `json:"player"`
	Mode       Mode   `json:"mode"`
	Games      int    `json:"games"`
	Wins       int    `json:"wins"`
	Streak     int    `json:"streak"`
	BestStreak int    `json:"bestStreak"`
	BestScore  int    `json:"bestScore"`
	// WinsByAttempts counts the games won in each number of attempts.
	WinsByAttempts map[int]int `json:"winsByAttempts"`
}

func (t *Total) add(result Result) {
	t.Player, t.Mode = result.Player, result.Mode
	t.Games++
	t.BestScore = max(t.BestScore, result.Score)
	if result.Outcome != Won {
		t.Streak = 0
		return
	}
	t.Wins++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	if t.WinsByAttempts == nil {
		t.WinsByAttempts = map[int]int{}
	}
	t.WinsByAttempts[result.Attempts]++
}

// score enters a result, unless it is a player's second for one daily challenge.
func score(tx *bolt.Tx, result Result) error {
	if result.Day != "" {
		key := pairKey(result.Player, result.Day)
		if _, scored, err := days.get(tx, key); scored || err != nil {
			return err
		}
		if err := days.put(tx, key, result); err != nil {
			return err
		}
	}
	results.bucket(tx).FillPercent = 1 // results are only ever appended
	id, err := results.bucket(tx).NextSequence()
	if err != nil {
		return err
	}
	if err := results.put(tx, numberKey(id), result); err != nil {
		return err
	}
	key := pairKey(result.Player, string(result.Mode))
	total, _, err := totals.get(tx, key)
	if err != nil {
		return err
	}
	total.add(result)
	return totals.put(tx, key, total)
}

// Results returns every finished game, oldest first.
func (s *Store) Results() ([]Result, error) { return list(s, results) }

// Totals returns the totals, by player and then by mode.
func (s *Store) Totals() ([]Total, error) { return list(s, totals) }

// Daily returns a player's result in the challenge of a day, if there is one.
func (s *Store) Daily(player, day string) (result Result, found bool, err error) {
	err = s.view(func(tx *bolt.Tx) (err error) {
		result, found, err = days.get(tx, pairKey(player, day))
		return err
	})
	return result, found, err
}
