// Tune improves the chess robot through games that it plays against itself.
//
//	go run -C cmd/tune . play -games 50000 -seed 1 > ~/games.bin
//	go run -C cmd/tune . train ~/games.bin
//	go run -C cmd/tune . search Razoring=200,300 Futility=60,120
//
// Train rewrites the robot's weights, so the next play is a new generation.
// Search only reports which values of the search's parameters win more games.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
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
	case len(args) > 0 && args[0] == "train":
		return train(ctx, args[1:], out)
	case len(args) > 0 && args[0] == "search":
		return compare(ctx, args[1:], out)
	}
	return errors.New("usage: tune play [flags] > FILE, tune train [flags] FILE... or tune search [flags] NAME=FIRST,SECOND...; -h lists the flags")
}
