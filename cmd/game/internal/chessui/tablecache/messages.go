package tablecache

import "example.com/game/cmd/game/internal/text"

var solving = text.Message{
	FR: "Calcul de cette finale, une fois pour toutes : étape {0} sur {1}…",
	EN: "Solving this ending, once and for all: step {0} of {1}…",
}
