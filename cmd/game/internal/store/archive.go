package store

import (
	"slices"
	"time"
)

// Archived is a finished game that is kept whole, in a text that its mode chooses.
type Archived struct {
	// Number is the store's.
	Number   uint64    `json:"number"`
	Player   string    `json:"player"`
	Mode     Mode      `json:"mode"`
	Finished time.Time `json:"finished"`
	Text     string    `json:"text"`
}

// Archive returns the games kept in a mode, newest first: one player's, or
// everyone's if player is empty.
func (s *Store) Archive(player string, mode Mode) ([]Archived, error) {
	games, err := list(s, archive.all)
	slices.Reverse(games)
	return slices.DeleteFunc(games, func(game Archived) bool {
		return game.Mode != mode || player != "" && !SamePlayer(game.Player, player)
	}), err
}
