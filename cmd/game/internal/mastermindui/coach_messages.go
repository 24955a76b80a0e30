package mastermindui

import "example.com/game/cmd/game/internal/text"

// The messages of coach.go.
var (
	pegsAdvice = text.Message{
		FR: "Conseil : {0}. Il reste {1} combinaisons possibles ; après {3}, {2} au plus.",
		EN: "Hint: {0}. {1} secrets are still possible; after {3}, {2} at most.",
	}
	thisGuess        = text.Message{FR: "cet essai", EN: "this guess"}
	thisAttempt      = text.Message{FR: "cette tentative", EN: "this guess"}
	onlySecretAdvice = text.Message{FR: "Conseil : {0}, la seule combinaison encore possible.", EN: "Hint: {0}, the only secret still possible."}
	probeAdvice      = text.Message{
		FR: "{0} Ce n'est pas le secret, mais sa réponse vous en dira plus.",
		EN: "{0} It is not the secret, but it tells more.",
	}
	noAttemptToReview = text.Message{FR: "Aucune tentative à analyser.", EN: "No attempt to review."}
	reviewLeft        = text.Message{
		FR: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		EN: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	reviewBetter = text.Message{
		FR: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		EN: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	reviewCouldWin   = text.Message{FR: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", EN: "   Better: {0}, as useful, and it could have won."}
	reviewMissed     = text.Message{FR: "   Mieux : {0}, la seule encore possible.", EN: "   Better: {0}, the only one still possible."}
	reviewNearlyBest = text.Message{FR: "   Bon choix, tout près du meilleur.", EN: "   A good choice, very near the best."}
	reviewGoodProbe  = text.Message{FR: "   Bon choix malgré tout : sa réponse en disait long.", EN: "   A good choice all the same: its answer told a lot."}
)
