package puzzle

import (
	"context"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

// A Record is a puzzle as a file gives it. Its rating is 0 and its themes are nil
// where the file has none, until [Record.Estimate] fills them in.
type Record struct {
	Puzzle Puzzle
	// Name is the file's identifier for it, if any.
	Name string
	// Labels are the themes in the file's own words, such as "backRankMate endgame".
	Labels string
	// Alternatives are other first moves that the file accepts.
	Alternatives []chess.Move
}

// ID returns the record's name, or else its puzzle's [Puzzle.ID].
func (r Record) ID() string {
	if r.Name != "" {
		return r.Name
	}
	return r.Puzzle.ID()
}

// String returns the identifier and the puzzle's line.
func (r Record) String() string { return fmt.Sprint(r.ID(), " ", r.Puzzle) }

// Estimate returns the record with the rating and the themes that its file lacks.
// Where the file gives one move and no more, the robot looks for the sequel, which
// takes about a hundredth of a second.
func (r Record) Estimate(ctx context.Context, analyst *robot.Robot) (Record, error) {
	p := &r.Puzzle
	if p.Rating != 0 && p.Themes != nil {
		return r, nil
	}
	if err := p.check(); err != nil {
		return r, err
	}
	if len(p.Moves) == 1 && p.Sequel == nil {
		var err error
		if p.Sequel, err = bestPlay(ctx, analyst, p.end()); err != nil {
			return r, err
		}
		*p = p.Trimmed()
	}
	if p.Themes == nil {
		if p.Themes = FindThemes(*p); p.Themes == nil {
			p.Themes = []coach.Motif{coach.LosesMaterial}
		}
	}
	if p.Rating == 0 {
		p.Rating = EstimateRating(*p)
	}
	return r, nil
}

// bestPlay returns the next few moves of both sides, fewer if the game ends.
func bestPlay(ctx context.Context, analyst *robot.Robot, pos chess.Position) (line []chess.Move, err error) {
	const nodes, plies = 8000, 8
	analyst.Reset() // or the line would depend on the puzzles before
	for len(line) < plies && len(pos.LegalMoves()) > 0 {
		found, err := analyst.Analyse(ctx, chess.NewGameFrom(pos), robot.Limits{Nodes: nodes})
		if err != nil {
			return nil, err
		}
		for _, m := range found.Moves {
			pos, _ = pos.Play(m)
		}
		line = append(line, found.Moves...)
	}
	return line, nil
}
