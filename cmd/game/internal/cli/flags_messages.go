package cli

import "example.com/game/cmd/game/internal/text"

// The messages of flags.go.
var (
	flagConfig     = text.Message{FR: "lire les réglages dans ce `FICHIER`", EN: "read the settings from this `FILE`"}
	flagLogging    = text.Message{FR: "lire les réglages du journal dans ce `FICHIER`", EN: "read the log's settings from this `FILE`"}
	flagDev        = text.Message{FR: "mode développeur : montrer la solution", EN: "developer mode: show the secret"}
	flagSeed       = text.Message{FR: "graine du hasard : le même `N` rejoue la même partie", EN: "random seed: the same `N` gives the same game"}
	flagLang       = text.Message{FR: "`LANGUE` du jeu : fr, en ou auto", EN: "`LANGUAGE` of the game: fr, en or auto"}
	flagPlain      = text.Message{FR: "texte simple, pour un lecteur d'écran", EN: "plain text, for a screen reader"}
	flagSet        = text.Message{FR: "changer un réglage pour cette fois (`clé=valeur`)", EN: "change a setting for this run (`key=value`)"}
	unknownFlag    = text.Message{FR: "l'option {0} est inconnue.", EN: "the flag {0} is unknown."}
	flagNeedsValue = text.Message{FR: "l'option {0} demande une valeur.", EN: "the flag {0} needs a value."}
	wholeNumber    = text.Message{FR: "un nombre entier", EN: "a whole number"}
	trueOrFalse    = text.Message{FR: "true ou false", EN: "true or false"}
)
