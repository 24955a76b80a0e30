package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

const maxPerftThreads = 256

func (a *app) perftCommand() *cobra.Command {
	var fen string
	var divide bool
	options := chess.PerftOptions{Threads: 1}
	cmd := &cobra.Command{
		Use: a.say(text.ChessPerftUse), Short: a.say(text.ChessPerftShort), Args: arguments(1, 1),
		Example: "  game chess perft 6\n  game chess perft 3 --divide --fen '4k3/8/8/8/8/8/8/4K2R w K -'",
	}
	cmd.Flags().StringVar(&fen, "fen", "", a.say(text.ChessFlagFEN))
	cmd.Flags().BoolVar(&divide, "divide", false, a.say(text.ChessFlagDivide))
	cmd.Flags().Var(number{&options.Threads, 1, maxPerftThreads}, "threads", a.say(text.ChessFlagThreads))
	cmd.Flags().BoolVar(&options.Hash, "hash", false, a.say(text.ChessFlagHash))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var depth int
		if err := (number{&depth, 0, chess.MaxPerftDepth}).Set(args[0]); err != nil {
			return misuseOf(cmd, text.Cause(err))
		}
		position := chess.StartingPosition()
		if cmd.Flags().Changed("fen") {
			if position, err = positionArgument(fen); err != nil {
				return err
			}
		}
		nodes, branches, err := position.Perft(cmd.Context(), depth, options)
		if err != nil {
			return err
		}
		var lines []string
		if divide {
			for _, branch := range branches {
				lines = append(lines, fmt.Sprintf("%v: %d\n", branch.Move, branch.Nodes))
			}
			slices.Sort(lines)
		}
		_, err = fmt.Fprintf(a.stdout, "%s%d\n", strings.Join(lines, ""), nodes)
		return err
	}
	return cmd
}
