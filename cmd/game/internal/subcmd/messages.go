package subcmd

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	FlagJSON     = text.Message{FR: "écrire du JSON", EN: "write JSON"}
	seeHelp      = text.Message{FR: "{0} Voir « {1} --help ».", EN: "{0} See \"{1} --help\"."}
	FlagsExclude = text.Message{FR: "choisissez entre {0} et {1}.", EN: "choose between {0} and {1}."}
)

// Flags.
var (
	secondsForm = text.Message{FR: "un nombre de secondes, comme 2 ou 0.5", EN: "a number of seconds, such as 2 or 0.5"}
)

var (
	standardInput = text.Message{FR: "l'entrée standard", EN: "the standard input"}
	inputIsOutput = text.Message{
		FR: "{0} est aussi la sortie de la commande ; redirigez la sortie vers un autre fichier.",
		EN: "{0} is also the command's output; send the output to another file.",
	}
)

// Bad usage.
var (
	commandNeeded  = text.Message{FR: "il manque une commande : {0}.", EN: "a command is needed: {0}."}
	argumentNeeded = text.Message{FR: "il manque un argument : {0}.", EN: "an argument is missing: {0}."}
)

// Writing a new file.
var fileExists = text.Message{FR: "{0} existe déjà ; il n'a pas été modifié.", EN: "{0} already exists; it was left as it is."}
