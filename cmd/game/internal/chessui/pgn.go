package chessui

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// pgnListing is one run of "game chess pgn".
type pgnListing struct {
	*subcmd.Env
	asJSON, export bool
	out            *bufio.Writer
	games, bad     int
}

// The two kinds of JSON line.
type (
	goodGame struct {
		FEN    string `json:"fen"`
		Plies  int    `json:"plies"`
		Result string `json:"result"`
		PGN    string `json:"pgn,omitempty"`
	}
	badGame struct {
		Error string `json:"error"`
		Game  int    `json:"game"`
		Line  int    `json:"line"`
	}
)

func pgnCommand(env *subcmd.Env) *cobra.Command {
	l := &pgnListing{Env: env}
	cmd := &cobra.Command{
		Use: env.Say(pgnUse), Short: env.Say(pgnShort), Args: subcmd.Arguments(1, 1),
		Example: "  game chess pgn parties.pgn --json\n  game chess pgn parties.pgn --export > propre.pgn",
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "-" {
				return l.run(cmd.Context(), args[0], env.Stdin)
			}
			file, err := os.Open(args[0])
			if err != nil {
				return text.CannotRead.With(args[0], text.Cause(err))
			}
			defer func() { _ = file.Close() }()
			return l.run(cmd.Context(), args[0], file)
		},
	}
	cmd.Flags().BoolVar(&l.asJSON, "json", false, env.Say(subcmd.FlagJSON))
	cmd.Flags().BoolVar(&l.export, "export", false, env.Say(flagExport))
	return cmd
}

func (l *pgnListing) run(ctx context.Context, name string, in io.Reader) error {
	l.out = bufio.NewWriterSize(l.Stdout, 64<<10)
	for game, err := range pgn.NewReader(flushingReader{ctx, in, l.out}).All() {
		l.games++
		if fault, ok := errors.AsType[*pgn.Error](err); ok {
			err = l.reportBad(fault)
		} else if err == nil {
			err = l.reportGood(game)
		} else {
			return cmp.Or(ctx.Err(), l.out.Flush(), error(text.CannotRead.With(name, text.Cause(err))))
		}
		if err != nil {
			return err
		}
	}
	if l.games == 0 {
		l.Warn(phrase.NoGame.With(name))
	} else if !l.asJSON && !l.export {
		fmt.Fprintln(l.out, l.Say(pgnTotal.With(l.games, l.bad)))
	}
	if err := l.out.Flush(); err != nil || l.bad == 0 {
		return err
	}
	return subcmd.ErrReported
}

func (l *pgnListing) reportGood(game *pgn.Game) error {
	switch {
	case l.asJSON:
		var export strings.Builder
		if l.export {
			if err := pgn.Write(&export, game); err != nil {
				return err
			}
		}
		return json.NewEncoder(l.out).Encode(goodGame{game.End.FEN(), len(game.Moves), game.Result.String(), export.String()})
	case l.export:
		return pgn.Write(l.out, game)
	}
	white, black := cmp.Or(game.Tag("White"), "?"), cmp.Or(game.Tag("Black"), "?")
	_, err := fmt.Fprintln(l.out, l.Say(pgnGame.With(l.games, white, black, game.Result, len(game.Moves), game.End.FEN())))
	return err
}

func (l *pgnListing) reportBad(fault *pgn.Error) error {
	l.bad++
	if l.asJSON {
		return json.NewEncoder(l.out).Encode(badGame{l.Say(phrase.Cause(fault)), fault.Game, fault.Line})
	}
	err := l.out.Flush() // so that the error shows between the right games
	fmt.Fprintln(l.Stderr, l.Say(text.Error.With(phrase.Cause(fault))))
	return err
}

// flushingReader shows what has been found before it waits for more input, and
// stops at Ctrl-C.
type flushingReader struct {
	ctx context.Context
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := cmp.Or(r.ctx.Err(), r.out.Flush()); err != nil {
		return 0, err
	}
	return r.in.Read(p)
}

// What the player reads.
var (
	pgnUse     = text.Message{FR: "pgn FICHIER", EN: "pgn FILE"}
	pgnShort   = text.Message{FR: "Vérifier ou réécrire un fichier PGN (- lit l'entrée standard)", EN: "Check or rewrite a PGN file (- reads the standard input)"}
	flagExport = text.Message{FR: "réécrire les parties en PGN standard", EN: "rewrite the games as standard PGN"}
	pgnGame    = text.Message{FR: "{0}. {1} - {2} : {3}, {4} {4|demi-coup|demi-coups}, {5}", EN: "{0}. {1} - {2}: {3}, {4} {4|half-move|half-moves}, {5}"}
	pgnTotal   = text.Message{FR: "{0} {0|partie|parties}, dont {1} en erreur.", EN: "{0} {0|game|games}, {1} bad."}
)
