package mastermindui

import (
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func showRules(s *play.Session, otherGames text.Message) error {
	settings := s.Config.Settings
	preset(&settings, guessing.ChallengerMode)
	size := settings.Mastermind
	s.Console.Clear()
	s.Banner(rulesEntry, 10)
	s.Console.Say(rulesText.With(size.Pegs, colorLegend(s.Console, size.Colors, 3, "   "), size.Attempts))
	if !size.Repeats {
		s.Console.Say(noRepeatsRule.Between("   ", ""))
	}
	s.Console.Blank()
	s.Console.Say(otherGames)
	return s.BackToMenu()
}
