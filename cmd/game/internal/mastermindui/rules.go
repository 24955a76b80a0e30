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

// What the player reads.
var (
	rulesText = text.Message{
		FR: `1. Une combinaison de {0} couleurs est générée aléatoirement.
2. Les couleurs disponibles sont :
{1}
3. Après chaque tentative, vous recevrez des indices :
   - Bien placés : Nombre de couleurs à la bonne position.
   - Mal placés : Nombre de couleurs correctes mais mal positionnées.
4. Vous avez {2} tentatives pour deviner la combinaison.`,
		EN: `1. A secret of {0} colours is drawn at random.
2. The colours are:
{1}
3. After each attempt, you get hints:
   - Well placed: the number of colours in the right position.
   - Misplaced: the number of right colours in a wrong position.
4. You have {2} attempts to find the secret.`,
	}
)
