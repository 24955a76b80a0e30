// Package puzzle holds chess puzzles, and the rules for training with them.
//
// [All] returns those that come with the package, mined from the robot's games by
// cmd/puzzles, and [Read] those of a file. An [Attempt] plays one, [Explain] gives
// the idea of each move, and a [Progress] rates a player, picks the next puzzle and
// brings back those that were missed.
package puzzle

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
)

// A Puzzle is a position in which the side to move, the solver, has moves to find.
type Puzzle struct {
	Position chess.Position
	// Moves start and end with the solver's, and have the defence between them.
	Moves []chess.Move
	// Themes are the coach's reasons for what the defender loses.
	Themes []coach.Motif
	// Rating is that of a player who would solve it one time in two, or 0 for a
	// player's own blunder.
	Rating int
	// Sequel, if any, follows the moves until the material is won.
	Sequel []chess.Move
	// LastMove, if known, led to the position.
	LastMove chess.Move
}

// Own reports whether the puzzle comes from a player's own game.
func (p Puzzle) Own() bool { return p.Rating == 0 }

// Length returns the number of moves that the solver must find.
func (p Puzzle) Length() int { return (len(p.Moves) + 1) / 2 }

// Line returns the moves, followed by the sequel.
func (p Puzzle) Line() []chess.Move { return slices.Concat(p.Moves, p.Sequel) }

// end returns the position that the line leads to.
func (p Puzzle) end() chess.Position {
	pos := p.Position
	for _, m := range p.Line() {
		pos, _ = pos.Play(m)
	}
	return pos
}

// ID returns eight hexadecimal digits that stand for the puzzle's position. They
// stay the same when its themes or its rating change.
func (p Puzzle) ID() string { return fmt.Sprintf("%08x", p.checksum()) }

func (p Puzzle) checksum() uint32 { return crc32.ChecksumIEEE([]byte(p.Position.FEN())) }

// Has reports whether the puzzle has a theme.
func (p Puzzle) Has(theme coach.Motif) bool { return slices.Contains(p.Themes, theme) }

// Mates reports whether the solution ends in mate.
func (p Puzzle) Mates() bool { return !p.Own() && p.Has(coach.AllowsMate) }

// Draws reports whether the solver, who is lost, escapes by stalemate.
func (p Puzzle) Draws() bool { return !p.Own() && p.Has(coach.Stalemate) }

func (p Puzzle) clone() Puzzle {
	p.Moves, p.Themes, p.Sequel = slices.Clone(p.Moves), slices.Clone(p.Themes), slices.Clone(p.Sequel)
	return p
}

// String returns the puzzle on one line, which [Parse] reads: the FEN, the moves,
// the themes, the rating, the sequel and the last move, between commas.
func (p Puzzle) String() string {
	return fmt.Sprintf("%v,%s,%s,%d,%s,%v", p.Position, words(p.Moves), words(p.Themes), p.Rating, words(p.Sequel), p.LastMove)
}

func words(list any) string { return strings.Trim(fmt.Sprint(list), "[]") }

// Parse reads what [Puzzle.String] writes, and checks that its moves are legal.
func Parse(line string) (p Puzzle, err error) {
	fields := strings.Split(line, ",")
	if len(fields) != 6 {
		return p, errors.New("puzzle: want a FEN, moves, themes, a rating, a sequel and a last move, between commas")
	}
	var errs [6]error
	p.Position, errs[0] = chess.ParseFEN(fields[0])
	p.Moves, errs[1] = parseWords[chess.Move](fields[1])
	p.Themes, errs[2] = parseWords[coach.Motif](fields[2])
	p.Rating, errs[3] = strconv.Atoi(fields[3])
	p.Sequel, errs[4] = parseWords[chess.Move](fields[4])
	p.LastMove, errs[5] = chess.ParseUCI(fields[5])
	if err := errors.Join(errs[:]...); err != nil {
		return Puzzle{}, fmt.Errorf("puzzle: %w", err)
	}
	return p, p.check()
}

func parseWords[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](text string) (list []T, err error) {
	for word := range strings.FieldsSeq(text) {
		var item T
		if err := P(&item).UnmarshalText([]byte(word)); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, nil
}

// MarshalText returns the puzzle's line.
func (p Puzzle) MarshalText() ([]byte, error) { return []byte(p.String()), p.check() }

// UnmarshalText is [Parse].
func (p *Puzzle) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*p = parsed
	}
	return err
}

func (p Puzzle) check() (err error) {
	if len(p.Moves)%2 == 0 {
		return errors.New("puzzle: the moves must start and end with the solver's")
	}
	if p.Rating < 0 || p.Rating > highestRating {
		return fmt.Errorf("puzzle: the rating must be from 0 to %d, not %d", highestRating, p.Rating)
	}
	pos := p.Position
	for _, m := range p.Line() {
		if pos, err = pos.Play(m); err != nil {
			return fmt.Errorf("puzzle: %w", err)
		}
	}
	return nil
}
