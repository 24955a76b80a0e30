package cli

import (
	"encoding/json"
	"fmt"
	"math"

	"example.com/game/cmd/game/internal/match"
	"example.com/game/cmd/game/internal/text"
)

// matchJSON is the score of the first engine.
type matchJSON struct {
	Games   int           `json:"games"`
	Wins    int           `json:"wins"`
	Draws   int           `json:"draws"`
	Losses  int           `json:"losses"`
	Score   float64       `json:"score"`
	Margin  float64       `json:"margin"`
	Elo     *float64      `json:"elo"` // null when it is infinite
	Engines [2]engineJSON `json:"engines"`
}

type engineJSON struct {
	Name     string  `json:"name"`
	Timeouts int     `json:"timeouts"`
	Illegal  int     `json:"illegal"`
	Crashes  int     `json:"crashes"`
	Overruns int     `json:"overruns"`
	Seconds  float64 `json:"seconds"` // of thought, in an average game
}

func (m *engineMatch) summary() matchJSON {
	t := &m.tally
	s := matchJSON{Games: t.Games(), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Score: t.Score(), Margin: t.Margin()}
	if elo := match.Elo(s.Score); !math.IsInf(elo, 0) {
		s.Elo = new(math.Round(elo))
	}
	for i, faults := range t.Faults {
		s.Engines[i] = engineJSON{
			Name:     m.Entrants[i].String(),
			Timeouts: faults[match.Timeout], Illegal: faults[match.IllegalMove], Crashes: faults[match.Crash],
			Overruns: t.Overruns[i], Seconds: t.Thought[i].Seconds() / float64(s.Games),
		}
	}
	return s
}

func (m *engineMatch) report() error {
	s := m.summary()
	if m.json {
		return json.NewEncoder(m.stdout).Encode(s)
	}
	percent := func(share float64) string { return fmt.Sprintf("%.1f", 100*share) }
	lines := []text.Message{
		text.RobotMatchResult.With(s.Engines[0].Name, s.Engines[1].Name, s.Wins, s.Draws, s.Losses, s.Games),
		text.RobotMatchScore.With(percent(s.Score), percent(s.Margin)),
		text.RobotMatchElo.With(eloOf(s.Score), eloOf(s.Score-s.Margin), eloOf(s.Score+s.Margin)),
	}
	for _, e := range s.Engines {
		line := text.RobotMatchFault.With(e.Name, e.Timeouts, e.Illegal, e.Crashes)
		if m.Control.Base > 0 {
			line = text.RobotMatchTime.With(line, e.Overruns, fmt.Sprintf("%.2f", e.Seconds))
		}
		lines = append(lines, line)
	}
	return m.print(lines...)
}

func eloOf(score float64) string {
	switch elo := match.Elo(score); {
	case math.IsInf(elo, 1):
		return "+∞"
	case math.IsInf(elo, -1):
		return "-∞"
	default:
		return fmt.Sprintf("%+d", int(math.Round(elo)))
	}
}
