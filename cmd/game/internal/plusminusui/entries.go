// Package plusminusui is the console interface of Recherche +/-: its modes, its
// clues and its lessons.
package plusminusui

import (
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

// Entries returns the modes played against the computer.
func Entries(newAI NewAI) []play.Entry {
	entry := func(code store.Mode, label, summary text.Message, mode guessing.Mode, names ...string) play.Entry {
		return modes(newAI).Contest(play.Entry{
			Code: code, Names: names, Group: gameName, Label: label, Title: text.Join(" ", gameName, label), Summary: summary,
		}, mode)
	}
	return []play.Entry{
		entry("CH", contest.ChallengerEntry, challengerSummary, guessing.ChallengerMode, "challenger"),
		entry("DE", contest.DefenderEntry, defenderSummary, guessing.DefenderMode, "defenseur", "defender"),
		entry("DU", contest.DuelEntry, duelSummary, guessing.DuelMode, "duel"),
	}
}

// TwoPlayers returns the entry of the series for two players.
func TwoPlayers() play.Entry {
	return modes(nil).Series(play.Entry{Code: "D2", Names: []string{"recherche a deux", "search for two"}, Label: gameName, Summary: seriesSummary})
}

func modes(newAI NewAI) contest.Game[plusminus.Code, plusminus.Answer] {
	return contest.Game[plusminus.Code, plusminus.Answer]{
		Preset: preset, ReadChallenge: readChallenge,
		Rules: func(active *play.ActiveGame, settings config.Settings, _ guessing.Mode) contest.Rules[plusminus.Code, plusminus.Answer] {
			return newGame(active.Session, settings, newAI)
		},
	}
}

// Digits returns the length of the secret that a challenger gets with these settings.
func Digits(settings config.Settings) int {
	preset(&settings, guessing.ChallengerMode)
	return settings.PlusMinus.Digits
}
