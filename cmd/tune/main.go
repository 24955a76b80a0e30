// Tune fits the chess robot's evaluation on games that the robot plays against itself.
//
//	go run -C cmd/tune . play -games 5000 -nodes 3000 -seed 1 > ~/games.txt
//	go run -C cmd/tune . fit ~/games.txt
//
// Fit rewrites the weights, so the next play is a new generation. With no file
// it goes back to plain material values.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"

	"example.com/game/pkg/chess/robot/internal/tuning"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	switch {
	case len(args) > 0 && args[0] == "play":
		return play(ctx, args[1:], out)
	case len(args) > 0 && args[0] == "fit":
		return fit(args[1:], out)
	}
	return errors.New("usage: tune play [flags] > FILE, or tune fit [flags] FILE...; -h lists the flags")
}

func play(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("tune play", flag.ContinueOnError)
	games := flags.Int("games", 1000, "games to play")
	nodes := flags.Int64("nodes", 3000, "nodes searched for each move")
	seed := flags.Uint64("seed", 1, "chooses the openings; run one process a core, each with its own seed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected %q: play writes to standard output", flags.Arg(0))
	}
	return tuning.SelfPlay(ctx, out, *games, *nodes, rand.New(rand.NewPCG(*seed, 0)))
}

func fit(args []string, out io.Writer) error {
	options := tuning.FitOptions{Command: strings.Join(append([]string{"go run -C cmd/tune . fit"}, args...), " ")}
	flags := flag.NewFlagSet("tune fit", flag.ContinueOnError)
	flags.IntVar(&options.Epochs, "epochs", 8, "passes over the samples")
	flags.Float64Var(&options.ResultShare, "result", 0.5, "share of the game's result in the target; the rest is the search's score")
	target := flags.String("o", "../../pkg/chess/robot/internal/eval/weights.go", "file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var samples []io.Reader
	for _, name := range flags.Args() {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // only read
		samples = append(samples, file)
	}
	var source bytes.Buffer
	summary, err := tuning.Fit(&source, io.MultiReader(samples...), options)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%d positions; error on unseen games: %.5f with plain material, %.5f fitted\n",
		summary.Samples, summary.PlainError, summary.FittedError)
	return os.WriteFile(*target, source.Bytes(), 0o644)
}
