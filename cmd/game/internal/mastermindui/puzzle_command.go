package mastermindui

import (
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/puzzle"
)

// mostPuzzles is far fewer than the smallest level has, so none need be repeated.
const mostPuzzles = 10_000

func puzzleCommand(env *subcmd.Env) *cobra.Command {
	level, count, asJSON := int(puzzle.MinLevel), 1, false
	cmd := &cobra.Command{
		Use: "puzzle", Short: env.Say(puzzleShort), Args: subcmd.Arguments(0, 0),
		Example: "  game mastermind puzzle --level 3 --count 10\n  game mastermind puzzle --seed 7 --json",
	}
	cmd.Flags().Var(subcmd.Number(&level, int(puzzle.MinLevel), int(puzzle.MaxLevel)), "level", env.Say(flagPuzzleLevel.With(puzzle.MinLevel, puzzle.MaxLevel)))
	cmd.Flags().Var(subcmd.Number(&count, 1, mostPuzzles), "count", env.Say(flagPuzzleCount))
	cmd.Flags().BoolVar(&asJSON, "json", false, env.Say(subcmd.FlagJSON))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if asJSON {
			out := json.NewEncoder(env.Stdout)
			return drawPuzzles(cmd.Context(), env, puzzle.Level(level), count, func(p puzzle.Puzzle) error { return out.Encode(p) })
		}
		sheet := puzzleSheet{env: env}
		if err := drawPuzzles(cmd.Context(), env, puzzle.Level(level), count, sheet.print); err != nil {
			return err
		}
		return env.Print(append([]text.Message{solutionsTitle.Between("\n", "")}, sheet.solutions...)...)
	}
	return cmd
}

// drawPuzzles hands over so many puzzles, all different.
func drawPuzzles(ctx context.Context, env *subcmd.Env, level puzzle.Level, count int, use func(puzzle.Puzzle) error) error {
	random, seen := env.Random(), map[string]bool{}
	for len(seen) < count && ctx.Err() == nil {
		p, err := puzzle.New(level, random)
		if err == nil && !seen[p.String()] {
			seen[p.String()] = true
			err = use(p)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// puzzleSheet prints puzzles for paper, and keeps their solutions for the end.
type puzzleSheet struct {
	env       *subcmd.Env
	solutions []text.Message
}

func (s *puzzleSheet) print(p puzzle.Puzzle) error {
	var lines []text.Message
	if len(s.solutions) == 0 {
		var legend []text.Message
		for color := range mastermind.Color(p.Rules.Colors) {
			legend = append(legend, text.Join(" = ", text.Literal(color), pegs.NewView(nil, p.Rules).Name(color)))
		}
		lines = append(lines, puzzleTask.With(p.Rules.Pegs), sheetRules, text.Join(", ", legend...))
	}
	number := len(s.solutions) + 1
	lines = append(lines, sheetTitle.With(number, p.Level).Between("\n", ""))
	for i, clue := range p.Clues {
		lines = append(lines, historyLine.With(i+1, clue.Guess, pegs.View{}.ShowFeedback(clue.Answer)))
	}
	s.solutions = append(s.solutions, sheetSolution.With(number, p.Secret))
	return s.env.Print(lines...)
}
