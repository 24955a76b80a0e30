package home

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/score"
)

func rankPlayers(totals []store.Total) []score.Rank {
	byPlayer := map[string][]score.Total{}
	for _, total := range totals {
		byPlayer[total.Player] = append(byPlayer[total.Player], total.Total)
	}
	return score.Ranking(byPlayer)
}

// drawRanking gives each player a row. With too few rows, it runs on the podium
// and the player whose table is shown.
func drawRanking(s *play.Session, ranking []score.Rank, player string, rows int) {
	const podium = 3
	var lines, items []text.Message
	for i, r := range ranking {
		name := play.PlayerName(r.Player)
		lines = append(lines, rankingRow.With(r.Place, name, r.Wins, r.Games))
		if i < podium || r.Player == player {
			items = append(items, rankingItem.With(r.Place, name, r.Wins))
		}
	}
	title := s.Console.Paint(console.Bold, rankingTitle)
	if len(lines) <= rows || s.Console.Plain {
		s.Console.Say(append([]text.Message{title}, lines...)...)
	} else {
		s.Console.Say(flow(s, title.Between("", "  "), "  ", items)...)
	}
}
