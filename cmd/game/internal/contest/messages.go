package contest

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	AttemptsPlayed   = text.Message{FR: "{0} {0|essai joué|essais joués}", EN: "{0} {0|attempt|attempts} played"}
	ChallengerHelp   = text.Message{FR: "Trouvez la combinaison de l'ordinateur.", EN: "Find the computer's secret."}
	AnswerImpossible = text.Message{FR: "cette réponse est impossible : {0}.", EN: "this answer is impossible: {0}."}
	NoSecretLeft     = text.Message{FR: "aucune combinaison ne convient", EN: "no secret fits"}
	DeveloperSecret  = text.Message{FR: "(Mode développeur) Solution : {0}", EN: "(Developer mode) Solution: {0}"}
	SecretWas        = text.Message{FR: "La combinaison était : {0}", EN: "The secret was: {0}"}
	ChallengerEntry  = text.Message{FR: "Challenger", EN: "Challenger"}
	DefenderEntry    = text.Message{FR: "Défenseur", EN: "Defender"}
	DuelEntry        = text.Message{FR: "Duel", EN: "Duel"}
	ResignHelp       = text.Message{FR: "abandonner la partie", EN: "give the game up"}
	GuesserPoints    = text.Message{
		FR: "Trouver rapporte 1 point, plus 1 par {0} qui reste.",
		EN: "Finding it earns 1 point, and 1 more for each {0} to spare.",
	}

	adviceUsage  = text.Message{FR: "conseil", EN: "hint"}
	adviceHelp   = text.Message{FR: "l'avis de l'ordinateur", EN: "the computer's advice"}
	attemptWord  = text.Message{FR: "essai", EN: "attempt"}
	attemptsWord = text.Message{FR: "essais", EN: "attempts"}
	helpTip      = text.Message{FR: "Tapez « aide » à tout moment.", EN: "Type \"help\" at any time."}
)
