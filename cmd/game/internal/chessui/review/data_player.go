package review

import (
	"math"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/summary"
)

// A playerData is the summary of a player's games, for JSON.
type playerData struct {
	Player string `json:"player"`
	resultsData
	Enough   bool                `json:"enough"`
	Accuracy map[string]*float64 `json:"accuracy"` // null for too few moves
	Openings []openingData       `json:"openings"`
	Mistakes []habitData         `json:"mistakes"`
	Next     *practiceData       `json:"next"`
}

type resultsData struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

type openingData struct {
	Name  string `json:"name"`
	Color string `json:"color"`
	resultsData
}

// A habitData is a kind of mistake, and where its example is.
type habitData struct {
	Reason coach.Motif `json:"reason"`
	Count  int         `json:"count"`
	Game   int         `json:"game"`
	Move   int         `json:"move"`
	SAN    string      `json:"san"`
	FEN    string      `json:"fen"`
}

type practiceData struct {
	Lesson string `json:"lesson,omitempty"`
	Theme  string `json:"theme,omitempty"`
}

var colorKeys = [...]string{chess.White: "white", chess.Black: "black"}

func (o overview) data() playerData {
	counts := func(games int, r summary.Results) resultsData { return resultsData{games, r.Wins, r.Draws, r.Losses} }
	data := playerData{o.name, counts(o.Games, o.Results), o.Enough(), o.accuracyData(), []openingData{}, []habitData{}, nil}
	for _, played := range o.Openings {
		data.Openings = append(data.Openings, openingData{played.Opening.English, colorKeys[played.Side], counts(played.Games, played.Results)})
	}
	for _, habit := range o.Habits {
		v := o.games[habit.Game].Verdicts[habit.Ply]
		data.Mistakes = append(data.Mistakes, habitData{
			habit.Motif, habit.Count, o.numbers[habit.Game], v.Position.FullmoveNumber(), v.Position.SAN(v.Played.Move(), chess.English), v.Position.FEN(),
		})
	}
	if motif, ok := o.Next(); ok {
		data.Next = &practiceData{practiceFor(motif).lesson.EN, practiceFor(motif).theme.EN}
	}
	return data
}

func (o overview) accuracyData() map[string]*float64 {
	data := map[string]*float64{}
	put := func(key string, a summary.Accuracy) {
		if data[key] = nil; a.Enough() {
			data[key] = new(math.Round(10*a.Percent) / 10)
		}
	}
	put("all", o.Accuracy)
	for phase, a := range o.ByPhase {
		put(summary.Phase(phase).String(), a)
	}
	for side, a := range o.ByColor {
		put(colorKeys[side], a)
	}
	return data
}
