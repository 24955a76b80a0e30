package versus

import "example.com/game/cmd/game/internal/text"

var (
	defenderSummary = text.Message{FR: "Cachez des couleurs ; l'ordinateur les cherche.", EN: "Hide some colours; the computer looks for them."}
	duelSummary     = text.Message{FR: "Trouvez son code avant qu'il trouve le vôtre.", EN: "Find its code before it finds yours."}
	seriesSummary   = text.Message{FR: "Chacun son tour cache des couleurs à l'autre.", EN: "Take turns to hide colours from each other."}
)
