package classic

import "example.com/game/cmd/game/internal/text"

// The menu.
var (
	label      = text.Message{FR: "Nouvelle Partie", EN: "New Game"}
	summary    = text.Message{FR: "Trouvez les couleurs cachées par l'ordinateur.", EN: "Find the colours that the computer hides."}
	optionsTip = text.Message{
		FR: "Variantes : 1 diable, 1 strict, 1 sans doublons, 1 chiffres, 1 taureaux",
		EN: "Variants: 1 devil, 1 strict, 1 no repeats, 1 digits, 1 bulls",
	}
	devilOption = text.Message{FR: "diable", EN: "devil"}
	devilHelp   = text.Message{FR: "l'ordinateur change de secret, sans jamais mentir", EN: "the computer changes its secret, but never lies"}
)

// The game.
var (
	title        = text.Message{FR: "Devinez la combinaison", EN: "Guess the secret"}
	devilRule    = text.Message{FR: "Le diable change de secret, mais ne ment jamais.", EN: "The devil changes its secret, but never lies."}
	attemptsRule = text.Message{FR: "Vous avez {0} tentatives pour la trouver.", EN: "You have {0} attempts to find it."}
)
