package puzzlecmd

import (
	"context"
	"encoding/json"
	"slices"

	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

type puzzleJSON struct {
	Level   puzzle.Level `json:"level"`
	Pegs    int          `json:"pegs"`
	Colors  int          `json:"colors"`
	Symbols []string     `json:"symbols,omitempty"`
	Clues   []clueJSON   `json:"clues"`
	Secret  string       `json:"secret"`
	Steps   []stepJSON   `json:"steps"`
}

type clueJSON struct {
	Guess     string `json:"guess"`
	Exact     int    `json:"exact"`
	Misplaced int    `json:"misplaced"`
}

type stepJSON struct {
	Rule  deduce.Technique `json:"rule"`
	Lines []int            `json:"lines"`
	Text  string           `json:"text"`
	Facts []factJSON       `json:"facts"`
}

// factJSON bounds how many pegs have a colour: in one place, or in the whole code for peg 0.
type factJSON struct {
	Color string `json:"color"`
	Peg   int    `json:"peg"`
	Min   int    `json:"min"`
	Max   int    `json:"max"`
}

func (c *command) writeJSON(ctx context.Context) error {
	out := json.NewEncoder(c.Stdout)
	return c.draw(ctx, func(p puzzle.Puzzle, w clue.Wording) error {
		chain, err := deduce.Explain(p.Rules, p.Clues)
		if err != nil {
			return err
		}
		data := puzzleJSON{Level: p.Level, Pegs: w.Pegs, Colors: w.Colors, Secret: w.Alphabet.Format(p.Secret)}
		for color := range mastermind.Color(c.alphabet.Len()) {
			data.Symbols = append(data.Symbols, w.Alphabet.Name(color))
		}
		for _, line := range p.Clues {
			data.Clues = append(data.Clues, clueJSON{w.Alphabet.Format(line.Guess), line.Answer.Exact, line.Answer.Misplaced})
		}
		for _, d := range chain {
			step := stepJSON{Rule: d.Technique, Lines: append([]int{}, d.Lines...), Text: c.Say(w.Explain(d).Paragraph())}
			for _, f := range slices.Concat(d.Facts, d.Forced) {
				step.Facts = append(step.Facts, bounds(f, c.Say(w.TypeColor(f.Color)), w.Pegs))
			}
			data.Steps = append(data.Steps, step)
		}
		return out.Encode(data)
	})
}

func bounds(f deduce.Fact, color string, pegs int) factJSON {
	switch f.Kind {
	case deduce.At:
		return factJSON{color, f.N, 1, 1}
	case deduce.NotAt:
		return factJSON{color, f.N, 0, 0}
	case deduce.AtLeast:
		return factJSON{color, 0, f.N, pegs}
	case deduce.Exactly:
		return factJSON{color, 0, f.N, f.N}
	default:
		return factJSON{color, 0, 0, f.N}
	}
}
