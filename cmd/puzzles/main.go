// Puzzles makes the chess puzzles that come with the game, from the robot's own
// games. Mining is slow, so its finds are kept apart from their themes and ratings,
// which pack works out again each time:
//
//	go run ./cmd/puzzles mine -seed 1 -count 2000 -worth 11 >finds.txt
//	go run ./cmd/puzzles verify <finds.txt >verified.txt
//	go run ./cmd/puzzles pack <verified.txt >pkg/chess/puzzle/puzzles.txt.gz
//
// Several miners can run side by side, with different seeds. The ratings come from
// a model, which is fitted to puzzles that people have rated:
//
//	go run ./cmd/puzzles fit <lichess-puzzles.csv >pkg/chess/puzzle/weights.txt
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"example.com/game/pkg/chess/coach"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

var errUsage = errors.New(`want "mine [-seed N] [-count N] [-worth N] [-mates] [-theme MOTIF]", "verify", "pack" or "fit"`)

func run(ctx context.Context, args []string, in io.Reader, out, report io.Writer) error {
	switch {
	case len(args) > 0 && args[0] == "mine":
		options, err := parseMineFlags(args[1:])
		if err != nil {
			return err
		}
		return mine(ctx, out, options)
	case len(args) != 1:
		return errUsage
	case args[0] == "verify":
		return verify(ctx, in, out)
	case args[0] == "pack":
		return pack(in, out)
	case args[0] == "fit":
		return fit(in, out, report)
	}
	return errUsage
}

func parseMineFlags(args []string) (options mineOptions, err error) {
	flags := flag.NewFlagSet("mine", flag.ContinueOnError)
	flags.Uint64Var(&options.seed, "seed", 1, "chooses the games")
	flags.IntVar(&options.count, "count", 100, "how many puzzles to find")
	flags.IntVar(&options.leastWorth, "worth", 0, "the least that a find scores: 4 a move, 2 a quiet move or sacrifice")
	flags.BoolVar(&options.matesOnly, "mates", false, "look only for mates, which is quicker")
	flags.Func("theme", "look only for this motif; may be repeated", func(name string) error {
		var theme coach.Motif
		err := theme.UnmarshalText([]byte(name))
		options.themes = append(options.themes, theme)
		return err
	})
	if flags.Parse(args) != nil || flags.NArg() > 0 {
		return options, errUsage
	}
	return options, nil
}
