package cli

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

func (a *app) mastermindCommand() *cobra.Command {
	return a.parent("mastermind", text.MastermindShort, a.solveCommand(), a.strategyCommand())
}

// sizeFlags lets the command line change the rules.
func (a *app) sizeFlags(cmd *cobra.Command, rules *mastermind.Rules) {
	cmd.Flags().Var(number{&rules.Pegs, mastermind.MinPegs, mastermind.MaxPegs}, "pegs", a.say(text.FlagPegs))
	cmd.Flags().Var(number{&rules.Colors, mastermind.MinColors, mastermind.MaxColors}, "colors", a.say(text.FlagColors))
	cmd.Flags().BoolVar(&rules.NoRepeats, "no-repeats", false, a.say(text.FlagNoRepeats))
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if rules.Validate() != nil { // each number is in its range
			return misuseOf(cmd, text.NoRepeatsColors.With(rules.Pegs))
		}
		return nil
	}
}
