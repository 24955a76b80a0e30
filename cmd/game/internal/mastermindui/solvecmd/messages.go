package solvecmd

import "example.com/game/cmd/game/internal/text"

// The flags that choose the game.
var (
	flagPegs      = text.Message{FR: "`N` pions, de 2 à 6", EN: "`N` pegs, from 2 to 6"}
	flagColors    = text.Message{FR: "`N` couleurs, de 2 à 10", EN: "`N` colours, from 2 to 10"}
	flagNoRepeats = text.Message{FR: "aucune couleur en double dans le secret", EN: "no colour twice in the secret"}
	flagSymbols   = text.Message{FR: "`SYMBOLES` : couleurs, chiffres ou une liste de mots", EN: "`SYMBOLS`: colours, digits or a list of words"}
	flagBulls     = text.Message{FR: "taureaux et vaches : 4 chiffres tous différents", EN: "Bulls and Cows: 4 digits, all different"}

	tooFewColors = text.Message{
		FR: "{0} demande au moins autant de couleurs que de pions ({1}).",
		EN: "{0} needs at least as many colours as pegs ({1}).",
	}
	symbolsForm = text.Message{
		FR: "couleurs, chiffres ou une liste de {0} à {1} mots, de {2} lettres au plus",
		EN: "colours, digits or a list of {0} to {1} words, of {2} letters at most",
	}
	wordTwice          = text.Message{FR: "« {0} » est deux fois dans la liste.", EN: "\"{0}\" is in the list twice."}
	wordsAgainstColors = text.Message{
		FR: "la liste a {0} mots, mais --colors en demande {1}. Retirez --colors.",
		EN: "the list has {0} words, but --colors asks for {1}. Leave --colors out.",
	}
)

// The solve command.
var (
	solveUse    = text.Message{FR: "solve [TENTATIVE=BIEN,MAL]...", EN: "solve [GUESS=WELL,MISPLACED]..."}
	solveShort  = text.Message{FR: "Compter les secrets encore possibles et donner la meilleure tentative", EN: "Count the secrets still possible and give the best guess"}
	flagList    = text.Message{FR: "écrire aussi les secrets encore possibles, un par ligne", EN: "also write the secrets still possible, one a line"}
	secretsLeft = text.Message{FR: "{0} {0|combinaison possible|combinaisons possibles}.", EN: "{0} {0|secret is|secrets are} possible."}
	bestGuess   = text.Message{FR: "Meilleure tentative : {0}", EN: "Best guess: {0}"}
	turnForm    = text.Message{
		FR: "une tentative, =, puis ses bien placés et ses mal placés, comme {0}=1,0",
		EN: "a guess, =, then its well placed and misplaced counts, such as {0}=1,0",
	}
	linesContradict = text.Message{
		FR: "les lignes {0} se contredisent ({1}) : l'une d'elles est fausse.",
		EN: "lines {0} contradict each other ({1}): one of them is wrong.",
	}
	lineImpossible = text.Message{FR: "la ligne {0} est impossible ({1}) : aucune combinaison ne convient.", EN: "line {0} is impossible ({1}): no secret fits."}
)

// The strategy command.
var (
	strategyShort = text.Message{FR: "Construire tout l'arbre de décision d'une méthode", EN: "Build the whole decision tree of a method"}
	flagMethod    = text.Message{FR: "`MÉTHODE` : {0}", EN: "`METHOD`: {0}"}
	flagFirst     = text.Message{FR: "imposer cette première tentative (`CODE`)", EN: "start with this guess (`CODE`)"}
	flagThreads   = text.Message{FR: "calculer sur `N` fils d'exécution", EN: "work on `N` threads"}
	flagTree      = text.Message{FR: "écrire l'arbre en JSON dans ce `FICHIER`", EN: "write the tree as JSON to this `FILE`"}
	methodNeeded  = text.Message{FR: "il manque --method : {0}.", EN: "--method is missing: {0}."}
	strategyFound = text.Message{
		FR: "Méthode {0}, {1} secrets, première tentative {2}\nTotal : {3} tentatives, {4} en moyenne, {5} au plus",
		EN: "Method {0}, {1} secrets, first guess {2}\nTotal: {3} guesses, {4} on average, {5} at most",
	}
	proofStopped     = text.Message{FR: "Recherche interrompue.", EN: "The search was stopped."}
	bestTotal        = text.Message{FR: "Meilleur total trouvé : {0} tentatives", EN: "Best total found: {0} guesses"}
	lowerBound       = text.Message{FR: "Borne inférieure prouvée : {0} tentatives", EN: "Lower bound proved: {0} guesses"}
	strategyProgress = text.Message{FR: "{0} %, {1} positions, {2}", EN: "{0}%, {1} positions, {2}"}
	notATree         = text.Message{
		FR: "ce fichier existe et n'est pas un arbre ; choisissez un autre nom",
		EN: "this file exists and is not a tree; choose another name",
	}
)

// The state file of a proof.
var (
	flagState         = text.Message{FR: "sauvegarder la preuve dans ce `FICHIER`, et l'y reprendre", EN: "save the proof in this `FILE`, and resume from it"}
	howToResume       = text.Message{FR: "Relancez la même commande pour continuer.", EN: "Run the same command to carry on."}
	stateNeedsOptimal = text.Message{FR: "--state ne sert qu'avec --method optimal.", EN: "--state is only for --method optimal."}
	stateIsTree       = text.Message{FR: "--state et --tree demandent deux fichiers différents.", EN: "--state and --tree need two different files."}
	notAState         = text.Message{
		FR: "ce fichier n'est pas la sauvegarde d'une preuve ; choisissez un autre nom",
		EN: "this file is not a saved proof; choose another name",
	}
	otherProof = text.Message{
		FR: "cette preuve porte sur d'autres règles ; reprenez ses options, ou choisissez un autre nom",
		EN: "this proof is for other rules; give its flags again, or choose another name",
	}
	damagedState = text.Message{
		FR: "cette sauvegarde est abîmée ; supprimez-la pour recommencer la preuve",
		EN: "this saved proof is damaged; delete it to start the proof again",
	}
)
