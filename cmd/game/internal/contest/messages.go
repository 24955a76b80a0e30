package contest

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	AttemptsPlayed  = text.Message{FR: "{0} {0|essai joué|essais joués}", EN: "{0} {0|attempt|attempts} played"}
	ChallengerHelp  = text.Message{FR: "Trouvez la combinaison de l'ordinateur.", EN: "Find the computer's secret."}
	GuesserCommands = text.Message{
		FR: "  conseil  l'avis de l'ordinateur\n  abandon  abandonner la partie",
		EN: "  hint     the computer's advice\n  resign   give the game up",
	}
	AnswerImpossible = text.Message{FR: "cette réponse est impossible : {0}.", EN: "this answer is impossible: {0}."}
	NoSecretLeft     = text.Message{FR: "aucune combinaison ne convient", EN: "no secret fits"}
	DeveloperSecret  = text.Message{FR: "(Mode développeur) Solution : {0}", EN: "(Developer mode) Solution: {0}"}
	SecretWas        = text.Message{FR: "La combinaison était : {0}", EN: "The secret was: {0}"}
	ChallengerEntry  = text.Message{FR: "Challenger", EN: "Challenger"}
	DefenderEntry    = text.Message{FR: "Défenseur", EN: "Defender"}
	DuelEntry        = text.Message{FR: "Duel", EN: "Duel"}
)
