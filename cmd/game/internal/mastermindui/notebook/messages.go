package notebook

import "example.com/game/cmd/game/internal/text"

// Clues.
var (
	notesCorrected = text.Message{FR: "Vos notes disaient autre chose : elles sont corrigées.", EN: "Your notes said otherwise: they are corrected."}
)

// The grid.
var (
	gridTitle    = text.Message{FR: "Notes", EN: "Notes"}
	exactCount   = text.Message{FR: "{0} en tout", EN: "{0} in all"}
	countRange   = text.Message{FR: "de {0} à {1}", EN: "{0} to {1}"}
	leastCount   = text.Message{FR: "{0} ou plus", EN: "{0} or more"}
	mostCount    = text.Message{FR: "{0} au plus", EN: "{0} at most"}
	allCrossed   = text.Message{FR: "tout est barré", EN: "all are crossed out"}
	noneCrossed  = text.Message{FR: "rien n'est barré", EN: "none is crossed out"}
	howToMark    = text.Message{FR: "Pour noter : « {0} », « {1} », « gommer ».", EN: "To take a note: \"{0}\", \"{1}\", \"erase\"."}
	againstNotes = text.Message{FR: "{0} va contre vos notes, qui disent : {1}.", EN: "{0} goes against your notes, which say: {1}."}
)

// The commands.
var (
	notesUsage = text.Message{FR: "notes", EN: "notes"}
	notesHelp  = text.Message{
		FR: "une grille pour noter ce que vous savez (« notes cacher » la range)",
		EN: "a grid to note what you know (\"notes hide\" puts it away)",
	}
	crossUsage = text.Message{FR: "barrer {0} 2", EN: "cross {0} 2"}
	crossHelp  = text.Message{FR: "barrer une case ; sans numéro, toute sa rangée", EN: "cross a cell out; with no number, its whole row"}
	fixUsage   = text.Message{FR: "fixer {0} {1}", EN: "fix {0} {1}"}
	fixHelp    = text.Message{FR: "noter qu'un pion est à cette place", EN: "note that a peg is in this place"}
	eraseUsage = text.Message{FR: "gommer", EN: "erase"}
	eraseHelp  = text.Message{FR: "défaire votre dernière note ; suivi d'une case, la vider", EN: "undo your last note; followed by a cell, empty it"}
	noted      = text.Message{FR: "Noté : {0}.", EN: "Noted: {0}."}
	erased     = text.Message{FR: "C'est gommé.", EN: "It is erased."}
	undone     = text.Message{FR: "Votre dernière note est gommée.", EN: "Your last note is erased."}
)

// Why a command is refused.
var (
	showOrHide     = text.Message{FR: "« notes » ou « notes cacher »", EN: "\"notes\" or \"notes hide\""}
	symbolNeeded   = text.Message{FR: "dites quel pion, puis sa place.", EN: "say which peg, then its place."}
	fixOneColor    = text.Message{FR: "il faut un seul pion, puis sa place.", EN: "it takes one peg, then its place."}
	noSuchPlace    = text.Message{FR: "il n'y a pas de place {0} : elles vont de 1 à {1}.", EN: "there is no place {0}: they go from 1 to {1}."}
	provedByAClue  = text.Message{FR: "un indice a prouvé le contraire : {0}.", EN: "a clue has proved otherwise: {0}."}
	unchanged      = text.Message{FR: "cela ne change rien à vos notes.", EN: "that changes nothing in your notes."}
	nothingToErase = text.Message{FR: "vous n'avez aucune note à gommer.", EN: "you have no note to erase."}
)
