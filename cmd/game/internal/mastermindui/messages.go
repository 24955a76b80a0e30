package mastermindui

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	gameName        = text.Message{FR: "Mastermind", EN: "Mastermind"}
	rulesEntry      = text.Message{FR: "Règles du Jeu", EN: "Rules of the Game"}
	dailyEntry      = text.Message{FR: "Défi du jour", EN: "Daily challenge"}
	gameOverTitle   = text.Message{FR: "Partie Terminée", EN: "Game Over"}
	historyLine     = text.Message{FR: "{0}. {1} - {2}", EN: "{0}. {1} - {2}"}
	noRepeatsRule   = text.Message{FR: "Aucune couleur n'est en double dans le secret.", EN: "No colour is twice in the secret."}
	twoCountsNeeded = text.Message{
		FR: "il faut deux nombres : les bien placés, puis les mal placés.",
		EN: "two numbers are needed: the well placed, then the misplaced.",
	}
	reviewTitle = text.Message{FR: "Analyse de vos tentatives :", EN: "Review of your attempts:"}
	secretsLeft = text.Message{FR: "{0} {0|combinaison possible|combinaisons possibles}.", EN: "{0} {0|secret is|secrets are} possible."}
	bestGuess   = text.Message{FR: "Meilleure tentative : {0}", EN: "Best guess: {0}"}
)
