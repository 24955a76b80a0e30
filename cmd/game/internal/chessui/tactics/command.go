package tactics

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
)

// drawing is a run of "game chess puzzle".
type drawing struct {
	*subcmd.Env
	count int
	theme string
	json  bool
	sheet page.WorksheetFlags
}

// puzzleData is a puzzle, for JSON.
type puzzleData struct {
	FEN    string        `json:"fen"`
	Moves  []string      `json:"moves"`
	Themes []coach.Motif `json:"themes"`
	Rating int           `json:"rating"`
}

// Command returns "game chess puzzle".
func Command(env *subcmd.Env) *cobra.Command {
	d := &drawing{Env: env, count: 1}
	cmd := &cobra.Command{
		Use: "puzzle", Short: env.Say(puzzleShort), Example: "  game chess puzzle --count 10 --theme fork --json",
		Args: subcmd.Arguments(0, 0), RunE: d.run,
	}
	cmd.Flags().Var(subcmd.Number(&d.count, 1, math.MaxInt32), "count", env.Say(flagCount))
	cmd.Flags().StringVar(&d.theme, "theme", "", env.Say(flagTheme))
	cmd.Flags().BoolVar(&d.json, "json", false, env.Say(subcmd.FlagJSON))
	d.sheet.Register(env, cmd)
	return cmd
}

func (d *drawing) run(cmd *cobra.Command, _ []string) error {
	if err := d.sheet.Check(cmd, &d.count); err != nil {
		return err
	}
	wanted, err := findAmong(setThemes(), d.theme)
	if err != nil {
		return subcmd.Misuse(text.Cause(err))
	}
	if err := d.CheckConfig(d.Warn); err != nil {
		return err
	}
	puzzles := slices.DeleteFunc(puzzle.All(), func(p puzzle.Puzzle) bool { return wanted.accepts != nil && !wanted.accepts(p) })
	if len(puzzles) < d.count {
		d.Warn(fewer.With(len(puzzles)))
	}
	var drawn []puzzle.Puzzle
	for _, i := range d.Random().Perm(len(puzzles))[:min(d.count, len(puzzles))] {
		drawn = append(drawn, puzzles[i])
	}
	if d.sheet.Path != "" {
		return d.saveWorksheet(drawn)
	}
	for _, p := range drawn {
		if err := d.print(p); err != nil {
			return err
		}
	}
	return nil
}

func (d *drawing) print(p puzzle.Puzzle) error {
	if d.json {
		data := puzzleData{FEN: p.Position.FEN(), Themes: p.Themes, Rating: p.Rating}
		for _, m := range p.Moves {
			data.Moves = append(data.Moves, m.String())
		}
		return json.NewEncoder(d.Stdout).Encode(data)
	}
	solution := phrase.Numbered(p.Position, slices.Concat(p.Moves, p.Sequel), phrase.Notation(d.Config.Chess.Notation))
	return d.Print(text.Literal(p.Position), goal(p), solutionLine.With(solution), themesLine.With(labels(p), p.Rating).Between("", "\n"))
}
