package pegs

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// byKind is a message for colours, for digits and for words, which French puts in
// different genders. It is indexed by [mastermind.SymbolKind].
type byKind [3]text.Message

// The game's name, and its word for an attempt.
var (
	GameName      = text.Message{FR: "Mastermind", EN: "Mastermind"}
	AttemptCount  = text.Message{FR: "{0} {0|tentative|tentatives}", EN: "{0} {0|attempt|attempts}"}
	AttemptsChart = text.Message{FR: "  Victoires par nombre de tentatives :", EN: "  Wins by number of attempts:"}
	attemptWords  = contest.AttemptWords{
		One:          text.Message{FR: "tentative", EN: "attempt"},
		Many:         text.Message{FR: "tentatives", EN: "attempts"},
		Capitalized:  text.Message{FR: "Tentative", EN: "Attempt"},
		Count:        AttemptCount,
		Played:       text.Message{FR: "{0} {0|tentative jouée|tentatives jouées}", EN: "{0} {0|attempt|attempts} played"},
		Numbered:     text.Message{FR: "{0|la tentative|les tentatives} {1}", EN: "{0|attempt|attempts} {1}"},
		NoneLeft:     text.Message{FR: "plus de tentative", EN: "no attempt left"},
		NoneToReview: text.Message{FR: "Aucune tentative à analyser.", EN: "No attempt to review."},
	}
)

// Symbols.
var (
	colorNames = [mastermind.MaxSymbols]text.Message{
		{FR: "Rouge", EN: "Red"}, {FR: "Vert", EN: "Green"}, {FR: "Bleu", EN: "Blue"}, {FR: "Jaune", EN: "Yellow"},
		{FR: "Orange", EN: "Orange"}, {FR: "Violet", EN: "Purple"}, {FR: "Cyan", EN: "Cyan"}, {FR: "Marron", EN: "Brown"},
		{FR: "Fuchsia", EN: "Fuchsia"}, {FR: "Blanc", EN: "White"},
	}
	colorLetters = [mastermind.MaxSymbols]text.Message{
		{FR: "R", EN: "R"}, {FR: "V", EN: "G"}, {FR: "B", EN: "B"}, {FR: "J", EN: "Y"},
		{FR: "O", EN: "O"}, {FR: "P", EN: "P"}, {FR: "C", EN: "C"}, {FR: "M", EN: "N"},
		{FR: "F", EN: "F"}, {FR: "W", EN: "W"},
	}
	digitRange  = text.Message{FR: "0 à {0}", EN: "0 to {0}"}
	symbolCount = byKind{
		{FR: "{0} {0|couleur|couleurs}", EN: "{0} {0|colour|colours}"},
		{FR: "{0} {0|chiffre|chiffres}", EN: "{0} {0|digit|digits}"},
		{FR: "{0} {0|symbole|symboles}", EN: "{0} {0|symbol|symbols}"},
	}
)

// Rows and answers.
var (
	listedRow      = text.Message{FR: "{0}. {1} - {2}", EN: "{0}. {1} - {2}"}
	numberedGuess  = text.Message{FR: "{0}. {1}", EN: "{0}. {1}"}
	labelledCounts = text.Message{FR: "Bien placés : {0}, Mal placés : {1}", EN: "Well placed: {0}, Misplaced: {1}"}
	shortCounts    = text.Message{FR: "{0} bien, {1} mal", EN: "{0} well, {1} misplaced"}
	tinyCounts     = text.Message{FR: "{0}b {1}m", EN: "{0}w {1}m"}
	countsInWords  = text.Message{FR: "{0} {0|bien placé|bien placés} et {1} {1|mal placé|mal placés}", EN: "{0} well placed and {1} misplaced"}
	exactMarks     = text.Message{FR: "{1} {0} {0|bien placé|bien placés}", EN: "{1} {0} well placed"}
	misplacedMarks = text.Message{FR: "{1} {0} {0|mal placé|mal placés}", EN: "{1} {0} misplaced"}
	markNames      = [...]text.Message{
		mastermind.Absent:    {FR: "absent", EN: "absent"},
		mastermind.Misplaced: {FR: "mal placé", EN: "misplaced"},
		mastermind.Exact:     {FR: "bien placé", EN: "well placed"},
	}
	howManyNotWhich = text.Message{FR: "{0} : on sait combien, pas lesquels.", EN: "{0}: you learn how many, not which."}
)

// The rules.
var (
	howToType = byKind{
		{FR: "Tapez {0} couleurs : lettres ({1}), noms ou chiffres (1 pour R).", EN: "Type {0} colours: letters ({1}), names or digits (1 for R)."},
		{FR: "Tapez {0} chiffres, comme {1}.", EN: "Type {0} digits, such as {1}."},
		{FR: "Tapez {0} symboles, comme {1}. Le début du mot, ou sa lettre, suffit.", EN: "Type {0} symbols, such as {1}. The start of a word, or its letter, will do."},
	}
	definitions = byKind{
		{FR: "Bien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.", EN: "Well placed: right colour, right place. Misplaced: right colour, another place."},
		{FR: "Bien placé : bon chiffre, bonne place. Mal placé : bon chiffre, autre place.", EN: "Well placed: right digit, right place. Misplaced: right digit, another place."},
		{FR: "Bien placé : bon symbole, bonne place. Mal placé : bon symbole, autre place.", EN: "Well placed: right symbol, right place. Misplaced: right symbol, another place."},
	}
	countedRule = text.Message{
		FR: "La réponse dit combien, mais pas lesquels. Un pion ne compte qu'une fois.",
		EN: "The answer says how many, but not which ones. A peg counts only once.",
	}
	placedRule = text.Message{
		FR: "Chaque pion reçoit sa marque, dans l'ordre. Un pion ne compte qu'une fois.",
		EN: "Each peg gets its own mark, in order. A peg counts only once.",
	}
	secretRule  = text.Message{FR: "La combinaison secrète a {0}.", EN: "The secret has {0}."}
	repeatsRule = byKind{
		{FR: "Une couleur peut y revenir plusieurs fois.", EN: "A colour may be in it more than once."},
		{FR: "Un chiffre peut y revenir plusieurs fois.", EN: "A digit may be in it more than once."},
		{FR: "Un symbole peut y revenir plusieurs fois.", EN: "A symbol may be in it more than once."},
	}
	noRepeatsRule = byKind{
		{FR: "Aucune couleur n'est en double dans le secret.", EN: "No colour is twice in the secret."},
		{FR: "Aucun chiffre n'est en double dans le secret.", EN: "No digit is twice in the secret."},
		{FR: "Aucun symbole n'est en double dans le secret.", EN: "No symbol is twice in the secret."},
	}
	distinctRule = byKind{
		{FR: "Aucune couleur en double, ni dans le secret ni dans une tentative.", EN: "No colour is used twice, in the secret or in a guess."},
		{FR: "Aucun chiffre en double, ni dans le secret ni dans une tentative.", EN: "No digit is used twice, in the secret or in a guess."},
		{FR: "Aucun symbole en double, ni dans le secret ni dans une tentative.", EN: "No symbol is used twice, in the secret or in a guess."},
	}
	outOf        = text.Message{FR: "{0} parmi {1}", EN: "{0} out of {1}"}
	fromTo       = text.Message{FR: "{0} de {1}", EN: "{0} from {1}"}
	withNoRepeat = text.Message{FR: "{0}, sans doublon", EN: "{0}, all different"}
)

// Why a line is refused.
var (
	wrongLength = byKind{
		{FR: "il faut {0} couleurs, pas {1}.", EN: "{0} colours are needed, not {1}."},
		{FR: "il faut {0} chiffres, pas {1}.", EN: "{0} digits are needed, not {1}."},
		{FR: "il faut {0} symboles, pas {1}.", EN: "{0} symbols are needed, not {1}."},
	}
	unknownSymbol = byKind{
		{FR: "« {0} »{1} n'est pas une couleur de cette partie.", EN: "\"{0}\"{1} is not a colour of this game."},
		{FR: "« {0} »{1} n'est pas un chiffre de cette partie.", EN: "\"{0}\"{1} is not a digit of this game."},
		{FR: "« {0} »{1} n'est pas un symbole de cette partie.", EN: "\"{0}\"{1} is not a symbol of this game."},
	}
	atPosition = text.Message{FR: ", en position {0},", EN: ", at position {0},"}
	symbolsAre = byKind{
		{FR: "Couleurs : {0}.", EN: "Colours: {0}."},
		{FR: "Chiffres : {0}.", EN: "Digits: {0}."},
		{FR: "Symboles : {0}.", EN: "Symbols: {0}."},
	}
	ambiguousPrefix  = text.Message{FR: "« {0} » peut être {1}.", EN: "\"{0}\" could be {1}."}
	repeatedInSecret = text.Message{
		FR: "{0} est en double, alors que le secret de cette partie n'a pas de doublon.",
		EN: "{0} is repeated, but the secret of this game has no repeat.",
	}
	repeatedInGuess  = text.Message{FR: "{0} est en double, et cette partie se joue sans aucun doublon.", EN: "{0} is repeated, and this game allows no repeat at all."}
	countsImpossible = text.Message{FR: "{0}, c'est impossible avec {1} pions.", EN: "{0} is impossible with {1} pegs."}
	TwoCountsNeeded  = text.Message{
		FR: "il faut deux nombres : les bien placés, puis les mal placés.",
		EN: "two numbers are needed: the well placed, then the misplaced.",
	}
)
