package round

import "example.com/game/cmd/game/internal/text"

var (
	firstGuessTip = text.Message{FR: "Tapez {0}, comme {1}, ou « aide ».", EN: "Type {0}, such as {1}, or \"help\"."}
	strictRule    = text.Message{FR: "Mode strict : chaque tentative doit pouvoir être le secret.", EN: "Strict play: each guess must be one that could be the secret."}
	noSecretYet   = text.Message{
		FR: "(Mode développeur) Pas encore de solution : le diable n'en a fixé aucune.",
		EN: "(Developer mode) No solution yet: the devil has not fixed one.",
	}
	attemptsLeft = text.Message{FR: "Tentatives restantes : {0}", EN: "Attempts left: {0}"}
	historyTitle = text.Message{FR: "Historique :", EN: "History:"}
	guessPrompt  = text.Message{FR: "Votre tentative ({0}) : ", EN: "Your attempt ({0}): "}
	// GameOver heads the last screen of a game.
	GameOver = text.Message{FR: "Partie Terminée", EN: "Game Over"}
)
