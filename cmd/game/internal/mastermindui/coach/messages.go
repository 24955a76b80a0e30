package coach

import "example.com/game/cmd/game/internal/text"

// Advice.
var (
	guessAdvice = text.Message{
		FR: "Conseil : {0}. Il reste {1} combinaisons possibles ; après cette tentative, {2} au plus.",
		EN: "Hint: {0}. {1} secrets are still possible; after this guess, {2} at most.",
	}
	onlySecretAdvice = text.Message{FR: "Conseil : {0}, la seule combinaison encore possible.", EN: "Hint: {0}, the only secret still possible."}
	probeAdvice      = text.Message{
		FR: "{0} Ce n'est pas le secret, mais sa réponse vous en dira plus.",
		EN: "{0} It is not the secret, but it tells more.",
	}
)

// The review.
var (
	secretsLeft = text.Message{
		FR: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		EN: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	betterGuess = text.Message{
		FR: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		EN: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	couldHaveWon    = text.Message{FR: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", EN: "   Better: {0}, as useful, and it could have won."}
	onlyOneLeft     = text.Message{FR: "   Mieux : {0}, la seule encore possible.", EN: "   Better: {0}, the only one still possible."}
	veryNearTheBest = text.Message{FR: "   Bon choix, tout près du meilleur.", EN: "   A good choice, very near the best."}
	goodProbe       = text.Message{FR: "   Bon choix malgré tout : sa réponse en disait long.", EN: "   A good choice all the same: its answer told a lot."}
)
