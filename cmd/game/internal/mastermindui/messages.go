package mastermindui

import "example.com/game/cmd/game/internal/text"

// Lines and advice.
var (
	historyLine = text.Message{FR: "{0}. {1} - {2}", EN: "{0}. {1} - {2}"}
)

// Commands messages.
var (
	mastermindShort = text.Message{FR: "Outils de Mastermind : prochain essai, stratégie complète, énigmes", EN: "Mastermind tools: the next guess, a whole strategy, puzzles"}
)

// Puzzle command messages.
var (
	puzzleShort     = text.Message{FR: "Écrire des énigmes à imprimer, avec leurs solutions à la fin", EN: "Write puzzles to print, with their solutions last"}
	flagPuzzleLevel = text.Message{FR: "niveau `N`, de {0} à {1}", EN: "level `N`, from {0} to {1}"}
	flagPuzzleCount = text.Message{FR: "`N` énigmes", EN: "`N` puzzles"}
	sheetRules      = text.Message{
		FR: "Bien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		EN: "Well placed: right colour, right place. Misplaced: right colour, another place.",
	}
	sheetTitle     = text.Message{FR: "Énigme {0} (niveau {1})", EN: "Puzzle {0} (level {1})"}
	solutionsTitle = text.Message{FR: "Solutions", EN: "Solutions"}
	sheetSolution  = text.Message{FR: "Énigme {0} : {1}", EN: "Puzzle {0}: {1}"}
)

// Puzzle view messages.
var (
	puzzlesEntry = text.Message{FR: "Énigmes", EN: "Puzzles"}
	levelName    = text.Message{FR: "niveau {0}", EN: "level {0}"}
	puzzleTitle  = text.Message{FR: "Énigme de niveau {0}", EN: "Level {0} puzzle"}
	puzzleTask   = text.Message{
		FR: "Une seule combinaison de {0} pions donne toutes ces réponses. Laquelle ?\nUne couleur peut y figurer plusieurs fois.",
		EN: "Only one secret of {0} pegs gives all these answers. Which?\nA colour may be in it more than once.",
	}
	puzzleTip      = text.Message{FR: "Besoin d'un coup de pouce ? Tapez « indice ».", EN: "Need a nudge? Type \"clue\"."}
	solutionPrompt = text.Message{FR: "Votre solution : ", EN: "Your solution: "}
	puzzleHelp     = text.Message{
		FR: "Chaque ligne est un essai, avec la réponse qu'il a reçue : déduisez-en la combinaison.\nVotre niveau monte avec les énigmes résolues sans indice. Au menu, « EN {0} » choisit le niveau {0}.",
		EN: "Each line is an attempt, with the answer that it got: work out the secret.\nYour level rises as you solve puzzles without a clue. On the menu, \"EN {0}\" picks level {0}.",
	}
	clueUsage      = text.Message{FR: "indice", EN: "clue"}
	puzzleClueHelp = text.Message{FR: "un petit pas vers la solution, avec sa preuve", EN: "a small step towards the solution, with its proof"}
	giveUpHelp     = text.Message{FR: "voir la solution", EN: "see the solution"}

	breaksClue = text.Message{
		FR: "Ce n'est pas {0} : l'essai {1} aurait alors {2}, au lieu de {3}.",
		EN: "It is not {0}: attempt {1} would then have {2}, instead of {3}.",
	}
	alreadyProposed = text.Message{FR: "vous avez déjà proposé {0}.", EN: "you have already tried {0}."}
	puzzleState     = text.Message{
		FR: "{0}, {1} {1|erreur|erreurs}, {2} {2|indice|indices}",
		EN: "{0}, {1} {1|mistake|mistakes}, {2} {2|clue|clues}",
	}

	reasoningTip   = text.Message{FR: "Tapez « analyse » pour voir tout le raisonnement.", EN: "Type \"analyse\" to see the whole reasoning."}
	reasoningTitle = text.Message{FR: "Le raisonnement, pas à pas :", EN: "The reasoning, step by step:"}
	levelReached   = text.Message{FR: "Bravo, vous passez au niveau {0} !", EN: "Well done, you reach level {0}!"}
	levelAhead     = text.Message{
		FR: "Encore {0} {0|énigme|énigmes} de niveau {1} sans indice, et vous passez au niveau {2}.",
		EN: "Solve {0} more level {1} {0|puzzle|puzzles} without a clue to reach level {2}.",
	}
)
