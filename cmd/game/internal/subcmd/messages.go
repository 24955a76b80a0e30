package subcmd

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	FlagJSON     = text.Message{FR: "écrire du JSON", EN: "write JSON"}
	seeHelp      = text.Message{FR: "{0} Voir « {1} --help ».", EN: "{0} See \"{1} --help\"."}
	FlagsExclude = text.Message{FR: "choisissez entre {0} et {1}.", EN: "choose between {0} and {1}."}
)
