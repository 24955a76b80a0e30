package mastermindui

import "example.com/game/cmd/game/internal/text"

// The messages of coach.go.
var (
	pegsAdvice = text.Message{
		FR: "Conseil : {0}. Il reste {1} combinaisons possibles ; après cet essai, {2} au plus.",
		EN: "Hint: {0}. {1} secrets are still possible; after this guess, {2} at most.",
	}
	onlySecretAdvice = text.Message{FR: "Conseil : {0}, la seule combinaison encore possible.", EN: "Hint: {0}, the only secret still possible."}
	probeAdvice      = text.Message{
		FR: "{0} Ce n'est pas le secret, mais il en apprend davantage.",
		EN: "{0} It is not the secret, but it tells more.",
	}
	reviewNothing = text.Message{FR: "Aucun essai à analyser.", EN: "No attempt to review."}
	reviewLeft    = text.Message{
		FR: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		EN: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	reviewIgnored = text.Message{FR: "   Ne pouvait pas être le secret, d'après {0}.", EN: "   Could not be the secret, going by {0}."}
	reviewBetter  = text.Message{
		FR: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		EN: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	reviewCouldWin = text.Message{FR: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", EN: "   Better: {0}, as useful, and it could have won."}
	reviewMissed   = text.Message{FR: "   Mieux : {0}, la seule encore possible.", EN: "   Better: {0}, the only one still possible."}
	reviewGood     = text.Message{FR: "   Bon choix.", EN: "   A good choice."}
)
