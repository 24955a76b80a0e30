package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/screens"
	"example.com/game/cmd/game/internal/text"
)

// Describe returns the tree of commands in a language, for the man page.
func Describe(language text.Language) *cobra.Command { return (&app{language: language}).rootCommand() }

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: a.say(text.RootUse), Short: a.say(text.RootShort),
		Args: knownChoice, RunE: a.play,
		SilenceErrors: true, SilenceUsage: true,
	}
	var choices []text.Message
	for _, entry := range screens.Entries() {
		choices = append(choices, text.Literal(fmt.Sprintf("    %-3s %s", entry.Code, a.say(entry.Title()))))
		root.ValidArgs = append(root.ValidArgs, cobra.CompletionWithDesc(string(entry.Code), a.say(entry.Title())))
	}
	root.Long = a.say(text.RootLong.With(text.Join("\n", choices...)))
	// The values are already in a.flags; this parse is the one that finds the faults.
	new(globalFlags).register(root.PersistentFlags(), a.language)
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetUsageFunc(a.writeUsage)
	root.SetFlagErrorFunc(explainFlagError)
	root.SetHelpCommand(a.helpCommand())
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(
		a.configCommand(),
		a.scoresCommand(),
		a.mastermindCommand(),
		a.chessCommand(),
		a.uciCommand(),
		a.versionCommand(),
		a.completionCommand(),
	)
	return root
}

func knownChoice(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, found := screens.FindEntry(args[0]); found {
		return arguments(0, 1)(cmd, args)
	}
	cause := text.UnknownCommand.With(text.Excerpt(args[0]))
	if nearest, edits := text.Nearest(args[0], slices.Concat(commandNames(cmd), screens.EntryNames())); edits <= len(nearest)/3 {
		cause = text.DidYouMean.With(cause, nearest)
	}
	return misuseOf(cmd, cause)
}

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion bash|zsh|fish|powershell", Short: a.say(text.CompletionShort),
		Args: arguments(1, 1), ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch args[0] {
			case "bash":
				return cmd.Root().GenBashCompletionV2(a.stdout, true)
			case "zsh":
				return cmd.Root().GenZshCompletion(a.stdout)
			case "fish":
				return cmd.Root().GenFishCompletion(a.stdout, true)
			case "powershell":
				return cmd.Root().GenPowerShellCompletionWithDesc(a.stdout)
			}
			return misuseOf(cmd, text.NotExpected.With(text.Excerpt(args[0]), text.Alternatives(shells)))
		},
	}
}
