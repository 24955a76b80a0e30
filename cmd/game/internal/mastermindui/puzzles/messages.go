package puzzles

import "example.com/game/cmd/game/internal/text"

// The entry and its arguments.
var (
	label           = text.Message{FR: "Énigmes", EN: "Puzzles"}
	summary         = text.Message{FR: "Déduisez le secret de quelques lignes.", EN: "Deduce the secret from a few lines."}
	levelName       = text.Message{FR: "niveau {0}", EN: "level {0}"}
	levelHelp       = text.Message{FR: "un niveau, de {0} à {1}", EN: "a level, from {0} to {1}"}
	easyArgument    = text.Message{FR: "facile", EN: "easy"}
	difficultyHelp  = text.Message{FR: "niveau 1 ou 2 ; normal : 3 ou 4 ; difficile : 5", EN: "level 1 or 2; normal: 3 or 4; hard: 5"}
	digitsArgument  = text.Message{FR: "chiffres", EN: "digits"}
	digitsHelp      = text.Message{FR: "avec les dix chiffres", EN: "with the ten digits"}
	argumentChoices = text.Message{
		FR: "un niveau de {0} à {1}, facile, normal, difficile ou chiffres",
		EN: "a level from {0} to {1}, easy, normal, hard or digits",
	}
	state = text.Message{FR: "{0}, {1} {1|erreur|erreurs}, {2} {2|indice|indices}", EN: "{0}, {1} {1|mistake|mistakes}, {2} {2|clue|clues}"}
)

// The board.
var (
	title = text.Message{FR: "Énigme de niveau {0}", EN: "Level {0} puzzle"}
	task  = text.Message{
		FR: "Une seule combinaison de {0} pions donne toutes ces réponses. Laquelle ?",
		EN: "Only one secret of {0} pegs gives all these answers. Which?",
	}
	firstTip = text.Message{
		FR: "Besoin d'un coup de pouce ? Tapez « indice ». Pour un brouillon : « notes ».",
		EN: "Need a nudge? Type \"clue\". For a grid to work on: \"notes\".",
	}
	solutionPrompt = text.Message{FR: "Votre solution : ", EN: "Your solution: "}
	help           = text.Message{
		FR: "Chaque ligne est une tentative, avec sa réponse : déduisez-en la combinaison.\nVotre niveau monte avec les énigmes résolues sans indice. Au menu, « EN {0} » choisit le niveau {0}.",
		EN: "Each line is an attempt, with its answer: work out the secret.\nYour level rises as you solve puzzles without a clue. On the menu, \"EN {0}\" picks level {0}.",
	}
	clueUsage  = text.Message{FR: "indice", EN: "clue"}
	clueHelp   = text.Message{FR: "un pas vers la solution, avec sa raison", EN: "a step towards the solution, with its reason"}
	giveUpHelp = text.Message{FR: "voir la solution", EN: "see the solution"}
	breaksLine = text.Message{
		FR: "Ce n'est pas {0} : la ligne {1}, {2}, aurait alors {3}, au lieu de {4}.",
		EN: "It is not {0}: line {1}, {2}, would then have {3}, instead of {4}.",
	}
	alreadyProposed = text.Message{FR: "vous avez déjà proposé {0}.", EN: "you have already tried {0}."}
)

// The end.
var (
	reasoningTip   = text.Message{FR: "Tapez « analyse » pour voir tout le raisonnement.", EN: "Type \"analyse\" to see the whole reasoning."}
	reasoningTitle = text.Message{FR: "Le raisonnement, pas à pas :", EN: "The reasoning, step by step:"}
	noCodeToShare  = text.Message{
		FR: "une énigme n'a pas de code à partager ; « game mastermind puzzle --html fiche.html » en écrit à envoyer.",
		EN: "a puzzle has no code to share; \"game mastermind puzzle --html sheet.html\" writes some to send.",
	}
	levelReached = text.Message{FR: "Bravo, vous passez au niveau {0} !", EN: "Well done, you reach level {0}!"}
	levelAhead   = text.Message{
		FR: "Encore {0} {0|énigme|énigmes} de niveau {1} sans indice, et vous passez au niveau {2}.",
		EN: "Solve {0} more level {1} {0|puzzle|puzzles} without a clue to reach level {2}.",
	}
)

// The lock.
var (
	lockExample = text.Message{
		FR: `# Une énigme : quelques lignes de Mastermind, dont le secret est la seule solution.
# Le secret, « symboles » et « couleurs » sont ceux de jeu=mastermind.
[Le grimoire]
jeu=enigme
secret=VJJR
essais=3
aides=2
texte=Une page couverte de points de couleur.
recompense=Le livre s'ouvre à la page 42.`,
		EN: `# A puzzle: a few lines of Mastermind, whose only solution is the secret.
# The secret, "symbols" and "colours" are as for game=mastermind.
[The spell book]
game=puzzle
secret=GYYR
attempts=3
clues=2
text=A page covered in coloured dots.
reward=The book opens at page 42.`,
	}
	lockPrompt  = text.Message{FR: "Tentative {0}/{1} - Votre solution : ", EN: "Attempt {0}/{1} - Your solution: "}
	symbolsAre  = text.Message{FR: "Symboles : {0}.", EN: "Symbols: {0}."}
	oneSolution = text.Message{
		FR: "une énigme de {0} {0|ligne|lignes}, qui a une seule solution et se résout sans supposition.",
		EN: "a puzzle of {0} {0|line|lines}, which has one solution and needs no supposition.",
	}
)
