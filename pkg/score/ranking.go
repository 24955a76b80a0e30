package score

import (
	"cmp"
	"maps"
	"slices"
)

// Rank is a player's place in a ranking, from 1.
type Rank struct {
	Player             string
	Place, Wins, Games int
}

// Ranking orders players by the wins of all their totals, then by the fewest games
// played. Equal players share a place, and are listed by name.
func Ranking(totals map[string][]Total) []Rank {
	var ranking []Rank
	for _, player := range slices.Sorted(maps.Keys(totals)) {
		rank := Rank{Player: player}
		for _, total := range totals[player] {
			rank.Wins += total.Wins
			rank.Games += total.Games
		}
		ranking = append(ranking, rank)
	}
	order := func(a, b Rank) int { return cmp.Or(b.Wins-a.Wins, a.Games-b.Games) }
	slices.SortStableFunc(ranking, order)
	for i := range ranking {
		ranking[i].Place = i + 1
		if i > 0 && order(ranking[i-1], ranking[i]) == 0 {
			ranking[i].Place = ranking[i-1].Place
		}
	}
	return ranking
}
