package arena

import (
	"encoding/json"
	"fmt"
	"math"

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

	Adjudicated int       `json:"adjudicated,omitempty"`
	SPRT        *sprtJSON `json:"sprt,omitempty"`
}

type sprtJSON struct {
	Elo0    float64 `json:"elo0"`
	Elo1    float64 `json:"elo1"`
	LLR     float64 `json:"llr"`
	Lower   float64 `json:"lower"`
	Upper   float64 `json:"upper"`
	Pairs   Pairs   `json:"pairs"`
	Verdict Verdict `json:"verdict"`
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
	if elo := Elo(s.Score); !math.IsInf(elo, 0) {
		s.Elo = new(math.Round(elo))
	}
	for i, faults := range t.Faults {
		s.Engines[i] = engineJSON{
			Name:     m.Entrants[i].String(),
			Timeouts: faults[Timeout], Illegal: faults[IllegalMove], Crashes: faults[Crash],
			Overruns: t.Overruns[i], Seconds: t.Thought[i].Seconds() / float64(s.Games),
		}
	}
	if s.Adjudicated = t.Adjudicated; m.SPRT != nil {
		lower, upper := m.SPRT.Bounds()
		s.SPRT = &sprtJSON{m.SPRT.Elo0, m.SPRT.Elo1, m.SPRT.LLR(t.Pairs), lower, upper, t.Pairs, m.SPRT.Verdict(t.Pairs)}
	}
	return s
}

func (m *engineMatch) report() error {
	s := m.summary()
	if m.json {
		return json.NewEncoder(m.Stdout).Encode(s)
	}
	percent := func(share float64) string { return fmt.Sprintf("%.1f", 100*share) }
	lines := []text.Message{
		matchResult.With(s.Engines[0].Name, s.Engines[1].Name, s.Wins, s.Draws, s.Losses, s.Games),
		matchScore.With(percent(s.Score), percent(s.Margin)),
		matchElo.With(eloOf(s.Score), eloOf(s.Score-s.Margin), eloOf(s.Score+s.Margin)),
	}
	for _, e := range s.Engines {
		line := matchFault.With(e.Name, e.Timeouts, e.Illegal, e.Crashes)
		if m.Control.timed() {
			line = matchTime.With(line, e.Overruns, hundredths(e.Seconds))
		}
		lines = append(lines, line)
	}
	if m.Adjudicate {
		lines = append(lines, matchAdjudicated.With(s.Adjudicated))
	}
	if s.SPRT != nil {
		lines = append(lines, describeTest(s.SPRT))
	}
	return m.Print(lines...)
}

func describeTest(test *sprtJSON) text.Message {
	verdict, elo0, elo1 := sprtUndecided, fmt.Sprintf("%+g", test.Elo0), fmt.Sprintf("%+g", test.Elo1)
	switch test.Verdict {
	case H0:
		verdict = sprtAccepts.With(string(H0), elo0, elo1)
	case H1:
		verdict = sprtAccepts.With(string(H1), elo1, elo0)
	}
	return sprtLine.With(verdict, hundredths(test.LLR), hundredths(test.Lower), hundredths(test.Upper))
}

func hundredths(x float64) string { return fmt.Sprintf("%.2f", x) }

func eloOf(score float64) string {
	switch elo := Elo(score); {
	case math.IsInf(elo, 1):
		return "+∞"
	case math.IsInf(elo, -1):
		return "-∞"
	default:
		return fmt.Sprintf("%+d", int(math.Round(elo)))
	}
}
