package page

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// WorksheetFlags are --html and --title, for a command that also has --count and --json.
type WorksheetFlags struct {
	// Path is empty unless a worksheet is asked for.
	Path  string
	title string
}

// Register adds the flags to a command.
func (f *WorksheetFlags) Register(env *subcmd.Env, cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.Path, "html", "", env.Say(flagWorksheet))
	cmd.Flags().StringVar(&f.title, "title", "", env.Say(flagTitle))
}

// Check refuses flags that cannot work, and makes the count one full page unless it is given.
func (f *WorksheetFlags) Check(cmd *cobra.Command, count *int) error {
	switch flags := cmd.Flags(); {
	case f.Path == "" && flags.Changed("title"):
		return subcmd.MisuseOf(cmd, titleNeedsPage)
	case f.Path == "":
		return nil
	case flags.Changed("json"):
		return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--html", "--json"))
	case !flags.Changed("count"):
		*count = puzzlesPerSheet
	}
	return CheckTarget(f.Path)
}

// Title returns the zero Message if none was given.
func (f *WorksheetFlags) Title() text.Message {
	if f.title == "" {
		return text.Message{}
	}
	return text.Literal(f.title)
}
