package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

// A numberedGame is a record with its place in its file.
type numberedGame struct {
	number int
	record *pgn.Game
}

// summarize sums up the games of --player. The file may be a pipe, so the games
// that may be theirs are kept until every name is known.
func (c *analysis) summarize(ctx context.Context, name string, reader *pgn.Reader) error {
	var all roster
	var kept []numberedGame
	outcome := c.eachGame(name, reader, func(number int, record *pgn.Game) error {
		all.add(record)
		if slices.ContainsFunc(playerTags[:], func(tag string) bool { return hasWords(record.Tag(tag), c.player) }) {
			kept = append(kept, numberedGame{number, record})
		}
		return ctx.Err()
	})
	if outcome != nil && !errors.Is(outcome, subcmd.ErrReported) {
		return outcome
	}
	p, err := all.find(c.player)
	if err != nil {
		return err
	}
	h := history{player: p, total: all.count(p.is), bothSides: c.html != ""}
	for _, game := range kept {
		if err := c.addToHistory(ctx, &h, game); err != nil {
			return err
		}
	}
	switch o := h.overview(c.notation); {
	case c.html != "":
		c.summary = o.page()
	case c.json:
		err = json.NewEncoder(console.Sanitize(c.Stdout)).Encode(o.data())
	default:
		err = c.Print(o.lines()...)
	}
	return cmp.Or(err, outcome)
}

func (c *analysis) addToHistory(ctx context.Context, h *history, game numberedGame) error {
	report, err := h.add(ctx, c.reviewer, game.number, game.record)
	if err != nil || report.Game == nil || c.html == "" {
		return err
	}
	side, _ := h.side(game.record)
	report.Notation = c.notation
	opening.Tag(game.record)
	return c.addToPage(report, game.record, side)
}
