package pgnfile

import "example.com/game/cmd/game/internal/text"

// Loading.
var (
	loadWhat       = text.Message{FR: "il manque une position (FEN ou liste) ou un fichier PGN.", EN: "a position (FEN or list) or a PGN file is missing."}
	positionLoaded = text.Message{FR: "Position chargée.", EN: "Position loaded."}
	gameLoaded     = text.Message{FR: "Partie {0} de {1} chargée : {2} {2|demi-coup|demi-coups}.", EN: "Game {0} of {1} loaded: {2} {2|half-move|half-moves}."}
	damagedArchive = text.Message{FR: "le fichier compressé est abîmé ou incomplet", EN: "the compressed file is damaged or incomplete"}
	moreGames      = text.Message{FR: "Pour la suivante : charger {0} {1}", EN: "For the next one: load {0} {1}"}
)

// Saving.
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
		FR: "{0} contient déjà {1} {1|partie|parties}. Y ajouter celle-ci ? (O/N) : ",
		EN: "{0} already holds {1} {1|game|games}. Add this one to {1|it|them}? (Y/N): ",
	}
	movedPrompt = text.Message{
		FR: "La partie {0} de {1} a changé depuis son ouverture. Ajouter celle-ci à la fin ? (O/N) : ",
		EN: "Game {0} of {1} has changed since it was opened. Add this one at the end? (Y/N): ",
	}
)

// Files that are never written over.
var (
	compressedTarget = text.Message{
		FR: "{0} désigne un fichier compressé, qui ne peut qu'être lu ; donnez un nom en .pgn.",
		EN: "{0} names a compressed file, which can only be read; give a name that ends in .pgn.",
	}
	binaryTarget = text.Message{
		FR: "{0} n'est pas du texte, et reste intact ; donnez un autre nom.", EN: "{0} is not text, and is left as it is; give another name.",
	}
	listTarget = text.Message{
		FR: "{0} est une liste de positions, sans place pour des coups ; donnez un nom en .pgn.",
		EN: "{0} is a list of positions, with no place for moves; give a name that ends in .pgn.",
	}
	gamesTarget = text.Message{
		FR: "{0} contient des parties, qui seraient perdues ; donnez un autre nom.", EN: "{0} holds games, which would be lost; give another name.",
	}
)

// What a game cannot be saved to.
var (
	pictureTarget = text.Message{FR: "le jeu ne dessine qu'en SVG : enregistrez {0}.", EN: "the game draws only in SVG: save {0}."}
	unclearEnd    = text.Message{
		FR: "la partie se mêlerait au texte qui termine ce fichier ; choisissez-en un autre",
		EN: "the game would run into the text that ends this file; choose another",
	}
)
