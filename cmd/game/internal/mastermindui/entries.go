// Package mastermindui holds the screens, the sub-commands and the messages of Mastermind.
package mastermindui

import (
	"cmp"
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
	return game(nil).Contest(play.Entry{
		Code: "1", Names: []string{"nouvelle partie", "nouvelle", "mastermind", "new game", "new"},
		Label: newGameEntry, Title: text.Join(" ", gameName, newGameEntry), Attempts: tentativeCount, ChartTitle: tentativesChart,
		Load: func(t *play.ActiveGame) (play.Game, error) { return newClassic(t) },
	}, guessing.ChallengerMode)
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
		{Code: "MA", Names: []string{"manches", "rounds"}, Label: matchEntry, Attempts: tentativeCount, ChartTitle: tentativesChart, SetUp: setUpMatch, Load: newMatch},
		game(newAI).Contest(play.Entry{Code: "MD", Names: []string{"mastermind defenseur", "mastermind defender"}, Label: contest.DefenderEntry}, guessing.DefenderMode),
		game(newAI).Contest(play.Entry{Code: "MU", Names: []string{"mastermind duel"}, Label: contest.DuelEntry}, guessing.DuelMode),
		{Code: "AS", Names: []string{"assistant"}, Label: assistantEntry, SetUp: setUpAssistant, Load: newAssistant},
		puzzleEntry(),
	}
	for i := range entries {
		entries[i].Group, entries[i].Title = gameName, text.Join(" ", gameName, entries[i].Label)
	}
	return entries
}

// TwoPlayers returns the entry of the series for two players.
func TwoPlayers() play.Entry {
	return game(nil).Series(play.Entry{Code: "M2", Names: []string{"mastermind a deux", "a deux", "mastermind for two"}, Label: gameName})
}

func game(newAI NewAI) contest.Game[mastermind.Code, mastermind.Feedback] {
	return contest.Game[mastermind.Code, mastermind.Feedback]{
		Preset: preset,
		Rules: func(t *play.ActiveGame, mode guessing.Mode) contest.Rules[mastermind.Code, mastermind.Feedback] {
			g := newPegGame(t)
			g.newAI = newAI
			if mode == guessing.DefenderMode {
				g.Hints = mastermind.NumericHints // all that the computer is told
			}
			return g
		},
	}
}

func preset(settings *config.Settings, mode guessing.Mode) {
	if setup, fixed := mastermind.Preset(settings.Difficulty, mode); fixed {
		applySetup(settings, setup)
	}
}

func applySetup(settings *config.Settings, setup mastermind.Setup) {
	s := &settings.Mastermind
	s.Pegs, s.Colors, s.Repeats, s.Hints = setup.Rules.Pegs, setup.Rules.Colors, !setup.Rules.NoRepeats, setup.Hints
	s.Attempts, s.ComputerAttempts, s.Level = cmp.Or(setup.Terms.Attempts, s.Attempts), setup.Terms.ComputerAttempts, setup.Terms.Level
}

// Daily returns the entry of the daily challenge.
func Daily() play.Entry {
	return play.Entry{
		Code: "DJ", Names: []string{"defi du jour", "defi", "daily challenge", "daily"},
		Group: play.OtherGroup, Label: dailyEntry, Title: dailyEntry, OnceADay: formatDay,
		Attempts: tentativeCount, ChartTitle: tentativesChart,
		Available: dailyAvailable, CheckArgument: checkDay, SetUp: setUpDaily, Load: newDaily,
	}
}
