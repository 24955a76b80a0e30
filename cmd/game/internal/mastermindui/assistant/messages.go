package assistant

import "example.com/game/cmd/game/internal/text"

// The menu.
var (
	label   = text.Message{FR: "Assistant", EN: "Assistant"}
	summary = text.Message{FR: "De l'aide pour jouer sur un vrai plateau.", EN: "Help for a game on a real board."}
)

// The screen.
var (
	introduction = text.Message{
		FR: "Jouez sur votre plateau ({0} pions) et tapez chaque tentative, puis ses bien placés et ses mal placés : {1}",
		EN: "Play on your board ({0} pegs) and type each guess, then its well placed and misplaced counts: {1}",
	}
	tip = text.Message{
		FR: "Si vous suivez le conseil, « 1 0 » suffit. Autres couleurs ? Tapez « plateau ».",
		EN: "If you follow the advice, \"1 0\" is enough. Other colours? Type \"board\".",
	}
	prompt        = text.Message{FR: "Tentative et réponse : ", EN: "Guess and answer: "}
	secretsLeft   = text.Message{FR: "{0} {0|combinaison possible|combinaisons possibles}.", EN: "{0} {0|secret is|secrets are} possible."}
	bestGuess     = text.Message{FR: "Meilleure tentative : {0}", EN: "Best guess: {0}"}
	lineRemoved   = text.Message{FR: "Ligne {0} retirée.", EN: "Line {0} removed."}
	linesConflict = text.Message{
		FR: "les lignes {0} se contredisent : l'une d'elles est fausse. Retapez la ligne {1}, ou retirez-en une autre avec « annuler {2} ».",
		EN: "lines {0} contradict each other: one of them is wrong. Type line {1} again, or remove another with \"undo {2}\".",
	}
	found = text.Message{FR: "Trouvé en {0} !", EN: "Found in {0}!"}
)

// The commands' lines in the help.
var (
	listUsage    = text.Message{FR: "liste", EN: "list"}
	listHelp     = text.Message{FR: "les combinaisons encore possibles", EN: "the secrets that are still possible"}
	boardUsage   = text.Message{FR: "plateau", EN: "board"}
	boardHelp    = text.Message{FR: "donner les pions et les couleurs de votre plateau", EN: "give the pegs and the colours of your board"}
	removeUsage  = text.Message{FR: "annuler", EN: "undo"}
	removeHelp   = text.Message{FR: "retirer la dernière ligne ; « annuler 2 » retire la ligne 2", EN: "remove the last line; \"undo 2\" removes line 2"}
	finishHelp   = text.Message{FR: "terminer", EN: "finish"}
	historyUsage = text.Message{FR: "historique", EN: "history"}
	historyHelp  = text.Message{FR: "revoir les lignes", EN: "show the lines again"}
)

// The player's own board.
var (
	boardExample = text.Message{FR: "plateau 4 rouge vert bleu jaune blanc noir", EN: "board 4 red green blue yellow white black"}
	boardNeeded  = text.Message{
		FR: "Tapez le nombre de pions puis les couleurs de votre plateau ; il sera retenu :\n  {0}\n« plateau défaut » revient aux réglages du jeu.",
		EN: "Type your board's number of pegs, then its colours; it will be remembered:\n  {0}\n\"board default\" goes back to the game's settings.",
	}
	eraseLines = text.Message{
		FR: "Changer de plateau efface {0} {0|ligne|lignes}. Continuer ? (O/N) : ",
		EN: "Changing the board erases {0} {0|line|lines}. Go on? (Y/N): ",
	}
	pegsLabel   = text.Message{FR: "pions", EN: "pegs"}
	colorsLabel = text.Message{FR: "couleurs", EN: "colours"}
	namesNeeded = text.Message{FR: "il faut de {0} à {1} couleurs, pas {2}.", EN: "{0} to {1} colours are needed, not {2}."}
	badName     = text.Message{
		FR: "« {0} » n'est pas un nom de couleur : il faut un mot de {1} lettres au plus, comme bleu-clair.",
		EN: "\"{0}\" is not a colour's name: it takes one word of {1} letters at most, such as light-blue.",
	}
	namedTwice = text.Message{FR: "la couleur « {0} » est donnée deux fois.", EN: "the colour \"{0}\" is given twice."}
)
