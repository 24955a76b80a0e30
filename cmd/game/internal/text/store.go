package text

// Faults of the store.
var (
	PlayGoesOn = Message{FR: "{0} Le jeu continue sans enregistrer.", EN: "{0} Play goes on without saving."}
)

// Resuming a game.
var (
	NoSaves        = Message{FR: "Aucune partie à reprendre.", EN: "There is no game to resume."}
	SaveLine       = Message{FR: "{0}. {1} {2} ({3})", EN: "{0}. {1} {2} ({3})"}
	SaveUnreadable = Message{FR: "illisible", EN: "unreadable"}
	ResumePrompt   = Message{FR: "Partie à reprendre [1] : ", EN: "Game to resume [1]: "}
	ResumeHelp     = Message{
		FR: "Tapez le numéro d'une partie ; Entrée seule reprend la plus récente.\n  supprimer N  effacer la partie N",
		EN: "Type the number of a game; Enter alone resumes the latest.\n  delete N  remove game N",
	}
	SaveDeleted = Message{FR: "Partie {0} supprimée.", EN: "Game {0} deleted."}
	SaveBroken  = Message{
		FR: "cette partie ne peut pas être rejouée ({0}) ; elle reste enregistrée.",
		EN: "this game cannot be replayed ({0}); it stays saved.",
	}
	DailyInDeveloperMode = Message{
		FR: "le défi du jour n'est pas proposé en mode développeur.",
		EN: "the daily challenge is not offered in developer mode.",
	}
)

// The scores and the daily challenge.
var (
	NoScores   = Message{FR: "Aucune partie terminée pour l'instant.", EN: "No finished game yet."}
	ScoreTitle = Message{FR: "{0} - {1} {2}", EN: "{0} - {1} {2}"}
	ScoreLine  = Message{
		FR: "  {0} {0|partie|parties}, {1} {1|victoire|victoires}, série {2} (record {3}), meilleur score {4}",
		EN: "  {0} {0|game|games}, {1} {1|win|wins}, streak {2} (best {3}), best score {4}",
	}
	ChartTitle      = Message{FR: "  Victoires par nombre d'essais :", EN: "  Wins by number of attempts:"}
	ChartTitleMoves = Message{FR: "  Victoires par nombre de coups :", EN: "  Wins by number of moves:"}
	ChartWords      = Message{FR: "  En {0} : {1} {1|victoire|victoires}", EN: "  In {0}: {1} {1|win|wins}"}
	DailyTitle      = Message{FR: "Défi du jour {0}", EN: "Daily challenge {0}"}
	DailyDone       = Message{
		FR: "Vous avez déjà joué le défi du jour. Revenez demain !",
		EN: "You have already played today's challenge. Come back tomorrow!",
	}
	DailyShare = Message{FR: "Défi du jour {0} : {1}/{2}", EN: "Daily challenge {0}: {1}/{2}"}
)
