package puzzle

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// readGames reads a puzzle from each game of a PGN file, or each line of an EPD file.
func readGames(file io.Reader, yield func(Record, error) bool) {
	games, number := pgn.NewReader(file), 0
	for game, err := range games.All() {
		number++
		var record Record
		var bad *RecordError
		switch {
		case errors.As(err, new(*pgn.Error)):
			bad = &RecordError{Err: err}
		case err == nil:
			record, bad = recordOf(game, games.ReadsEPD())
		}
		if bad != nil {
			bad.Game, bad.Name = number, record.Name
			record, err = Record{}, bad
		}
		if !yield(record, err) {
			return
		}
	}
}

func recordOf(game *pgn.Game, isEPD bool) (r Record, bad *RecordError) {
	r.Name = game.Tag("PuzzleId")
	if isEPD {
		r.Name = strings.Trim(game.Tag("Event"), "?")
	}
	if game.Start == (chess.Position{}) || game.Start == chess.StartingPosition() && !isEPD {
		return r, &RecordError{Err: ErrNoPosition}
	}
	if len(game.Moves) > 0 {
		r.Puzzle, bad = mainLine(game)
	} else {
		r.Puzzle, r.Alternatives, bad = bestMoves(game)
	}
	if bad != nil {
		return r, bad
	}
	tag := func(name string) string {
		return strings.Trim(cmp.Or(game.Tag("Puzzle"+name), game.Tag(name)), "?- ")
	}
	bad = r.describe(tag("Rating"), tag("Themes"), r.Puzzle.end())
	return r, bad
}

// mainLine takes a game's moves as the solution, less the first if that is the opponent's.
func mainLine(game *pgn.Game) (Puzzle, *RecordError) {
	p := Puzzle{Position: game.Start}
	for _, m := range game.Moves {
		if m.Move == (chess.Move{}) {
			break // a null move only shows a threat
		}
		p.Moves = append(p.Moves, m.Move)
	}
	if len(p.Moves) > 1 && opensWithBlunder(game) {
		p.LastMove, p.Moves = p.Moves[0], p.Moves[1:]
		p.Position, _ = p.Position.Play(p.LastMove)
	}
	return endOnSolver(p)
}

// opensWithBlunder reports whether the side that moves first is the one that loses.
func opensWithBlunder(game *pgn.Game) bool {
	losing := pgn.BlackWins
	if game.Start.Turn() == chess.Black {
		losing = pgn.WhiteWins
	}
	marks := game.Moves[0].NAGs
	return len(game.Moves)%2 == 0 && (game.Result == losing || mated(game.End)) || slices.Contains(marks, pgn.Blunder) || slices.Contains(marks, pgn.Mistake)
}

// bestMoves takes the solution from the EPD operations bm, the best moves, and pv, the line.
func bestMoves(game *pgn.Game) (p Puzzle, alternatives []chess.Move, bad *RecordError) {
	p.Position = game.Start
	pos := game.Start
	for word := range strings.FieldsSeq(game.Tag("pv")) {
		m, err := pos.ParseMove(word, chess.English)
		if err != nil {
			return p, nil, &RecordError{Text: word, Err: err}
		}
		p.Moves = append(p.Moves, m)
		pos, _ = pos.Play(m)
	}
	for word := range strings.FieldsFuncSeq(game.Tag("bm"), isLabelSeparator) {
		m, err := game.Start.ParseMove(word, chess.English)
		switch {
		case err != nil:
			return p, nil, &RecordError{Text: word, Err: err}
		case p.Moves == nil:
			p.Moves = []chess.Move{m}
		case m != p.Moves[0]:
			alternatives = append(alternatives, m)
		}
	}
	p, bad = endOnSolver(p)
	return p, alternatives, bad
}

// endOnSolver makes a last move by the defender the sequel.
func endOnSolver(p Puzzle) (Puzzle, *RecordError) {
	switch n := len(p.Moves); {
	case n == 0:
		return p, &RecordError{Err: ErrNoSolution}
	case n%2 == 0:
		p.Moves, p.Sequel = p.Moves[:n-1:n-1], p.Moves[n-1:]
	}
	return p, nil
}
