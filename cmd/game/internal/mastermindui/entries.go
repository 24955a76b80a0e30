// Package mastermindui holds the screens, the sub-commands and the messages of Mastermind.
package mastermindui

import (
	"math/rand/v2"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// NewAI makes the computer's codebreaker.
type NewAI func(mastermind.Rules, guessing.Level, *rand.Rand) (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error)

// RealAI is the [NewAI] that players meet.
func RealAI(rules mastermind.Rules, level guessing.Level, random *rand.Rand) (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error) {
	return solver.NewAI(rules, level, random)
}

// Classic returns the menu's first entry, Nouvelle Partie.
func Classic() play.Entry {
	return play.Entry{
		Code: "1", Names: []string{"nouvelle partie", "nouvelle", "mastermind", "new game", "new"},
		Label: newGameEntry, Title: text.Join(" ", gameName, newGameEntry),
		SetUp: func(t *play.Sitting) error { return contest.DrawSecret(t, newPegGame(t), contest.Challenger) },
		Load:  func(t *play.Sitting) (play.Game, error) { return newClassic(t) },
	}
}

// Rules returns the entry of the rules screen, which ends with a word on the other games.
func Rules(otherGames func(config.Settings) text.Message) play.Entry {
	return play.Entry{
		Code: "2", Names: []string{"regles", "regles du jeu", "rules", "rules of the game"},
		Label: rulesEntry, Title: rulesEntry,
		Open: func(s *play.Session, _ console.Line) error { return showRules(s, otherGames(s.Config.Settings)) },
	}
}

// Entries returns the game's line of the menu.
func Entries(newAI NewAI) []play.Entry {
	entries := []play.Entry{
		{Code: "MA", Names: []string{"manches", "rounds"}, Label: matchEntry, SetUp: setUpMatch, Load: newMatch},
		contestEntry(play.Entry{Code: "MD", Names: []string{"mastermind defenseur", "mastermind defender"}, Label: contest.DefenderEntry}, contest.Defender, newAI),
		contestEntry(play.Entry{Code: "MU", Names: []string{"mastermind duel"}, Label: contest.DuelEntry}, contest.Duel, newAI),
		{Code: "AS", Names: []string{"assistant"}, Label: assistantEntry, Load: newAssistant},
	}
	for i := range entries {
		entries[i].Group, entries[i].Title = gameName, text.Join(" ", gameName, entries[i].Label)
	}
	return entries
}

func contestEntry(entry play.Entry, who contest.Sides, newAI NewAI) play.Entry {
	entry.SetUp = func(t *play.Sitting) error { return contest.DrawSecret(t, newPegGame(t), who) }
	entry.Load = func(t *play.Sitting) (play.Game, error) {
		pegs := newPegGame(t)
		pegs.newAI = newAI
		game, err := contest.New(t, pegs, who)
		return pegContest{game}, err
	}
	return entry
}

// Daily returns the entry of the daily challenge.
func Daily() play.Entry {
	return play.Entry{
		Code: "DJ", Names: []string{"defi du jour", "defi", "daily challenge", "daily"},
		Group: play.OtherGroup, Label: dailyEntry, Title: dailyEntry, Occasion: dailyOccasion,
		Available: dailyAvailable, SetUp: setUpDaily, Load: newDaily,
	}
}

// What the player reads.
var (
	newGameEntry   = text.Message{FR: "Nouvelle Partie", EN: "New Game"}
	matchEntry     = text.Message{FR: "Manches", EN: "Rounds"}
	assistantEntry = text.Message{FR: "Assistant", EN: "Assistant"}
)
