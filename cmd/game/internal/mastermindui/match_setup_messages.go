package mastermindui

import "example.com/game/cmd/game/internal/text"

// The messages of match_setup.go.
var (
	matchTitle     = text.Message{FR: "Mastermind en manches", EN: "Mastermind in rounds"}
	namePrompt     = text.Message{FR: "Nom du joueur [{0}] : ", EN: "Player's name [{0}]: "}
	roundsPrompt   = text.Message{FR: "Nombre de manches ({0}-{1}) [{2}] : ", EN: "Number of rounds ({0}-{1}) [{2}]: "}
	colorsPrompt   = text.Message{FR: "Nombre de couleurs ({0}-{1}) [{2}] : ", EN: "Number of colours ({0}-{1}) [{2}]: "}
	pegsPrompt     = text.Message{FR: "Nombre de pions ({0}-{1}) [{2}] : ", EN: "Number of pegs ({0}-{1}) [{2}]: "}
	attemptsPrompt = text.Message{FR: "Nombre de tentatives ({0}-{1}) [{2}] : ", EN: "Number of attempts ({0}-{1}) [{2}]: "}
	hintsPrompt    = text.Message{FR: "Indices (facile, classique, numérique) [{0}] : ", EN: "Hints (easy, classic, numeric) [{0}]: "}
	easyHints      = text.Message{FR: "facile", EN: "easy"}
	classicHints   = text.Message{FR: "classique", EN: "classic"}
	numericHints   = text.Message{FR: "numérique", EN: "numeric"}
)
