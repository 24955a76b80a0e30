// Package plusminusui holds the screens and the messages of Recherche +/-.
package plusminusui

import (
	"cmp"
	"math/rand/v2"

	"example.com/game/cmd/game/internal/config"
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
	entry := func(code store.Mode, label text.Message, mode guessing.Mode, names ...string) play.Entry {
		return game(newAI).Contest(play.Entry{Code: code, Names: names, Group: gameName, Label: label, Title: text.Join(" ", gameName, label)}, mode)
	}
	return []play.Entry{
		entry("CH", contest.ChallengerEntry, guessing.ChallengerMode, "challenger"),
		entry("DE", contest.DefenderEntry, guessing.DefenderMode, "defenseur", "defender"),
		entry("DU", contest.DuelEntry, guessing.DuelMode, "duel"),
	}
}

// TwoPlayers returns the entry of the series for two players.
func TwoPlayers() play.Entry {
	return game(nil).Series(play.Entry{Code: "D2", Names: []string{"recherche a deux", "search for two"}, Label: gameName})
}

func game(newAI NewAI) contest.Game[plusminus.Code, plusminus.Answer] {
	return contest.Game[plusminus.Code, plusminus.Answer]{
		Preset: preset,
		Rules: func(t *play.ActiveGame, _ guessing.Mode) contest.Rules[plusminus.Code, plusminus.Answer] {
			return newDigitGame(t, newAI)
		},
	}
}

func preset(settings *config.Settings, mode guessing.Mode) {
	if setup, fixed := plusminus.Preset(settings.Difficulty, mode); fixed {
		s := &settings.PlusMinus
		s.Digits, s.Level = setup.Rules.Digits, setup.Terms.Level
		s.Attempts, s.ComputerAttempts = cmp.Or(setup.Terms.Attempts, s.Attempts), setup.Terms.ComputerAttempts
	}
}

// Digits returns the length of the secret that a challenger gets with these settings.
func Digits(settings config.Settings) int {
	preset(&settings, guessing.ChallengerMode)
	return settings.PlusMinus.Digits
}
