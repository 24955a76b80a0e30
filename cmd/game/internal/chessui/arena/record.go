package arena

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// terminations are the PGN standard's words for each fault.
var terminations = [faultCount]string{"normal", "time forfeit", "rules infraction", "abandoned"}

// tags returns what identifies a round of this match.
func (m *Match) tags(round int) []pgn.Tag {
	clock := "-"
	if c := m.Control; c.timed() {
		clock = fmt.Sprintf("%g+%g", c.Base.Seconds(), c.Increment.Seconds())
	}
	return []pgn.Tag{
		{Name: "Round", Value: strconv.Itoa(round + 1)},
		{Name: "White", Value: m.Entrants[entrantOf(round, chess.White)].String()},
		{Name: "Black", Value: m.Entrants[entrantOf(round, chess.Black)].String()},
		{Name: "TimeControl", Value: clock},
		{Name: "Nodes", Value: strconv.FormatInt(m.Control.Nodes, 10)},
	}
}

// Record writes a game as PGN, with all that [Match.Resume] needs.
func (m *Match) Record(w io.Writer, o Outcome) error {
	record := pgn.Record(o.Game)
	record.Tags = m.tags(o.Round)
	record.SetTag("Termination", terminations[o.Fault])
	record.SetTag("Seed", strconv.FormatUint(m.Seed, 10))
	if m.Control.timed() { // by entrant, not by colour
		record.SetTag("Overruns", fmt.Sprint(o.Overruns[0], o.Overruns[1]))
		record.SetTag("Nanoseconds", fmt.Sprintf("%d %d", o.Thought[0], o.Thought[1]))
	}
	return pgn.Write(w, record)
}

// A ForeignGameError means that a record holds a game of another match.
type ForeignGameError struct {
	Number int    // of the game in the record, from 1
	Tag    string // the first that differs
}

func (e *ForeignGameError) Error() string {
	return fmt.Sprintf("match: game %d is from another match: its tag %s differs", e.Number, e.Tag)
}

// Resume adds recorded games to the tally, and takes their seed, so that
// [Match.Run] plays the rest of the same match.
func (m *Match) Resume(r io.Reader, tally *Tally) error {
	number := 0
	for record, err := range pgn.NewReader(r).All() {
		if number++; err != nil {
			return err
		}
		round, _ := strconv.Atoi(record.Tag("Round"))
		if round--; round < 0 || tally.has(round) {
			return &ForeignGameError{number, "Round"}
		}
		for _, tag := range m.tags(round) {
			if record.Tag(tag.Name) != tag.Value {
				return &ForeignGameError{number, tag.Name}
			}
		}
		if m.Seed, err = strconv.ParseUint(record.Tag("Seed"), 10, 64); err != nil {
			return &ForeignGameError{number, "Seed"}
		}
		o := Outcome{
			Round:      round,
			HalfPoints: halfPoints(round, record.Result == pgn.WhiteWins, record.Result == pgn.BlackWins),
			Fault:      Fault(max(0, slices.Index(terminations[:], record.Tag("Termination")))),
			Culprit:    entrantOf(round, record.End.Turn()),
		}
		// Games with no clock lack these two.
		_, _ = fmt.Sscan(record.Tag("Overruns"), &o.Overruns[0], &o.Overruns[1])
		_, _ = fmt.Sscan(record.Tag("Nanoseconds"), &o.Thought[0], &o.Thought[1])
		tally.add(o)
	}
	return nil
}
