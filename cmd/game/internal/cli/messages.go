package cli

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	flagHelp       = text.Message{FR: "afficher cette aide", EN: "show this help"}
	unknownCommand = text.Message{FR: "« {0} » n'est ni une commande ni un choix du menu.", EN: "\"{0}\" is neither a command nor a menu entry."}
)
