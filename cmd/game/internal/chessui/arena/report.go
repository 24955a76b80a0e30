package arena

import (
	"encoding/json"
	"fmt"
	"math"

	"example.com/game/cmd/game/internal/chessui/arena/stats"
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

	Repeated    int       `json:"repeated,omitempty"` // games played beyond Games
	Adjudicated int       `json:"adjudicated,omitempty"`
	SPRT        *sprtJSON `json:"sprt,omitempty"`
}

type sprtJSON struct {
	Elo0    float64       `json:"elo0"`
	Elo1    float64       `json:"elo1"`
	LLR     float64       `json:"llr"`
	Lower   float64       `json:"lower"`
	Upper   float64       `json:"upper"`
	Pairs   stats.Pairs   `json:"pairs"`
	Verdict stats.Verdict `json:"verdict"`
}

type engineJSON struct {
	Name     string  `json:"name"`
	Timeouts int     `json:"timeouts"`
	Illegal  int     `json:"illegal"`
	Crashes  int     `json:"crashes"`
	Overruns int     `json:"overruns"`
	Seconds  float64 `json:"seconds"` // used in an average game
}

func (m *command) summary() matchJSON {
	t := &m.tally
	s := matchJSON{Games: t.Games(), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Score: t.Score(), Margin: t.Margin(), Repeated: t.Repeated}
	if elo := stats.Elo(s.Score); !math.IsInf(elo, 0) {
		s.Elo = new(math.Round(elo))
	}
	for i, forfeits := range t.Forfeits {
		s.Engines[i] = engineJSON{
			Name:     m.Engines[i].String(),
			Timeouts: forfeits[stats.Timeout], Illegal: forfeits[stats.IllegalMove], Crashes: forfeits[stats.Crash],
			Overruns: t.Overruns[i], Seconds: t.TimeUsed[i].Seconds() / float64(t.Played()),
		}
	}
	if s.Adjudicated = t.Adjudicated; m.SPRT != nil {
		lower, upper := m.SPRT.Bounds()
		s.SPRT = &sprtJSON{m.SPRT.Elo0, m.SPRT.Elo1, m.SPRT.LLR(t.Pairs), lower, upper, t.Pairs, m.SPRT.Verdict(t.Pairs)}
	}
	return s
}

func (m *command) report() error {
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
	if s.Repeated > 0 {
		lines = append(lines, matchRepeated.With(s.Repeated))
	}
	for _, e := range s.Engines {
		line := matchForfeits.With(e.Name, e.Timeouts, e.Illegal, e.Crashes)
		if m.Control.Timed() {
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
	case stats.H0:
		verdict = sprtAccepts.With(string(stats.H0), elo0, elo1)
	case stats.H1:
		verdict = sprtAccepts.With(string(stats.H1), elo1, elo0)
	}
	return sprtLine.With(verdict, hundredths(test.LLR), hundredths(test.Lower), hundredths(test.Upper))
}

func hundredths(x float64) string { return fmt.Sprintf("%.2f", x) }

func eloOf(score float64) string {
	switch elo := stats.Elo(score); {
	case math.IsInf(elo, 1):
		return "+∞"
	case math.IsInf(elo, -1):
		return "-∞"
	default:
		return fmt.Sprintf("%+d", int(math.Round(elo)))
	}
}
