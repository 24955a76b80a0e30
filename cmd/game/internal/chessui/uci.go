package chessui

import (
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/memory"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/pkg/chess/uci"
)

// UCICommand returns "game uci".
func UCICommand(env *subcmd.Env) *cobra.Command {
	return &cobra.Command{
		Use: "uci", Short: env.Say(uciShort), Args: subcmd.Arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			options := uci.Options{Name: "game " + env.Version, Rand: env.Random(), Now: time.Now}
			return uci.Server{Options: options, MaxHashMB: max(1, memory.ProcessMB())}.Serve(cmd.Context(), env.Stdin, env.Stdout)
		},
	}
}
