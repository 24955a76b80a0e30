package text

// Faults of the store.
var (
	StoreFailed = Message{
		fr: "les parties et les scores ({0}) sont inaccessibles : {1}.",
		en: "the saves and scores ({0}) cannot be used: {1}.",
	}
	PlayGoesOn   = Message{fr: "{0} Le jeu continue sans enregistrer.", en: "{0} Play goes on without saving."}
	StoreBusy    = Message{fr: "un autre programme garde le fichier ouvert", en: "another program keeps the file open"}
	StoreDamaged = Message{
		fr: "le fichier est abîmé et n'a pas pu être mis de côté",
		en: "the file is damaged and could not be set aside",
	}
	StoreNewer = Message{
		fr: "le fichier vient d'une version plus récente (format {0}, celle-ci lit le format {1}) ; mettez game à jour",
		en: "the file comes from a newer release (format {0}; this one reads format {1}); update game",
	}
	StoreSetAside = Message{
		fr: "le fichier des parties et des scores était abîmé ; il est mis de côté sous le nom {0} ({1} {1|partie récupérée|parties récupérées}).",
		en: "the file of saves and scores was damaged; it is set aside as {0} ({1} {1|game|games} recovered).",
	}
)

// Resuming a game.
var (
	NoSaves        = Message{fr: "Aucune partie à reprendre.", en: "There is no game to resume."}
	SaveLine       = Message{fr: "{0}. {1} {2} ({3})", en: "{0}. {1} {2} ({3})"}
	SaveUnreadable = Message{fr: "illisible", en: "unreadable"}
	ResumePrompt   = Message{fr: "Partie à reprendre [1] : ", en: "Game to resume [1]: "}
	ResumeHelp     = Message{
		fr: "Tapez le numéro d'une partie ; Entrée seule reprend la plus récente.\n  supprimer N  effacer la partie N",
		en: "Type the number of a game; Enter alone resumes the latest.\n  delete N  remove game N",
	}
	SaveDeleted = Message{fr: "Partie {0} supprimée.", en: "Game {0} deleted."}
	SaveBroken  = Message{
		fr: "cette partie ne peut pas être rejouée ({0}) ; elle reste enregistrée.",
		en: "this game cannot be replayed ({0}); it stays saved.",
	}
	DailyInDeveloperMode = Message{
		fr: "le défi du jour n'est pas proposé en mode développeur.",
		en: "the daily challenge is not offered in developer mode.",
	}
)

// The scores and the daily challenge.
var (
	NoScores   = Message{fr: "Aucune partie terminée pour l'instant.", en: "No finished game yet."}
	ScoreTitle = Message{fr: "{0} - {1} {2}", en: "{0} - {1} {2}"}
	ScoreLine  = Message{
		fr: "  {0} {0|partie|parties}, {1} {1|victoire|victoires}, série {2} (record {3}), meilleur score {4}",
		en: "  {0} {0|game|games}, {1} {1|win|wins}, streak {2} (best {3}), best score {4}",
	}
	ChartTitle      = Message{fr: "  Victoires par nombre d'essais :", en: "  Wins by number of attempts:"}
	ChartTitleMoves = Message{fr: "  Victoires par nombre de coups :", en: "  Wins by number of moves:"}
	ChartWords      = Message{fr: "  En {0} : {1} {1|victoire|victoires}", en: "  In {0}: {1} {1|win|wins}"}
	DailyTitle      = Message{fr: "Défi du jour {0}", en: "Daily challenge {0}"}
	DailyDone       = Message{
		fr: "Vous avez déjà joué le défi du jour. Revenez demain !",
		en: "You have already played today's challenge. Come back tomorrow!",
	}
	DailyShare = Message{fr: "Défi du jour {0} : {1}/{2}", en: "Daily challenge {0}: {1}/{2}"}
)
