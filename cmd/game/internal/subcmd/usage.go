package subcmd

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
)

// UsageError is bad usage or a bad configuration, which exits with 2.
type UsageError struct{ Causes []text.Message }

func (e UsageError) Error() string { return text.Join("\n", e.Causes...).Error() }

// ErrReported fails a command that has already said what went wrong.
var ErrReported = errors.New("already reported")

// ExitCode ends the program with a code of the command's own, and no message.
type ExitCode int

func (c ExitCode) Error() string { return "exit code " + strconv.Itoa(int(c)) }

// Misuse returns the error for a bad argument or flag.
func Misuse(cause text.Message) error { return UsageError{[]text.Message{cause}} }

// MisuseOf is [Misuse] with a pointer to the command's help.
func MisuseOf(cmd *cobra.Command, cause text.Message) error {
	return Misuse(seeHelp.With(cause, cmd.CommandPath()))
}

// Arguments accepts from fewest to most arguments.
func Arguments(fewest, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return MisuseOf(cmd, argumentNeeded.With(cmd.Parent().CommandPath()+" "+cmd.Use))
		case len(args) > most:
			return MisuseOf(cmd, text.ExtraArgument.With(text.Excerpt(args[most])))
		}
		return nil
	}
}

// Parent returns a command that only holds others, and fails without one.
func (e *Env) Parent(use string, short text.Message, children ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: e.Say(short), Args: cobra.ArbitraryArgs}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		names := text.Alternatives(CommandNames(cmd))
		if len(args) == 0 {
			return MisuseOf(cmd, commandNeeded.With(names))
		}
		return MisuseOf(cmd, text.NotExpected.With(text.Excerpt(args[0]), names))
	}
	cmd.AddCommand(children...)
	return cmd
}

// CommandNames returns the names of a command's children.
func CommandNames(cmd *cobra.Command) []string {
	var names []string
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			names = append(names, child.Name())
		}
	}
	return names
}
