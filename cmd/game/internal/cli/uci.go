package cli

import (
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/uci"
)

func (a *app) uciCommand() *cobra.Command {
	return &cobra.Command{
		Use: "uci", Short: a.say(text.RobotUCIShort), Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return uci.Serve(cmd.Context(), a.stdin, a.stdout, uci.Options{Name: "game " + version(), Rand: a.random(), Now: time.Now})
		},
	}
}
