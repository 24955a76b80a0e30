// Package record keeps the games of a match in a PGN file, from which it can resume.
package record

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/arena/match"
	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// terminations are the PGN standard's words for each forfeit.
var terminations = [stats.ForfeitKinds]string{"normal", "time forfeit", "rules infraction", "abandoned"}

const adjudication = "adjudication"

// tags returns what identifies a round of this match. An empty one is not written.
func tags(m *match.Match, round int) []pgn.Tag {
	clock := "-"
	if c := m.Control; c.MoveTime > 0 {
		clock = fmt.Sprintf("1/%g", c.MoveTime.Seconds())
	} else if c.Timed() {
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
		{Name: "White", Value: m.Engines[stats.EngineOf(round, chess.White)].String()},
		{Name: "Black", Value: m.Engines[stats.EngineOf(round, chess.Black)].String()},
		{Name: "TimeControl", Value: clock},
		{Name: "Nodes", Value: strconv.FormatInt(m.Control.Nodes, 10)},
		{Name: "MatchFlags", Value: strings.Join(flags, " ")},
	}
}

// Write writes a game as PGN, with all that the match needs to resume.
func Write(w io.Writer, m *match.Match, o stats.Outcome) error {
	record := pgn.Record(o.Game)
	record.Tags = slices.DeleteFunc(tags(m, o.Round), func(tag pgn.Tag) bool { return tag.Value == "" })
	// The standard's TimeControl has only whole seconds.
	if clock := record.Tag("TimeControl"); strings.ContainsAny(clock, ".e") {
		record.SetTag("TimeControl", "?")
		record.SetTag("WhiteTimeControl", clock)
		record.SetTag("BlackTimeControl", clock)
	}
	record.SetTag("Termination", terminations[o.Forfeit])
	if o.Adjudicated {
		record.SetTag("Termination", adjudication)
	}
	record.SetTag("Seed", strconv.FormatUint(m.Seed, 10))
	if m.Control.Timed() { // by engine, not by colour
		record.SetTag("Overruns", fmt.Sprint(o.Overruns[0], o.Overruns[1]))
		record.SetTag("Nanoseconds", fmt.Sprintf("%d %d", o.TimeUsed[0], o.TimeUsed[1]))
	}
	var whole bytes.Buffer // written at once, so that an interruption does not cut it
	if err := pgn.Write(&whole, record); err != nil {
		return err
	}
	_, err := whole.WriteTo(w)
	return err
}

// A foreignGameError means that a record holds a game of another match.
type foreignGameError struct {
	Number int    // of the game in the record, from 1
	Tag    string // the first that differs
}

func (e *foreignGameError) Error() string {
	return fmt.Sprintf("match: game %d is from another match: its tag %s differs", e.Number, e.Tag)
}

// resume adds recorded games to the tally, and takes their seed, so that
// [match.Match.Run] plays the rest of the same match.
func resume(r io.Reader, m *match.Match, tally *stats.Tally) error {
	number := 0
	for record, err := range pgn.NewReader(r).All() {
		if number++; err != nil {
			return err
		}
		round, _ := strconv.Atoi(record.Tag("Round"))
		if round--; round < 0 || tally.Has(round) {
			return &foreignGameError{number, "Round"}
		}
		if clock := record.Tag("WhiteTimeControl"); clock != "" {
			record.SetTag("TimeControl", clock)
		}
		for _, tag := range tags(m, round) {
			if record.Tag(tag.Name) != tag.Value {
				return &foreignGameError{number, tag.Name}
			}
		}
		if m.Seed, err = strconv.ParseUint(record.Tag("Seed"), 10, 64); err != nil {
			return &foreignGameError{number, "Seed"}
		}
		game, err := record.Replay()
		if err != nil {
			return err
		}
		o := stats.Outcome{
			Game:        game,
			Round:       round,
			HalfPoints:  stats.HalfPoints(round, record.Result == pgn.WhiteWins, record.Result == pgn.BlackWins),
			Adjudicated: record.Tag("Termination") == adjudication,
			Forfeit:     stats.Forfeit(max(0, slices.Index(terminations[:], record.Tag("Termination")))),
			ForfeitedBy: stats.EngineOf(round, record.End.Turn()),
		}
		// Games with no clock lack these two.
		_, _ = fmt.Sscan(record.Tag("Overruns"), &o.Overruns[0], &o.Overruns[1])
		_, _ = fmt.Sscan(record.Tag("Nanoseconds"), &o.TimeUsed[0], &o.TimeUsed[1])
		tally.Add(o)
	}
	return nil
}
