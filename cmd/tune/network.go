package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"example.com/game/pkg/chess/robot/internal/network"
	"example.com/game/pkg/chess/robot/internal/tuning"
)

const weightsFile = "../../pkg/chess/robot/internal/network/weights.bin"

func play(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("tune play", flag.ContinueOnError)
	games := flags.Int("games", 1000, "games to play")
	nodes := flags.Int64("nodes", 500, "nodes after which the search of a move stops deepening")
	seed := flags.Uint64("seed", 1, "chooses the openings; run one process a core, each with its own seed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected %q: play writes to standard output", flags.Arg(0))
	}
	return tuning.SelfPlay(ctx, out, *games, *nodes, rand.New(rand.NewPCG(*seed, 0)))
}

func train(ctx context.Context, args []string, out io.Writer) error {
	options := tuning.Options{Progress: func(epoch int, seen, unseen float64) {
		fmt.Fprintf(out, "epoch %d: error %.6f, and %.6f on unseen games\n", epoch, seen, unseen)
	}}
	flags := flag.NewFlagSet("tune train", flag.ContinueOnError)
	flags.IntVar(&options.Epochs, "epochs", 1, "passes over the samples")
	flags.Float64Var(&options.Rate, "rate", 0.0006, "size of the first steps")
	flags.Float64Var(&options.Decay, "decay", 0.01, "pull of the weights towards zero")
	flags.Float64Var(&options.Lambda, "lambda", 0.92, "how far a target looks along its game: 0 is the search's score, 1 the whole game")
	from := flags.String("from", weightsFile, "weights to start from; empty for random ones")
	to := flags.String("o", weightsFile, "file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *from != "" {
		var err error
		if options.Start, err = readWeights(*from); err != nil {
			return err
		}
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	fmt.Fprintln(out, len(samples), "positions")
	weights, err := tuning.Train(ctx, samples, options)
	if err != nil {
		return err
	}
	return writeWeights(*to, weights)
}

func readWeights(name string) (*network.Weights, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	weights := new(network.Weights)
	if err := weights.UnmarshalBinary(data); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return weights, nil
}

func writeWeights(name string, weights *network.Weights) error {
	data, err := weights.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}

func readSamples(names []string) (samples []tuning.Sample, err error) {
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if samples, err = tuning.AppendSamples(samples, data); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return samples, nil
}
