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
		if m.Control.Base > 0 {
			line = matchTime.With(line, e.Overruns, fmt.Sprintf("%.2f", e.Seconds))
		}
		lines = append(lines, line)
	}
	return m.Print(lines...)
}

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

// What the player reads.
var (
	matchResult = text.Message{
		FR: "{0} contre {1} : +{2} ={3} -{4} en {5} {5|partie|parties}",
		EN: "{0} against {1}: +{2} ={3} -{4} in {5} {5|game|games}",
	}
	matchScore = text.Message{FR: "Score : {0} % ± {1} (confiance de 95 %)", EN: "Score: {0}% ± {1} (95% confidence)"}
	matchElo   = text.Message{FR: "Elo : {0} (de {1} à {2})", EN: "Elo: {0} (from {1} to {2})"}
	matchFault = text.Message{
		FR: "{0} : {1} {1|chute|chutes} de drapeau, {2} {2|coup illégal|coups illégaux}, {3} {3|plantage|plantages}",
		EN: "{0}: {1} {1|flag fall|flag falls}, {2} illegal {2|move|moves}, {3} {3|crash|crashes}",
	}
	matchTime = text.Message{
		FR: "{0}, {1} {1|dépassement toléré|dépassements tolérés}, {2} s de réflexion par partie",
		EN: "{0}, {1} tolerated {1|overrun|overruns}, {2} s of thought a game",
	}
)
