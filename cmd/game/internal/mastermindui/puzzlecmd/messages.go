package puzzlecmd

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// The command and its flags.
var (
	short = text.Message{
		FR: "Écrire des énigmes à imprimer, avec leurs solutions à la fin",
		EN: "Write puzzles to print, with their solutions last",
	}
	exampleFile = text.Message{FR: "fiche.html", EN: "sheet.html"}
	flagLevel   = text.Message{FR: "niveau `N`, de {0} à {1}, ou plusieurs, comme 2-4", EN: "level `N`, from {0} to {1}, or several, such as 2-4"}
	flagCount   = text.Message{FR: "`N` énigmes", EN: "`N` puzzles"}
	flagSymbols = text.Message{FR: "`SYMBOLES` : couleurs, chiffres ou une liste de mots", EN: "`SYMBOLS`: colours, digits or a list of words"}
	levelForm   = text.Message{
		FR: "un niveau dans l'intervalle {0}-{1}, ou deux niveaux croissants, comme 2-4",
		EN: "a level in the range {0}-{1}, or two rising levels, such as 2-4",
	}
	symbolsForm = text.Message{
		FR: "couleurs, chiffres ou de {0} à {1} mots différents, de {2} lettres au plus",
		EN: "colours, digits or {0} to {1} different words of {2} letters at most",
	}
	tooManyWithSymbols = text.Message{FR: "--count ne peut alors dépasser {0}.", EN: "--count may then be {0} at most."}
)

// Puzzles as text.
var (
	task = text.Message{
		FR: "Une seule combinaison de {0} pions donne toutes ces réponses. Laquelle ?",
		EN: "Only one secret of {0} pegs gives all these answers. Which?",
	}
	symbolsAre     = text.Message{FR: "Symboles : {0}.", EN: "Symbols: {0}."}
	heading        = text.Message{FR: "Énigme {0} (niveau {1})", EN: "Puzzle {0} (level {1})"}
	solutionsTitle = text.Message{FR: "Solutions", EN: "Solutions"}
	solution       = text.Message{FR: "Énigme {0} : {1}", EN: "Puzzle {0}: {1}"}
)

// The worksheet.
var (
	worksheetTitle = text.Message{FR: "Énigmes de Mastermind", EN: "Mastermind puzzles"}
	worksheetRule  = [...]text.Message{
		mastermind.ColorSymbols: {
			FR: "Trouvez la seule combinaison qui donne toutes les réponses ; une couleur peut y revenir. Un pion bien placé a la bonne couleur à la bonne place, un pion mal placé la bonne couleur à une autre place.",
			EN: "Find the only secret that gives all the answers; a colour may be in it more than once. A well placed peg has the right colour in the right place, a misplaced one the right colour in another place.",
		},
		mastermind.DigitSymbols: {
			FR: "Trouvez la seule combinaison qui donne toutes les réponses ; un chiffre peut y revenir. Un chiffre bien placé est bon et à la bonne place, un chiffre mal placé est bon mais à une autre place.",
			EN: "Find the only secret that gives all the answers; a digit may be in it more than once. A well placed digit is right and in the right place, a misplaced one is right but in another place.",
		},
		mastermind.WordSymbols: {
			FR: "Trouvez la seule combinaison qui donne toutes les réponses ; un symbole peut y revenir. Un symbole bien placé est bon et à la bonne place, un symbole mal placé est bon mais à une autre place.",
			EN: "Find the only secret that gives all the answers; a symbol may be in it more than once. A well placed symbol is right and in the right place, a misplaced one is right but in another place.",
		},
	}
	boxHeading = text.Message{FR: "Niveau {0}", EN: "Level {0}"}
	boxLabels  = labels{
		Line:      text.Message{FR: "Ligne", EN: "Line"},
		Guess:     text.Message{FR: "Tentative", EN: "Guess"},
		Exact:     text.Message{FR: "bien placés", EN: "well placed"},
		Misplaced: text.Message{FR: "mal placés", EN: "mis-placed"},
		Answer:    text.Message{FR: "Solution :", EN: "Solution:"},
		Notes:     text.Message{FR: "Grille pour vos notes", EN: "Grid for your notes"},
	}
)
