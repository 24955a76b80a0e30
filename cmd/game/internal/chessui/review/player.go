package review

import (
	"context"
	"iter"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/summary"
)

// SummaryWord asks for [Summarize].
var SummaryWord = play.Word{ID: "summary", Spellings: []string{"bilan", "summary"}}

// Summarize sums up the games of the player named. With no name,
// that is the one whom isOwn accepts, or else the one who is in most of the games.
// A nil game is a damaged one. games is read twice.
func Summarize(s *play.Session, games iter.Seq2[*pgn.Game, error], name console.Line, isOwn func(name string) bool) error {
	var all roster
	for record, err := range games {
		if err != nil {
			return err
		}
		all.add(record)
	}
	p := player{name: s.Player(), is: isOwn}
	var err error
	if name != "" || all.count(isOwn) == 0 {
		if p, err = all.find(strings.TrimSpace(name.Raw())); err != nil {
			return err
		}
	}
	history, number := history{player: p, total: all.count(p.is)}, 0
	for record, err := range games {
		if number++; err == nil && record != nil {
			_, err = history.add(s.Context, newReviewer(s.Console), number, record)
		}
		if err != nil {
			return err
		}
	}
	s.Console.Say(history.overview(phrase.Notation(s.Config.Chess.Notation)).lines()...)
	return nil
}

var playerTags = [...]string{chess.White: "White", chess.Black: "Black"}

// A player is somebody whose games are summed up, under all the names that they go by.
type player struct {
	name string
	is   func(name string) bool
}

// side returns the player's colour in a game. ok is false if they did not play
// it, or if it has no move.
func (p player) side(record *pgn.Game) (_ chess.Color, ok bool) {
	side := slices.IndexFunc(playerTags[:], func(tag string) bool { return p.is(record.Tag(tag)) })
	return chess.Color(max(side, 0)), side >= 0 && len(record.Moves) > 0
}

// A history gathers a player's reviewed games.
type history struct {
	player
	total     int  // games to review
	bothSides bool // the opponents' moves are judged too
	games     []summary.Game
	numbers   []int // of those games, in their file
}

// add reviews a game if it is the player's. The report has no game otherwise.
func (h *history) add(ctx context.Context, r reviewer, number int, record *pgn.Game) (Report, error) {
	side, played := h.side(record)
	if !played {
		return Report{}, nil
	}
	game, err := record.Replay()
	if err != nil {
		return Report{}, err
	}
	show := func(percent int) text.Message { return reviewingNth.With(len(h.games)+1, h.total, percent) }
	var verdicts []robot.Verdict
	if h.bothSides {
		verdicts, err = r.judgeBoth(ctx, game, show)
	} else {
		verdicts, err = r.judgeSide(ctx, game, side, show)
	}
	if err != nil {
		return Report{}, err
	}
	name, _ := opening.Of(game)
	h.games = append(h.games, summary.Game{Side: side, Result: record.Result, Opening: name, Verdicts: verdicts})
	h.numbers = append(h.numbers, number)
	return Report{Game: game, Verdicts: verdicts}, nil
}
