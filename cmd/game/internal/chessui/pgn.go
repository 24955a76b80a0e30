package chessui

import (
	"bufio"
	"cmp"
	"context"
	"encoding"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// pgnListing is one run of "game chess pgn".
type pgnListing struct {
	*subcmd.Env
	asJSON, export, eco bool
	letters             pgn.Letters
	encoding            pgn.Encoding

	out        *bufio.Writer
	games, bad int
	doubts     map[pgn.Doubt]int
	unshown    int // warnings past maxWarnings
}

func pgnCommand(env *subcmd.Env) *cobra.Command {
	l := &pgnListing{Env: env, doubts: map[pgn.Doubt]int{}}
	cmd := &cobra.Command{
		Use: env.Say(pgnUse), Short: env.Say(pgnShort), Args: subcmd.Arguments(1, 1),
		Example: "  game chess pgn parties.pgn --json --eco\n  game chess pgn parties.pgn --letters fr --export > propre.pgn",
		RunE: func(cmd *cobra.Command, args []string) error {
			in, err := env.OpenInput(args[0])
			if err != nil {
				return err
			}
			in = pgnfile.Decompress(in)
			defer in.Close() //nolint:errcheck // only read
			return l.run(cmd.Context(), args[0], in)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&l.asJSON, "json", false, env.Say(subcmd.FlagJSON))
	flags.BoolVar(&l.export, "export", false, env.Say(flagExport))
	flags.BoolVar(&l.eco, "eco", false, env.Say(flagECO))
	flags.Func("letters", env.Say(flagLetters.With(text.Alternatives(languages))), func(typed string) error {
		return readChoice(&l.letters, typed, languages)
	})
	flags.Func("encoding", env.Say(flagEncoding), func(typed string) error {
		return readChoice(&l.encoding, typed, pgn.Encodings())
	})
	return cmd
}

var languages = []pgn.Letters{pgn.French, pgn.English, pgn.German, pgn.Spanish, pgn.Italian, pgn.Dutch}

func readChoice[T any](place encoding.TextUnmarshaler, typed string, choices []T) error {
	if place.UnmarshalText([]byte(text.Normalize(typed))) != nil {
		return text.NotExpected.With(text.Excerpt(typed), text.Alternatives(choices))
	}
	return nil
}

func (l *pgnListing) run(ctx context.Context, name string, in io.Reader) error {
	l.out = bufio.NewWriterSize(console.Sanitize(l.Stdout), 64<<10)
	r := pgn.NewReader(flushingReader{ctx, in, l.out})
	r.SetLetters(l.letters)
	r.SetEncoding(l.encoding)
	for game, err := range r.All() {
		l.games++
		warnings := l.warn(r.Warnings())
		if bad, ok := errors.AsType[*pgn.Error](err); ok {
			err = l.reportBad(bad)
		} else if err == nil {
			err = l.reportGood(game, warnings)
		} else {
			return cmp.Or(ctx.Err(), l.out.Flush(), error(text.CannotRead.With(name, text.Cause(err))))
		}
		if err != nil {
			return err
		}
	}
	l.warn(r.Warnings()) // about what follows the last game
	return l.finish(name)
}

func (l *pgnListing) finish(name string) error {
	if l.games == 0 {
		l.Warn(phrase.NoGame.With(name))
	} else if !l.asJSON && !l.export {
		fmt.Fprintln(l.out, l.Say(pgnTotal.With(l.games, l.bad)))
	}
	err := l.out.Flush()
	if l.unshown > 0 {
		l.Warn(moreWarnings.With(l.unshown))
	}
	if err != nil || l.bad == 0 {
		return err
	}
	return subcmd.ErrReported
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
