package store

import "example.com/game/cmd/game/internal/text"

// Errors and warnings.
var (
	storeFailed = text.Message{
		FR: "les parties et les scores ({0}) sont inaccessibles : {1}.",
		EN: "the saves and scores ({0}) cannot be used: {1}.",
	}
	storeBusy    = text.Message{FR: "un autre programme garde le fichier ouvert", EN: "another program keeps the file open"}
	storeDelayed = text.Message{
		FR: "un autre programme garde {0} ouvert. Le jeu continue ; tout sera enregistré dès que le fichier sera libre.",
		EN: "another program keeps {0} open. Play goes on; everything will be saved as soon as the file is free.",
	}
	storeUnsaved = text.Message{FR: "{0} Les derniers coups ne sont pas enregistrés.", EN: "{0} The last moves are not saved."}
	storeDamaged = text.Message{
		FR: "le fichier est abîmé et n'a pas pu être mis de côté",
		EN: "the file is damaged and could not be set aside",
	}
	storeNewer = text.Message{
		FR: "le fichier vient d'une version plus récente (format {0}, celle-ci lit le format {1}) ; mettez game à jour",
		EN: "the file comes from a newer release (format {0}; this one reads format {1}); update game",
	}
	storeRestored = text.Message{
		FR: "le fichier des parties et des scores était abîmé ; il est mis de côté sous le nom {0}, et sa copie de secours le remplace.",
		EN: "the file of saves and scores was damaged; it is set aside as {0}, and its backup replaces it.",
	}
	backupReplaced = text.Message{
		FR: "la copie de secours des parties et des scores était abîmée ; le fichier est mis de côté sous le nom {0}. Rien n'est perdu.",
		EN: "the backup of the saves and scores was damaged; it is set aside as {0}. Nothing is lost.",
	}
	storeSalvaged = text.Message{
		FR: "le fichier des parties et des scores était abîmé ; il est mis de côté sous le nom {0} ({1} {1|partie récupérée|parties récupérées}).",
		EN: "the file of saves and scores was damaged; it is set aside as {0} ({1} {1|game|games} recovered).",
	}
)
