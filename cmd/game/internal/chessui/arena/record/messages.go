package record

import "example.com/game/cmd/game/internal/text"

// What can be wrong with a record.
var (
	otherMatch = text.Message{
		FR: "la partie {1} de {0} vient d'un autre match (sa balise {2} diffère). Choisissez un autre fichier.",
		EN: "game {1} of {0} is from another match (its tag {2} differs). Choose another file.",
	}
	notARecord = text.Message{
		FR: "{0} contient autre chose que les parties d'un match. Choisissez un autre fichier.",
		EN: "{0} holds something other than the games of a match. Choose another file.",
	}
	recordInUse = text.Message{
		FR: "un autre match écrit déjà dans {0}. Attendez sa fin, ou choisissez un autre fichier.",
		EN: "another match is already writing to {0}. Wait for it to end, or choose another file.",
	}
	recordCut = text.Message{
		FR: "la dernière partie de {0} est coupée : elle sera rejouée, après {1} {1|partie entière|parties entières}.",
		EN: "the last game of {0} was cut short: it will be played again, after {1} whole {1|game|games}.",
	}
)
