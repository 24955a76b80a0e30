package chessui

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/subcmd"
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

func statusCommand(env *subcmd.Env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "status POSITION", Short: env.Say(statusShort),
		Args:    subcmd.Arguments(1, math.MaxInt), // a FEN needs no quotes
		Example: "  game chess status '7k/5Q2/6K1/8/8/8/8/8 b - -' --json",
		RunE: func(_ *cobra.Command, args []string) error {
			position, err := positionArgument(strings.Join(args, " "))
			if err != nil {
				return err
			}
			game := chess.NewGameFrom(position)
			if asJSON {
				return json.NewEncoder(env.Stdout).Encode(statusOf(game))
			}
			return env.Print(describeStatus(game)...)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, env.Say(subcmd.FlagJSON))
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
	lines := []text.Message{phrase.State.With(game.State())}
	if game.State() != chess.Ongoing {
		lines = append(lines, phrase.Ending(game))
	} else if game.ClaimableDraw() != chess.NotEnded {
		lines = append(lines, claimable)
	}
	lines = append(lines, turnLine.With(phrase.Player(p.Turn())))
	if p.InCheck() {
		lines = append(lines, phrase.CheckFrom.With(text.List(p.Threats(p.King(p.Turn())))))
	}
	lines = append(lines, text.Labelled.With("FEN", p.FEN()), boardList.With(p.Board()))
	if len(moves) > 0 {
		lines = append(lines, phrase.LegalMoves.With(len(moves), strings.Join(moves, " ")))
	}
	return lines
}

// What the player reads.
var (
	statusShort = text.Message{FR: "Dire l'état et les coups d'une position (FEN ou liste)", EN: "Give the state and the moves of a position (FEN or list)"}
	turnLine    = text.Message{FR: "Trait : {0}", EN: "Turn: {0}"}
	claimable   = text.Message{FR: "La nulle peut être réclamée : 50 coups sans prise ni coup de pion.", EN: "A draw can be claimed: 50 moves without a capture or a pawn move."}
	boardList   = text.Message{FR: "Échiquier : {0}", EN: "Board: {0}"}
)
