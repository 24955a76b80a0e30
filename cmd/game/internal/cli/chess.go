package cli

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

func (a *app) chessCommand() *cobra.Command {
	return a.parent("chess", text.ChessShort,
		a.perftCommand(),
		a.statusCommand(),
		a.pgnCommand(),
		a.chessAnalyseCommand(),
		a.chessMatchCommand(),
	)
}

// positionArgument reads a FEN or the list form from the command line.
func positionArgument(typed string) (chess.Position, error) {
	position, err := chess.ParsePosition(typed)
	if err != nil {
		return position, misuse(text.ChessCause(err))
	}
	return position, nil
}
