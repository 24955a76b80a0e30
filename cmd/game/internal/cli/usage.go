package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/game/cmd/game/internal/text"
)

// misuseOf is [misuse] with a pointer to the command's help.
func misuseOf(cmd *cobra.Command, cause text.Message) error {
	return misuse(text.SeeHelp.With(cause, cmd.CommandPath()))
}

// arguments accepts from fewest to most arguments.
func arguments(fewest, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return misuseOf(cmd, text.ArgumentNeeded.With(cmd.Parent().CommandPath()+" "+cmd.Use))
		case len(args) > most:
			return misuseOf(cmd, text.ExtraArgument.With(text.Excerpt(args[most])))
		}
		return nil
	}
}

// parent returns a command that only holds others, and fails without one.
func (a *app) parent(use string, short text.Message, children ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: a.say(short), Args: cobra.ArbitraryArgs}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		names := text.Alternatives(commandNames(cmd))
		if len(args) == 0 {
			return misuseOf(cmd, text.CommandNeeded.With(names))
		}
		return misuseOf(cmd, text.NotExpected.With(text.Excerpt(args[0]), names))
	}
	cmd.AddCommand(children...)
	return cmd
}

func commandNames(cmd *cobra.Command) []string {
	var names []string
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			names = append(names, child.Name())
		}
	}
	return names
}

// writeUsage replaces cobra's usage text, whose headings are in English.
func (a *app) writeUsage(cmd *cobra.Command) error {
	var commands strings.Builder
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			fmt.Fprintf(&commands, "  %-12s %s\n", child.Name(), child.Short)
		}
	}
	flagList := func(flags *pflag.FlagSet) string {
		return strings.ReplaceAll(flags.FlagUsagesWrapped(0), text.FlagDefault.In(text.English), a.say(text.FlagDefault))
	}
	cmd.DisableFlagsInUseLine = true
	var sections []string
	for _, section := range []struct {
		heading text.Message
		body    string
	}{
		{text.UsageHeading, "  " + cmd.UseLine() + " [options]"},
		{text.ExamplesHeading, cmd.Example},
		{text.CommandsHeading, commands.String()},
		{text.FlagsHeading, flagList(cmd.LocalFlags())},
		{text.GlobalFlagsHeading, flagList(cmd.InheritedFlags())},
	} {
		if section.body != "" {
			sections = append(sections, a.say(section.heading)+"\n"+strings.TrimRight(section.body, "\n"))
		}
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(sections, "\n\n"))
	return err
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help", Aliases: []string{"aide"}, Short: a.say(text.FlagHelp),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err != nil || len(rest) > 0 {
				return misuseOf(cmd.Root(), text.UnknownCommand.With(strings.Join(args, " ")))
			}
			return topic.Help()
		},
	}
}
