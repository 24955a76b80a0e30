package review

import "example.com/game/cmd/game/internal/text"

// The messages of command.go.
var (
	gameHeading  = text.Message{FR: "Partie {0} : {1} - {2}, {3}", EN: "Game {0}: {1} - {2}, {3}"}
	analyseUse   = text.Message{FR: "analyse [FICHIER]", EN: "analyse [FILE]"}
	analyseShort = text.Message{FR: "Analyser une position, ou les parties d'un fichier PGN", EN: "Analyse a position, or the games of a PGN file"}
	flagFEN      = text.Message{FR: "analyser cette `POSITION` (FEN ou liste)", EN: "analyse this `POSITION` (FEN or list)"}
	flagDepth    = text.Message{FR: "chercher sur `N` demi-coups", EN: "search `N` half-moves deep"}
	flagTime     = text.Message{FR: "réfléchir ce nombre de `SECONDES` par position", EN: "think this many `SECONDS` a position"}
	flagLines    = text.Message{FR: "montrer les `N` meilleurs coups d'une position", EN: "show the `N` best moves of a position"}
	flagThreads  = text.Message{FR: "chercher sur `N` cœurs", EN: "search on `N` cores"}
	flagHash     = text.Message{FR: "donner `N` Mio de mémoire à la recherche", EN: "give the search `N` MiB of memory"}
	flagGame     = text.Message{FR: "n'analyser que la partie numéro `N`", EN: "analyse only game number `N`"}
	flagExport   = text.Message{FR: "n'écrire que le PGN annoté", EN: "write only the annotated PGN"}
	needsInput   = text.Message{FR: "donnez soit un fichier PGN (- pour l'entrée standard), soit --fen.", EN: "give either a PGN file (- for standard input) or --fen."}
)
