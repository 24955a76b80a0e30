// Package howtoplay is the screen Règles du Jeu.
package howtoplay

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// Entry returns the screen's entry. A few lines on the other games follow the rules of Mastermind.
func Entry(otherGames func(config.Settings) text.Message) play.Entry {
	return play.Entry{
		Code: "2", Names: []string{"regles", "regles du jeu", "rules", "rules of the game"},
		Label: title, Title: title, Summary: summary,
		Open: func(s *play.Session, _ console.Line) error {
			settings := s.PlayerSettings()
			s.Console.Clear()
			s.Banner(title, 10)
			s.Console.Say(mastermindRules(s.Console, settings)...)
			s.Console.Blank()
			s.Console.Say(otherGames(settings))
			return s.BackToMenu()
		},
	}
}

// mastermindRules states the rules that a new game would have.
func mastermindRules(c *console.Console, settings config.Settings) []text.Message {
	const indent = "   "
	rules.Preset(&settings, guessing.ChallengerMode)
	view := pegs.View{Console: c, Variant: settings.MastermindVariant(), Alphabet: settings.MastermindAlphabet()}
	perRow := 3
	if view.Colors > 6 && c.Redraws() || view.Colors > mastermind.MaxColors {
		perRow = 5 // a third row would not fit a terminal
	}
	symbols := view.LegendBy(perRow)
	if len(symbols) == 0 {
		symbols = append(symbols, view.Symbols())
	}
	for i, row := range symbols {
		symbols[i] = row.Between(indent, "")
	}
	lines := []text.Message{rulesText[view.Alphabet.Kind()].With(view.Pegs, text.Join("\n", symbols...), settings.Mastermind.Attempts)}
	if view.NoRepeats {
		lines = append(lines, view.RepeatsRule().Between(indent, ""))
	}
	return lines
}
