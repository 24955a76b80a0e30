package logging

import "example.com/game/cmd/game/internal/text"

// What can be wrong with the logging file, and with the log.
var (
	logDefaults = text.Message{FR: "{0} Le journal garde ses réglages par défaut.", EN: "{0} The log keeps its default settings."}
	logBadYAML  = text.Message{
		FR: "ce n'est pas du YAML valide ({0}) ; indentez avec des espaces et mettez les chemins entre apostrophes.",
		EN: "this is not valid YAML ({0}); indent with spaces and put paths in single quotes.",
	}
	logKeysExpected = text.Message{FR: "il faut des lignes « clé: valeur ».", EN: "\"key: value\" lines are expected."}
	logKnownKeys    = text.Message{FR: "{0} Les clés connues ici sont {1}.", EN: "{0} The keys known here are {1}."}
	logPathsRange   = text.Message{FR: "une liste de chemins, ou d'adresses file:///chemin", EN: "a list of paths, or of file:///path URLs"}
	logUnwritable   = text.Message{
		FR: "impossible d'écrire le journal {0} : {1}. Le jeu continue sans lui.",
		EN: "cannot write the log {0}: {1}. The game goes on without it.",
	}
)
