package chessui

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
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

	Chess960 bool `json:"chess960,omitempty"`
}

func statusCommand(env *subcmd.Env) *cobra.Command {
	var asJSON bool
	var rules variant
	cmd := &cobra.Command{
		Use: "status POSITION", Short: env.Say(statusShort),
		Args:    subcmd.Arguments(1, math.MaxInt), // a FEN needs no quotes
		Example: "  game chess status '7k/5Q2/6K1/8/8/8/8/8 b - -' --json\n  game chess status 960 3",
		RunE: func(_ *cobra.Command, args []string) error {
			position, err := rules.position(strings.Join(args, " "))
			if err != nil {
				return err
			}
			game := chess.NewGameFrom(position)
			status := statusOf(game, rules)
			if asJSON {
				return json.NewEncoder(env.Stdout).Encode(status)
			}
			return env.Print(describeStatus(game, status.Moves, console.IsTerminal(env.Stdout))...)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, env.Say(subcmd.FlagJSON))
	rules.addFlag(env, cmd)
	return cmd
}

func statusOf(game *chess.Game, rules variant) positionStatus {
	p := game.Position()
	status := positionStatus{game.State().String(), p.Turn().String(), p.InCheck(), p.FEN(), []string{}, p.IsChess960()}
	for _, m := range p.LegalMoves() {
		status.Moves = append(status.Moves, rules.write(p, m))
	}
	slices.Sort(status.Moves)
	return status
}

func describeStatus(game *chess.Game, moves []string, onTerminal bool) []text.Message {
	p := game.Position()
	lines := []text.Message{phrase.StateLine(game.State(), onTerminal)}
	if game.State() != chess.Ongoing {
		lines = append(lines, phrase.Ending(game))
	} else if game.ClaimableDraw() != chess.NotEnded {
		lines = append(lines, claimable)
	}
	if number, ok := p.Chess960Number(); ok && p.IsChess960() {
		lines = append(lines, chess960Start.With(number))
	} else if p.IsChess960() {
		lines = append(lines, chess960Castling)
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
