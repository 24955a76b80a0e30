package home

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/score"
)

func TestManyPlayersAndModesFitOneScreen(t *testing.T) {
	var out strings.Builder
	s := &play.Session{Console: console.New(t.Context(), nil, &out, &out, console.Options{Language: text.English})}
	variants := []play.Variant{{Code: "z", Name: text.Literal("easy")}, {Code: "a", Name: text.Literal("hard")}}
	for _, code := range []store.Mode{"ZZ", "AA", "BB", "CC", "DD", "EE"} {
		s.Menu = append(s.Menu, play.Entry{Code: code, Title: text.Literal("Mode"), Variants: variants})
	}
	var totals []store.Total
	for player := range 9 {
		for _, entry := range slices.Backward(s.Menu) {
			for _, variant := range []store.Variant{"a", "z"} {
				totals = append(totals, store.Total{Player: fmt.Sprint("p", player), Mode: entry.Code, Variant: variant, Total: score.Total{Games: 9, Wins: player}})
			}
		}
	}
	drawOverview(s, totals, "p0")
	if err := s.Console.Flush(); err != nil {
		t.Fatal(err)
	}
	const frame = 5 // the heading, and the way back
	lines := strings.Split(out.String(), "\n")
	if len(lines)+frame > 24 || !strings.HasPrefix(lines[1], "ZZ Mode easy") || !strings.HasPrefix(lines[2], "ZZ Mode hard") ||
		!strings.Contains(out.String(), "1. p8 (96 wins) · 2. p7 (84 wins) · 3. p6 (72 wins) · 9. p0 (0 wins)") {
		t.Errorf("got:\n%s", &out)
	}
}
