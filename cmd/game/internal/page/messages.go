package page

import "example.com/game/cmd/game/internal/text"

// On a page.
var (
	languageCode = text.Message{FR: "fr", EN: "en"}
	nameLabel    = text.Message{FR: "Nom :", EN: "Name:"}
	keyTitle     = text.Message{FR: "Corrigé : {0}", EN: "Key: {0}"}
)

// Writing a page.
var (
	Saved = text.Message{FR: "Page enregistrée dans {0} : ouvrez-la dans un navigateur.", EN: "Page saved in {0}: open it in a browser."}
	noPDF = text.Message{
		FR: "pour obtenir un PDF, enregistrez {0}, ouvrez cette page dans un navigateur, puis imprimez-la (Ctrl+P) en choisissant « Enregistrer au format PDF ».",
		EN: "to get a PDF, save {0}, open that page in a browser, then print it (Ctrl+P) and choose \"Save as PDF\".",
	}
	notOurPage = text.Message{
		FR: "ce fichier existe et n'est pas une page écrite par ce jeu ; choisissez un autre nom",
		EN: "the file exists and is not a page that this game wrote; choose another name",
	}
)

// The flags of a command that writes a worksheet.
var (
	flagWorksheet  = text.Message{FR: "écrire dans ce `FICHIER` une fiche à imprimer, avec son corrigé", EN: "write to this `FILE` a worksheet to print, with its key"}
	flagTitle      = text.Message{FR: "le `TITRE` de la fiche", EN: "the worksheet's `TITLE`"}
	titleNeedsPage = text.Message{FR: "--title ne sert qu'avec --html.", EN: "--title is of use only with --html."}
)
