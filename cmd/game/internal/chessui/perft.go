package chessui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/memory"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

const (
	maxPerftThreads = 256
	perftTableMB    = 32 // for each thread
)

func perftCommand(env *subcmd.Env) *cobra.Command {
	var fen string
	var divide bool
	var rules variant
	options := chess.PerftOptions{Threads: 1}
	cmd := &cobra.Command{
		Use: env.Say(perftUse), Short: env.Say(perftShort), Args: subcmd.Arguments(1, 1),
		Example: "  game chess perft 6\n  game chess perft 3 --divide --fen '4k3/8/8/8/8/8/8/4K2R w K -'\n  game chess perft 5 --fen '960 3'",
	}
	cmd.Flags().StringVar(&fen, "fen", "", env.Say(flagFEN))
	cmd.Flags().BoolVar(&divide, "divide", false, env.Say(flagDivide))
	cmd.Flags().Var(subcmd.Number(&options.Threads, 1, maxPerftThreads), "threads", env.Say(flagThreads))
	cmd.Flags().BoolVar(&options.Hash, "hash", false, env.Say(flagHash))
	rules.addFlag(env, cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var depth int
		if err := (subcmd.Number(&depth, 0, chess.MaxPerftDepth)).Set(args[0]); err != nil {
			return subcmd.MisuseOf(cmd, text.Cause(err))
		}
		position := chess.StartingPosition()
		if cmd.Flags().Changed("fen") {
			if position, err = rules.position(fen); err != nil {
				return err
			}
		}
		if options.Hash {
			if err := memory.Check(perftTableMB*min(options.Threads, len(position.LegalMoves())), memory.ProcessMB(), "--threads"); err != nil {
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
				lines = append(lines, fmt.Sprintf("%s: %d\n", rules.write(position, branch.Move), branch.Nodes))
			}
			slices.Sort(lines)
		}
		_, err = fmt.Fprintf(env.Stdout, "%s%d\n", strings.Join(lines, ""), nodes)
		return err
	}
	return cmd
}
