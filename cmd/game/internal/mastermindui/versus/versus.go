// Package versus declares the modes of Mastermind that [contest] plays: Défenseur,
// Duel and the series for two players.
package versus

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/pkg/guessing"
)

// Defender returns the entry of the mode in which the computer guesses.
func Defender(newAI rules.NewAI) play.Entry {
	return rules.Modes(newAI, rules.SecretOptions()).Contest(rules.Entry(play.Entry{
		Code: "MD", Names: []string{"mastermind defenseur", "mastermind defender"},
		Group: pegs.GameName, Label: contest.DefenderEntry, Summary: defenderSummary,
	}), guessing.DefenderMode)
}

// Duel returns the entry of the mode in which both sides guess.
func Duel(newAI rules.NewAI) play.Entry {
	return rules.Modes(newAI, rules.GuesserOptions()).Contest(rules.Entry(play.Entry{
		Code: "MU", Names: []string{"mastermind duel"},
		Group: pegs.GameName, Label: contest.DuelEntry, Summary: duelSummary,
	}), guessing.DuelMode)
}

// TwoPlayers returns the entry of the series for two players.
func TwoPlayers() play.Entry {
	return rules.Modes(nil, rules.GuesserOptions()).Series(rules.Entry(play.Entry{
		Code: "M2", Names: []string{"mastermind a deux", "a deux", "mastermind for two", "for two"},
		Label: pegs.GameName, Summary: seriesSummary,
	}))
}
