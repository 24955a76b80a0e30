package arena

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// terminations are the PGN standard's words for each fault.
var terminations = [faultCount]string{"normal", "time forfeit", "rules infraction", "abandoned"}

const adjudication = "adjudication"

// tags returns what identifies a round of this match. An empty one is not written.
func (m *Match) tags(round int) []pgn.Tag {
	clock := "-"
	if c := m.Control; c.MoveTime > 0 {
		clock = fmt.Sprintf("1/%g", c.MoveTime.Seconds())
	} else if c.timed() {
		clock = fmt.Sprintf("%g+%g", c.Clock.Base.Seconds(), c.Clock.Increment.Seconds())
	}
	var flags []string
	if m.Adjudicate {
		flags = append(flags, "adjudicate")
	}
	if m.Chess960 {
		flags = append(flags, "chess960")
	}
	return []pgn.Tag{
		{Name: "Round", Value: strconv.Itoa(round + 1)},
		{Name: "White", Value: m.Entrants[entrantOf(round, chess.White)].String()},
		{Name: "Black", Value: m.Entrants[entrantOf(round, chess.Black)].String()},
		{Name: "TimeControl", Value: clock},
		{Name: "Nodes", Value: strconv.FormatInt(m.Control.Nodes, 10)},
		{Name: "MatchFlags", Value: strings.Join(flags, " ")},
	}
}

// Record writes a game as PGN, with all that [Match.Resume] needs.
func (m *Match) Record(w io.Writer, o Outcome) error {
	record := pgn.Record(o.Game)
	record.Tags = slices.DeleteFunc(m.tags(o.Round), func(tag pgn.Tag) bool { return tag.Value == "" })
	record.SetTag("Termination", terminations[o.Fault])
	if o.Adjudicated {
		record.SetTag("Termination", adjudication)
	}
	record.SetTag("Seed", strconv.FormatUint(m.Seed, 10))
	if m.Control.timed() { // by entrant, not by colour
		record.SetTag("Overruns", fmt.Sprint(o.Overruns[0], o.Overruns[1]))
		record.SetTag("Nanoseconds", fmt.Sprintf("%d %d", o.Thought[0], o.Thought[1]))
	}
	var whole bytes.Buffer // written at once, so that an interruption does not cut it
	if err := pgn.Write(&whole, record); err != nil {
		return err
	}
	_, err := whole.WriteTo(w)
	return err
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
			Round:       round,
			HalfPoints:  halfPoints(round, record.Result == pgn.WhiteWins, record.Result == pgn.BlackWins),
			Adjudicated: record.Tag("Termination") == adjudication,
			Fault:       Fault(max(0, slices.Index(terminations[:], record.Tag("Termination")))),
			Culprit:     entrantOf(round, record.End.Turn()),
		}
		// Games with no clock lack these two.
		_, _ = fmt.Sscan(record.Tag("Overruns"), &o.Overruns[0], &o.Overruns[1])
		_, _ = fmt.Sscan(record.Tag("Nanoseconds"), &o.Thought[0], &o.Thought[1])
		tally.add(o)
	}
	return nil
}
