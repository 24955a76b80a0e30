// Puzzles makes the chess puzzles that come with the game, from the robot's own
// games. Mining is slow, so its finds are kept apart from their grading:
//
//	go run ./cmd/puzzles mine -seed 1 -count 2600 >finds.txt
//	go run ./cmd/puzzles verify <finds.txt >sound.txt
//	go run ./cmd/puzzles pack <sound.txt >pkg/chess/puzzle/puzzles.txt.gz
//
// Several miners can run side by side, with different seeds. Long puzzles are
// rare: a miner given -moves 3 spends its time on them alone.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

var errUsage = errors.New(`want "mine [-seed N] [-count N] [-moves 1-4]", "verify" or "pack"`)

func run(ctx context.Context, args []string, in io.Reader, out io.Writer) error {
	if len(args) == 1 && args[0] == "pack" {
		return pack(ctx, in, out)
	}
	if len(args) == 1 && args[0] == "verify" {
		return verify(ctx, in, out)
	}
	if len(args) == 0 || args[0] != "mine" {
		return errUsage
	}
	flags := flag.NewFlagSet("mine", flag.ContinueOnError)
	seed := flags.Uint64("seed", 1, "chooses the games")
	count := flags.Int("count", 100, "how many puzzles to find")
	moves := flags.Int("moves", 1, "the fewest moves in a solution")
	if flags.Parse(args[1:]) != nil || flags.NArg() > 0 || *moves < 1 || *moves > longestPuzzle {
		return errUsage
	}
	return mine(ctx, out, *seed, *count, *moves)
}
