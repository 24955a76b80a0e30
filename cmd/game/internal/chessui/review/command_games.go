package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

func (c *analysis) file(ctx context.Context, name string) error {
	file, err := c.OpenInput(name)
	if err != nil {
		if pos, notPosition := chess.ParsePosition(name); notPosition == nil && !c.export && c.html == "" {
			return c.position(ctx, pos) // --fen was forgotten
		}
		return err
	}
	file = pgnfile.Decompress(file)
	defer file.Close() //nolint:errcheck // only read
	return c.games(ctx, name, pgn.NewReader(file))
}

// games reviews each game of a file. A bad one is reported, and the rest go on.
func (c *analysis) games(ctx context.Context, name string, reader *pgn.Reader) error {
	var outcome error
	number := 0
	for record, err := range reader.All() {
		number++
		switch malformed := errors.As(err, new(*pgn.Error)); {
		case err != nil && !malformed:
			return phrase.FileCause(name, err)
		case number < c.only:
			continue
		case malformed:
			outcome = subcmd.ErrReported
			fmt.Fprintln(c.Stderr, c.Say(text.Error.With(phrase.FileCause(name, err))))
		default:
			c.warn(reader.Warnings())
			if err := c.game(ctx, number, record); err != nil {
				return err
			}
		}
		if number == c.only {
			break
		}
	}
	if number < max(1, c.only) {
		return phrase.MissingGame(name, number)
	}
	return outcome
}

func (c *analysis) warn(warnings []pgn.Warning) {
	for _, w := range warnings {
		if c.export || w.Doubt != pgn.BracesInComment {
			c.Warn(phrase.PGNWarning(w))
		}
	}
}

func (c *analysis) game(ctx context.Context, number int, record *pgn.Game) error {
	game, err := record.Replay()
	if err != nil {
		return err
	}
	if len(record.Moves) == 0 && !c.export && !c.json && c.html == "" { // a puzzle
		return c.position(ctx, game.Position())
	}
	verdicts, err := judge(ctx, c.progress, c.reviewer, game, c.limits)
	if err != nil {
		return err
	}
	opening.Tag(record)
	Annotate(record, verdicts)
	var annotated strings.Builder
	if err := pgn.Write(&annotated, record); err != nil {
		return err
	}
	report := Report{Game: game, Verdicts: verdicts, Notation: c.notation}
	heading := []text.Message{gameHeading.With(number, cmp.Or(record.Tag("White"), "?"), cmp.Or(record.Tag("Black"), "?"), record.Result)}
	summary, details, blank := report.Summary(), report.Details(0, c.Plain), []text.Message{text.Literal("")}
	switch {
	case c.html != "":
		onPage, err := report.onPage(record, chess.White)
		c.onPage = append(c.onPage, onPage)
		return err
	case c.json:
		return json.NewEncoder(c.Stdout).Encode(GameData(number, verdicts, annotated.String()))
	case c.export:
		return c.write(nil, annotated.String(), nil)
	case console.IsTerminal(c.Stdout): // where only the end stays in sight
		return c.write(nil, annotated.String(), slices.Concat(details, blank, heading, summary))
	}
	return c.write(slices.Concat(heading, summary, details, blank), annotated.String(), nil)
}

func (c *analysis) write(before []text.Message, record string, after []text.Message) error {
	if err := c.Print(before...); err != nil {
		return err
	}
	if _, err := io.WriteString(c.Stdout, record); err != nil {
		return err
	}
	return c.Print(after...)
}
