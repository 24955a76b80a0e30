package study

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
)

// GamesCommand returns "game chess games", which writes the finished games as PGN.
func GamesCommand(env *subcmd.Env) *cobra.Command {
	var player string
	cmd := &cobra.Command{
		Use: "games", Short: env.Say(exportShort), Args: subcmd.Arguments(0, 0),
		Example: "  game chess games > parties.pgn\n  game chess games --player Camille",
		RunE: func(cmd *cobra.Command, _ []string) error {
			session, err := env.Session(cmd.Context())
			if err != nil {
				return err
			}
			games, err := session.Store.Archive(player, versus.Code)
			if err != nil {
				return err
			}
			if len(games) == 0 {
				_, err = io.WriteString(env.Stderr, env.Say(nothingToExport)+"\n")
				return err
			}
			for _, game := range slices.Backward(games) {
				if _, err := io.WriteString(console.Sanitize(env.Stdout), game.Text); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&player, "player", "", env.Say(playerFlag))
	return cmd
}
