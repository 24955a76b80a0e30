package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"runtime"
	"time"

	"example.com/game/pkg/chess/robot/internal/search"
	"example.com/game/pkg/chess/robot/internal/tuning"
)

func compare(ctx context.Context, args []string, out io.Writer) error {
	x := tuning.Experiment{Now: time.Now}
	flags := flag.NewFlagSet("tune search", flag.ContinueOnError)
	flags.IntVar(&x.Pairs, "pairs", 500, "pairs of games to play; Ctrl-C stops sooner and still reports")
	flags.Int64Var(&x.Nodes, "nodes", 20_000, "nodes for each move")
	flags.DurationVar(&x.MoveTime, "movetime", 0, "time for each move, such as 20ms, in place of -nodes; keep the machine idle")
	flags.IntVar(&x.Threads, "threads", runtime.GOMAXPROCS(0), "games to play at once")
	flags.Uint64Var(&x.Seed, "seed", 1, "chooses the openings and who gets which value")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return fmt.Errorf("name the parameters to try, each with two values, such as Razoring=200,300; they now stand at %+v", search.Tuned())
	}
	for _, arg := range flags.Args() {
		factor, err := tuning.ParseFactor(arg)
		if err != nil {
			return err
		}
		x.Factors = append(x.Factors, factor)
	}
	effects, err := x.Run(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Elo of the second value over the first, in %d games (95%% intervals)\n", effects[0].Games())
	for _, effect := range effects {
		gain, margin := effect.Elo()
		fmt.Fprintf(out, "%+5.0f ± %-3.0f %v\n", gain, margin, effect.Factor)
	}
	return nil
}
