package review

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/pages"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/subcmd"
)

// checkPage refuses --html where it cannot work, before any game is reviewed.
func (c *analysis) checkPage(cmd *cobra.Command) error {
	if c.html == "" {
		return nil
	}
	for _, other := range []string{"fen", "json", "export"} {
		if cmd.Flags().Changed(other) {
			return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--html", "--"+other))
		}
	}
	return page.CheckTarget(c.html)
}

// savePage writes the games gathered for --html, even if another game of the file was bad.
func (c *analysis) savePage(outcome error) error {
	if len(c.onPage) == 0 || outcome != nil && !errors.Is(outcome, subcmd.ErrReported) {
		return outcome
	}
	return cmp.Or(page.Save(c.Env, c.html, pages.Review{Games: c.onPage, Notation: c.notation}.Write), outcome)
}
