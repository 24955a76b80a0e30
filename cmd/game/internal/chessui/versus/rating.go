package versus

import (
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/rating"
)

// ratedGames are a player's results against the robot, from which the rating follows.
const ratedGames store.Progress[rating.History] = "echecs.elo"

func ratingHistory(s *play.Session, player string) rating.History {
	history, err := ratedGames.Get(s.Store, player)
	s.StoreFailed(err)
	return history
}

// rate adds a rated game to the player's rating. Only a game of
// "EC auto" says so, since the others do not speak of ratings.
func (g *game) rate(result friendly.Result, ending *store.Ending) {
	if !result.Rated || g.active.Settings.Developer {
		if g.adaptive {
			g.ratingNews = append(g.ratingNews, notRated)
		}
		return
	}
	history := ratingHistory(g.active.Session, g.active.Player())
	history = append(history, rating.Game{Opponent: g.players()[g.players().Own().Other()], Score: result.Score})
	ending.Progress = append(ending.Progress, ratedGames.Update(g.active.Player(), history))
	if !g.adaptive {
		return
	}
	ratings := history.Ratings()
	before, after := ratings[len(history)-1], ratings[len(history)]
	news := ratingMoves.With(before, after)
	if before == after {
		news = ratingStays.With(after)
	}
	g.ratingNews = append(g.ratingNews, news)
}
