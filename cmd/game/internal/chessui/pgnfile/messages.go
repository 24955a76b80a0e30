package pgnfile

import "example.com/game/cmd/game/internal/text"

// Load messages.
var (
	loadWhat       = text.Message{FR: "il manque une position (FEN ou liste) ou un fichier PGN.", EN: "a position (FEN or list) or a PGN file is missing."}
	positionLoaded = text.Message{FR: "Position chargée.", EN: "Position loaded."}
	gameLoaded     = text.Message{FR: "Partie {0} de {1} chargée : {2} {2|demi-coup|demi-coups}.", EN: "Game {0} of {1} loaded: {2} {2|half-move|half-moves}."}
	moreGames      = text.Message{FR: "Pour la suivante : charger {0} {1}", EN: "For the next one: load {0} {1}"}
)

// Save messages.
var (
	saveWhere         = text.Message{FR: "il manque le nom du fichier.", EN: "the file's name is missing."}
	replacePrompt     = text.Message{FR: "{0} existe déjà. Le remplacer ? (O/N) : ", EN: "{0} already exists. Replace it? (Y/N): "}
	saved             = text.Message{FR: "Partie enregistrée dans {0}.", EN: "Game saved to {0}."}
	notSaved          = text.Message{FR: "Rien n'a été écrit.", EN: "Nothing was written."}
	changedMeanwhile  = text.Message{FR: "{0} vient de changer ; rien n'a été écrit.", EN: "{0} has just changed; nothing was written."}
	replaceGamePrompt = text.Message{
		FR: "Remplacer la partie {0} sur {2} de {1}, sans toucher aux autres ? (O/N) : ",
		EN: "Replace game {0} of {2} in {1}, and leave the others as they are? (Y/N): ",
	}
	appendPrompt = text.Message{
		FR: "{0} contient déjà {1} parties. Y ajouter celle-ci ? (O/N) : ",
		EN: "{0} already holds {1} games. Add this one to them? (Y/N): ",
	}
	movedPrompt = text.Message{
		FR: "La partie {0} de {1} a changé depuis son ouverture. Ajouter celle-ci à la fin ? (O/N) : ",
		EN: "Game {0} of {1} has changed since it was opened. Add this one at the end? (Y/N): ",
	}
)
