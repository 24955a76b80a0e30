package store

import (
	"time"

	bolt "go.etcd.io/bbolt"

	"example.com/game/pkg/score"
)

// Outcome is how a game ended for the player.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Draw Outcome = "draw"
)

// Variant separates the scores of one mode, as a difficulty does. It may be empty.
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
	// Game is the store's: the [Save.Game] that gave the result.
	Game string `json:"game,omitempty"`
}

// Total sums up one player's results in one variant of a mode. It is kept up to
// date with each result, so that showing the scores does not read them all.
type Total struct {
	Player  string  `json:"player"`
	Mode    Mode    `json:"mode"`
	Variant Variant `json:"variant,omitempty"`
	score.Total
}

// with returns the total after one more result.
func (t Total) with(r Result) Total {
	game := score.Game{Won: r.Outcome == Won, Attempts: r.Attempts, Points: r.Score, Assisted: r.Assisted}
	return Total{r.Player, r.Mode, r.Variant, t.With(game)}
}

func (t Total) key() []byte {
	if t.Variant == "" {
		return joinedKey(t.Player, string(t.Mode))
	}
	return joinedKey(t.Player, string(t.Mode), string(t.Variant))
}

func (r Result) totalKey() []byte {
	return Total{Player: r.Player, Mode: r.Mode, Variant: r.Variant}.key()
}
func (r Result) dayKey() []byte { return joinedKey(r.Player, r.Day) }

// enterResult stores a result, unless it is a player's second for one day.
func enterResult(tx *bolt.Tx, result Result) (Standing, error) {
	if result.Day != "" {
		if _, scored, err := resultOn(tx, result.Player, result.Day); scored || err != nil {
			return Standing{}, err
		}
	}
	if err := renameTotals(tx, result.Player); err != nil {
		return Standing{}, err
	}
	return appendResult(tx, result)
}

// appendResult stores a result, with its day and its total.
func appendResult(tx *bolt.Tx, result Result) (Standing, error) {
	results.bucket(tx).FillPercent = 1 // results are only ever appended
	number, err := results.nextNumber(tx)
	if err == nil {
		err = results.put(tx, numberKey(number), result)
	}
	if err == nil && result.Day != "" {
		err = days.put(tx, result.dayKey(), result)
	}
	if err != nil {
		return Standing{}, err
	}
	before, _, err := totals.get(tx, result.totalKey())
	if err != nil {
		return Standing{}, err
	}
	after := before.with(result)
	return Standing{Counted: true, Before: before, After: after}, totals.put(tx, after.key(), after)
}

// Results returns every finished game, oldest first. Each player's name is spelt
// as in their last one.
func (s *Store) Results() ([]Result, error) {
	all, err := list(s, results.all)
	spelling := lastSpellings(all)
	for i := range all {
		all[i].Player = spelling[all[i].Player]
	}
	return all, err
}

// Totals returns the totals, by player, then mode, then variant. Names are spelt
// as in [Store.Results].
func (s *Store) Totals() ([]Total, error) { return list(s, mergedTotals) }

// ResultOn returns a player's result on a day, if there is one.
func (s *Store) ResultOn(player, day string) (result Result, found bool, err error) {
	err = s.view(func(tx *bolt.Tx) (err error) {
		result, found, err = resultOn(tx, player, day)
		return err
	})
	return result, found, err
}

func resultOn(tx *bolt.Tx, player, day string) (Result, bool, error) {
	for _, name := range days.spellings(tx, player) {
		if result, found, err := days.get(tx, joinedKey(name, day)); found || err != nil {
			return result, found, err
		}
	}
	return Result{}, false, nil
}
