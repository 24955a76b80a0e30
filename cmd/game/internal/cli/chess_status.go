package cli

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// positionStatus is the JSON of "game chess status".
type positionStatus struct {
	State string   `json:"state"`
	Turn  string   `json:"turn"`
	Check bool     `json:"check"`
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

func (a *app) statusCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "status POSITION", Short: a.say(text.ChessStatusShort),
		Args:    arguments(1, math.MaxInt), // a FEN needs no quotes
		Example: "  game chess status '7k/5Q2/6K1/8/8/8/8/8 b - -' --json",
		RunE: func(_ *cobra.Command, args []string) error {
			position, err := positionArgument(strings.Join(args, " "))
			if err != nil {
				return err
			}
			game := chess.NewGameFrom(position)
			if asJSON {
				return json.NewEncoder(a.stdout).Encode(statusOf(game))
			}
			return a.print(describeStatus(game)...)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, a.say(text.FlagJSON))
	return cmd
}

func statusOf(game *chess.Game) positionStatus {
	p := game.Position()
	status := positionStatus{game.State().String(), p.Turn().String(), p.InCheck(), p.FEN(), []string{}}
	for _, m := range p.LegalMoves() {
		status.Moves = append(status.Moves, m.String())
	}
	slices.Sort(status.Moves)
	return status
}

func describeStatus(game *chess.Game) []text.Message {
	p, moves := game.Position(), statusOf(game).Moves
	lines := []text.Message{text.ChessState.With(game.State())}
	if game.State() != chess.Ongoing {
		lines = append(lines, text.ChessEnding(game))
	} else if game.ClaimableDraw() != chess.NotEnded {
		lines = append(lines, text.ChessClaimable)
	}
	lines = append(lines, text.ChessTurn.With(text.ChessPlayer(p.Turn())))
	if p.InCheck() {
		lines = append(lines, text.ChessCheckFrom.With(text.List(p.Threats(p.King(p.Turn())))))
	}
	lines = append(lines, text.Labelled.With("FEN", p.FEN()), text.ChessBoardList.With(p.Board()))
	if len(moves) > 0 {
		lines = append(lines, text.ChessLegalMoves.With(len(moves), strings.Join(moves, " ")))
	}
	return lines
}
