package mastermindui

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/pkg/mastermind"
)

// Command returns "game mastermind".
func Command(env *subcmd.Env) *cobra.Command {
	return env.Parent("mastermind", mastermindShort, solveCommand(env), strategyCommand(env), puzzleCommand(env))
}

// sizeFlags lets the command line change the rules.
func sizeFlags(env *subcmd.Env, cmd *cobra.Command, rules *mastermind.Rules) {
	cmd.Flags().Var(subcmd.Number(&rules.Pegs, mastermind.MinPegs, mastermind.MaxPegs), "pegs", env.Say(flagPegs))
	cmd.Flags().Var(subcmd.Number(&rules.Colors, mastermind.MinColors, mastermind.MaxColors), "colors", env.Say(flagColors))
	cmd.Flags().BoolVar(&rules.NoRepeats, "no-repeats", false, env.Say(flagNoRepeats))
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if rules.Validate() != nil { // each number is in its range
			return subcmd.MisuseOf(cmd, noRepeatsColors.With(rules.Pegs))
		}
		return nil
	}
}
