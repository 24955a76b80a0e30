package cli

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// writeUsage replaces cobra's usage text, whose headings are in English.
func (a *app) writeUsage(cmd *cobra.Command) error {
	var commands strings.Builder
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			fmt.Fprintf(&commands, "  %-12s %s\n", child.Name(), child.Short)
		}
	}
	flagList := func(flags *pflag.FlagSet) string {
		return strings.ReplaceAll(realign(flags.FlagUsagesWrapped(0)), flagDefault.In(text.English), a.Say(flagDefault))
	}
	cmd.DisableFlagsInUseLine = true
	var sections []string
	for _, section := range []struct {
		heading text.Message
		body    string
	}{
		{usageHeading, "  " + cmd.UseLine() + " [options]"},
		{examplesHeading, cmd.Example},
		{commandsHeading, commands.String()},
		{flagsHeading, flagList(cmd.LocalFlags())},
		{globalFlagsHeading, flagList(cmd.InheritedFlags())},
	} {
		if section.body != "" {
			sections = append(sections, a.Say(section.heading)+"\n"+strings.TrimRight(section.body, "\n"))
		}
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(sections, "\n\n"))
	return err
}

// realign puts the descriptions of some flags back in one column: pflag measures
// what stands before them in bytes, which is too much for an accented word.
func realign(usages string) string {
	var out strings.Builder
	for line := range strings.Lines(usages) {
		const indent = len("  -h, --")
		if gap := strings.Index(line[min(indent, len(line)):], "   "); gap >= 0 {
			flag := line[:indent+gap]
			line = flag + strings.Repeat(" ", len(flag)-utf8.RuneCountInString(flag)) + line[len(flag):]
		}
		out.WriteString(line)
	}
	return out.String()
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help", Aliases: []string{"aide"}, Short: a.Say(flagHelp),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err != nil || len(rest) > 0 {
				return subcmd.MisuseOf(cmd.Root(), unknownCommand.With(strings.Join(args, " ")))
			}
			return topic.Help()
		},
	}
}
