package mastermindui

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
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

// What the player reads.
var (
	mastermindShort = text.Message{FR: "Outils de Mastermind : prochain essai, stratégie complète, énigmes", EN: "Mastermind tools: the next guess, a whole strategy, puzzles"}
	flagPegs        = text.Message{FR: "`N` pions, de 2 à 6", EN: "`N` pegs, from 2 to 6"}
	flagColors      = text.Message{FR: "`N` couleurs, de 2 à 8", EN: "`N` colours, from 2 to 8"}
	flagNoRepeats   = text.Message{FR: "aucune couleur en double dans le secret", EN: "no colour twice in the secret"}
	noRepeatsColors = text.Message{FR: "--no-repeats demande au moins autant de couleurs que de pions ({0}).", EN: "--no-repeats needs at least as many colours as pegs ({0})."}
)
