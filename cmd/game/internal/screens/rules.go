package screens

import "example.com/game/cmd/game/internal/text"

func (s *Session) showRules() error {
	board := s.Config.Mastermind
	s.Console.Clear()
	s.banner(text.RulesEntry, 10)
	s.Console.Say(text.RulesText.With(board.Pegs, s.colorLegend(board.Colors, 3, "   "), board.Attempts))
	if !board.Repeats {
		s.Console.Say(text.NoRepeatsRule.Between("   ", ""))
	}
	s.Console.Blank()
	s.Console.Say(text.RulesOtherGames.With(s.Config.PlusMinus.Digits))
	return s.backToMenu()
}
