package play

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// summary returns the lines that follow a game: one for each player, then what
// the best play does. standings is empty if the results were not stored.
func (a *ActiveGame) summary(results []store.Result, standings []store.Standing) (lines []text.Message) {
	for i, result := range results {
		parts := []text.Message{a.Entry.Count(result.Attempts), points.With(result.Score)}
		switch {
		case a.Settings.Developer:
			parts = append(parts, notScored)
		case len(standings) > 0 && !standings[i].Counted:
			parts = append(parts, alreadyScored)
		case result.Outcome != store.Won: // only a win sets a record or lengthens a streak
		case result.Assisted:
			parts = append(parts, assistedGame)
		case len(standings) > 0:
			parts = append(parts, a.records(standings[i])...)
		}
		line := text.Join(a.Separator(), parts...)
		if len(results) > 1 {
			line = text.Labelled.With(PlayerName(result.Player), line)
		}
		lines = append(lines, line)
	}
	if game, ok := a.screen.(BestPlayReporter); ok {
		if best := game.BestPlay(); !best.IsZero() {
			lines = append(lines, best)
		}
	}
	return lines
}

func (a *ActiveGame) records(standing store.Standing) []text.Message {
	best := record.With(standing.After.BestScore)
	if standing.IsRecord() {
		best = a.Console.Paint(console.Good, newRecord)
	}
	return []text.Message{best, streak.With(standing.After.Streak)}
}

// Separator parts the items of a line. A screen reader would spell out a dot.
func (s *Session) Separator() string { return console.Pick(s.Console, " · ", " · ", ", ") }

// Count puts in words a number of the entry's attempts.
func (e Entry) Count(attempts int) text.Message {
	if e.Attempts.IsZero() {
		return attemptCount.With(attempts)
	}
	return e.Attempts.With(attempts)
}
