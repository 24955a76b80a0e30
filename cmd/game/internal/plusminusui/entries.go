// Package plusminusui holds the screens and the messages of Recherche +/-.
package plusminusui

import (
	"math/rand/v2"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

// NewAI makes the computer's codebreaker.
type NewAI func(plusminus.Rules, guessing.Level, *rand.Rand) (contest.Codebreaker[plusminus.Code, plusminus.Answer], error)

// RealAI is the [NewAI] that players meet.
func RealAI(rules plusminus.Rules, level guessing.Level, random *rand.Rand) (contest.Codebreaker[plusminus.Code, plusminus.Answer], error) {
	return plusminus.NewAI(rules, level, random)
}

// Entries returns the game's line of the menu.
func Entries(newAI NewAI) []play.Entry {
	entry := func(code store.Mode, label text.Message, who contest.Sides, names ...string) play.Entry {
		return play.Entry{
			Code: code, Names: names, Group: gameName, Label: label, Title: text.Join(" ", gameName, label),
			SetUp: func(t *play.Sitting) error { return contest.DrawSecret(t, newDigitGame(t, newAI), who) },
			Load:  func(t *play.Sitting) (play.Game, error) { return contest.New(t, newDigitGame(t, newAI), who) },
		}
	}
	return []play.Entry{
		entry("CH", contest.ChallengerEntry, contest.Challenger, "challenger"),
		entry("DE", contest.DefenderEntry, contest.Defender, "defenseur", "defender"),
		entry("DU", contest.DuelEntry, contest.Duel, "duel"),
	}
}

// What the player reads.
var (
	gameName = text.Message{FR: "Recherche +/-", EN: "Search +/-"}
)
