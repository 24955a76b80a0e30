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

// Variant parts the scores of one mode, as a difficulty does. It may be empty.
type Variant string

// Result is a finished game, as one player saw it.
type Result struct {
	Player   string    `json:"player"`
	Mode     Mode      `json:"mode"`
	Variant  Variant   `json:"variant,omitempty"`
	Outcome  Outcome   `json:"result"`
	Attempts int       `json:"attempts"`
	Score    int       `json:"score"`
	Assisted bool      `json:"assisted"`
	Finished time.Time `json:"finished"`
	// Day, such as a date, is set in a game that is scored once for each player
	// and day. Grid is the rows that such a game gives to share.
	Day  string   `json:"day,omitempty"`
	Grid []string `json:"grid,omitempty"`
	// Game is the store's: the [Save.Game] that gave the result. It must stay last.
	Game string `json:"game,omitempty"`
}

// Total sums up one player's results in one variant of a mode. It is kept up to
// date with each result, so that showing the scores does not read them all.
type Total struct {
	Player  string  `json:"player"`
	Mode    Mode    `json:"mode"`
	Variant Variant `json:"variant,omitempty"`
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	// An assisted win leaves the streaks and the best score as they are.
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
	BestScore  int `json:"bestScore"`
	// WinsByAttempts counts the games won in each number of attempts.
	WinsByAttempts map[int]int `json:"winsByAttempts"`
}

// MeanAttempts returns the mean number of attempts of a win, or 0 with no win.
func (t Total) MeanAttempts() float64 {
	sum := 0
	for attempts, wins := range t.WinsByAttempts {
		sum += attempts * wins
	}
	return float64(sum) / float64(max(t.Wins, 1))
}

// with returns the total after one more result.
func (t Total) with(result Result) Total {
	t.Player, t.Mode, t.Variant = result.Player, result.Mode, result.Variant
	t.Games++
	if !result.Assisted {
		t.BestScore = max(t.BestScore, result.Score)
	}
	if result.Outcome != Won {
		t.Streak = 0
		return t
	}
	t.Wins++
	if !result.Assisted {
		t.Streak++
		t.BestStreak = max(t.BestStreak, t.Streak)
	}
	wins := map[int]int{result.Attempts: 1}
	for attempts, count := range t.WinsByAttempts {
		wins[attempts] += count
	}
	t.WinsByAttempts = wins
	return t
}

func (r Result) totalKey() []byte {
	if r.Variant == "" {
		return joinedKey(r.Player, string(r.Mode))
	}
	return joinedKey(r.Player, string(r.Mode), string(r.Variant))
}

func (r Result) dayKey() []byte { return joinedKey(r.Player, r.Day) }

// score enters a result, unless it is a player's second for one day.
func score(tx *bolt.Tx, result Result) (Standing, error) {
	if result.Day != "" {
		if _, scored, err := days.get(tx, result.dayKey()); scored || err != nil {
			return Standing{}, err
		}
		if err := days.put(tx, result.dayKey(), result); err != nil {
			return Standing{}, err
		}
	}
	results.bucket(tx).FillPercent = 1 // results are only ever appended
	number, err := results.nextNumber(tx)
	if err == nil {
		err = results.put(tx, numberKey(number), result)
	}
	if err != nil {
		return Standing{}, err
	}
	before, _, err := totals.get(tx, result.totalKey())
	if err != nil {
		return Standing{}, err
	}
	after := before.with(result)
	return Standing{Counted: true, Before: before, After: after}, totals.put(tx, result.totalKey(), after)
}

// Results returns every finished game, oldest first.
func (s *Store) Results() ([]Result, error) { return results.list(s) }

// Totals returns the totals, by player, then mode, then variant.
func (s *Store) Totals() ([]Total, error) { return totals.list(s) }

// ResultOn returns a player's result on a day, if there is one.
func (s *Store) ResultOn(player, day string) (result Result, found bool, err error) {
	err = s.view(func(tx *bolt.Tx) (err error) {
		result, found, err = days.get(tx, joinedKey(player, day))
		return err
	})
	return result, found, err
}
