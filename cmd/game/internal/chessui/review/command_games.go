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
	reader := pgn.NewReader(file)
	if c.player != "" {
		return c.summarize(ctx, name, reader)
	}
	return c.eachGame(name, reader, func(number int, record *pgn.Game) error {
		c.warn(reader.Warnings())
		return c.game(ctx, number, record)
	})
}

// eachGame visits the games of a file. A bad one is reported, and the rest go on.
func (c *analysis) eachGame(name string, reader *pgn.Reader, visit func(number int, record *pgn.Game) error) error {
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
			if err := visit(number, record); err != nil {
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
	verdicts, err := c.reviewer.judge(ctx, game)
	if err != nil {
		return err
	}
	opening.Tag(record)
	report := Report{Game: game, Verdicts: verdicts, Notation: c.notation}
	if c.html != "" {
		return c.addToPage(report, record, chess.White)
	}
	report.annotate(record, c.Language)
	var annotated strings.Builder
	if err := pgn.Write(&annotated, record); err != nil {
		return err
	}
	heading := []text.Message{gameHeading.With(number, cmp.Or(record.Tag("White"), "?"), cmp.Or(record.Tag("Black"), "?"), record.Result)}
	summary, details, blank := report.Summary(), report.Details(0, c.Plain), []text.Message{text.Literal("")}
	switch {
	case c.json:
		return json.NewEncoder(console.Sanitize(c.Stdout)).Encode(GameData(number, verdicts, annotated.String()))
	case c.export:
		return c.write(nil, annotated.String(), nil)
	case console.IsTerminal(c.Stdout): // where only the end stays in sight
		return c.write(nil, annotated.String(), slices.Concat(details, blank, heading, summary))
	}
	return c.write(slices.Concat(heading, summary, details, blank), annotated.String(), nil)
}

func (c *analysis) addToPage(report Report, record *pgn.Game, bottom chess.Color) error {
	Annotate(record, report.Verdicts)
	onPage, err := report.onPage(record, bottom)
	c.onPage = append(c.onPage, onPage)
	return err
}

func (c *analysis) write(before []text.Message, record string, after []text.Message) error {
	if err := c.Print(before...); err != nil {
		return err
	}
	if _, err := io.WriteString(console.Sanitize(c.Stdout), record); err != nil {
		return err
	}
	return c.Print(after...)
}
