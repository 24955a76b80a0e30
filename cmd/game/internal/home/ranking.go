package home

import (
	"cmp"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// ranked is a player's place over all the modes.
type ranked struct {
	player             string
	place, wins, games int
}

// rankPlayers orders the players by their wins, then by the fewest games played.
// Equal players share a place. The totals come sorted by player.
func rankPlayers(totals []store.Total) (ranking []ranked) {
	for i, total := range totals {
		if i == 0 || total.Player != totals[i-1].Player {
			ranking = append(ranking, ranked{player: total.Player})
		}
		last := &ranking[len(ranking)-1]
		last.wins, last.games = last.wins+total.Wins, last.games+total.Games
	}
	order := func(a, b ranked) int { return cmp.Or(b.wins-a.wins, a.games-b.games) }
	slices.SortStableFunc(ranking, order)
	for i := range ranking {
		if ranking[i].place = i + 1; i > 0 && order(ranking[i-1], ranking[i]) == 0 {
			ranking[i].place = ranking[i-1].place
		}
	}
	return ranking
}

// drawRanking gives each player a row. With too few rows, it runs on the podium
// and the player whose table is shown.
func drawRanking(s *play.Session, ranking []ranked, player string, rows int) {
	const podium = 3
	var lines, items []text.Message
	for i, r := range ranking {
		name := play.PlayerName(r.player)
		lines = append(lines, rankingRow.With(r.place, name, r.wins, r.games))
		if i < podium || r.player == player {
			items = append(items, rankingItem.With(r.place, name, r.wins))
		}
	}
	title := s.Console.Paint(console.Bold, rankingTitle)
	if len(lines) <= rows || s.Console.Plain {
		s.Console.Say(append([]text.Message{title}, lines...)...)
	} else {
		s.Console.Say(flow(s, title.Between("", "  "), "  ", items)...)
	}
}
