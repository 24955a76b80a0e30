package mastermindui

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/mastermindui/solvecmd"
	"example.com/game/cmd/game/internal/subcmd"
)

// Command returns "game mastermind".
func Command(env *subcmd.Env) *cobra.Command {
	return env.Parent("mastermind", mastermindShort, solvecmd.Solve(env), solvecmd.Strategy(env), puzzleCommand(env))
}
