package chessui

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// variant is how a command reads positions and writes moves. With chess960 it does
// as an engine under UCI_Chess960, even on a board that looks ordinary.
type variant struct{ chess960 bool }

func (v *variant) addFlag(env *subcmd.Env, cmd *cobra.Command) {
	cmd.Flags().BoolVar(&v.chess960, "chess960", false, env.Say(flagChess960))
}

// position reads a FEN, the list form or "960 N" from the command line.
func (v *variant) position(typed string) (chess.Position, error) {
	if words := strings.Fields(typed); len(words) == 2 && words[0] == "960" {
		var number int
		if err := subcmd.Number(&number, 0, chess.Chess960Starts-1).Set(words[1]); err != nil {
			return chess.Position{}, subcmd.Misuse(text.Cause(err))
		}
		return chess.Chess960Start(number)
	}
	if shuffled, err := chess.ParseChess960FEN(typed); v.chess960 && err == nil {
		return shuffled, nil
	}
	return positionArgument(typed)
}

func (v *variant) write(p chess.Position, m chess.Move) string {
	if v.chess960 {
		return p.Chess960UCI(m)
	}
	return m.String()
}
