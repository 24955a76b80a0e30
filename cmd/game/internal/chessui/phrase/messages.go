package phrase

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	State      = text.Message{FR: "État : {0}", EN: "State: {0}"}
	CheckFrom  = text.Message{FR: "Échec au roi depuis {0} !", EN: "Check from {0}!"}
	LegalMoves = text.Message{FR: "{0} {0|coup possible|coups possibles} : {1}", EN: "{0} legal {0|move|moves}: {1}"}
	NoGame     = text.Message{FR: "{0} ne contient aucune partie.", EN: "{0} holds no game."}
	Name       = text.Message{FR: "Échecs", EN: "Chess"}
	FlagNodes  = text.Message{FR: "examiner `N` positions par coup", EN: "look at `N` positions a move"}
)
