package contest

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// The messages that several screens share.
var (
	AttemptsPlayed   = text.Message{FR: "{0} {0|essai joué|essais joués}", EN: "{0} {0|attempt|attempts} played"}
	ChallengerHelp   = text.Message{FR: "Trouvez la combinaison de l'ordinateur.", EN: "Find the computer's secret."}
	AnswerImpossible = text.Message{FR: "cette réponse est impossible : {0}.", EN: "this answer is impossible: {0}."}
	NoSecretLeft     = text.Message{FR: "aucune combinaison ne convient", EN: "no secret fits"}
	DeveloperSecret  = text.Message{FR: "(Mode développeur) Solution : {0}", EN: "(Developer mode) Solution: {0}"}
	SecretWas        = text.Message{FR: "La combinaison était : {0}", EN: "The secret was: {0}"}
	ChallengerEntry  = text.Message{FR: "Challenger", EN: "Challenger"}
	DefenderEntry    = text.Message{FR: "Défenseur", EN: "Defender"}
	DuelEntry        = text.Message{FR: "Duel", EN: "Duel"}
	ResignHelp       = text.Message{FR: "abandonner la partie", EN: "give the game up"}
	GuesserPoints    = text.Message{
		FR: "Trouver rapporte 1 point, plus 1 par {0} qui reste.",
		EN: "Finding it earns 1 point, and 1 more for each {0} to spare.",
	}

	adviceUsage  = text.Message{FR: "conseil", EN: "hint"}
	adviceHelp   = text.Message{FR: "l'avis de l'ordinateur", EN: "the computer's advice"}
	attemptWord  = text.Message{FR: "essai", EN: "attempt"}
	attemptsWord = text.Message{FR: "essais", EN: "attempts"}
	helpTip      = text.Message{FR: "Tapez « aide » à tout moment.", EN: "Type \"help\" at any time."}
)

// Commands messages.
var (
	rulesUsage    = text.Message{FR: "regles", EN: "rules"}
	rulesHelp     = text.Message{FR: "les règles du jeu", EN: "the rules of the game"}
	resignUsage   = text.Message{FR: "abandon", EN: "resign"}
	nothingToUndo = text.Message{FR: "il n'y a aucune réponse à annuler.", EN: "there is no answer to take back."}
)

// Contest messages.
var (
	reviewYours    = text.Message{FR: "Analyse de vos essais :", EN: "Review of your attempts:"}
	reviewComputer = text.Message{FR: "Analyse des essais de l'ordinateur :", EN: "Review of the computer's attempts:"}
)

// Difficulty messages.
var (
	difficultyNames = [...]text.Message{
		guessing.CustomDifficulty: {FR: "perso", EN: "custom"},
		guessing.EasyDifficulty:   {FR: "facile", EN: "easy"},
		guessing.NormalDifficulty: {FR: "normal", EN: "normal"},
		guessing.HardDifficulty:   {FR: "difficile", EN: "hard"},
	}
	difficultyChoices = text.Message{FR: "facile, normal, difficile ou perso", EN: "easy, normal, hard or custom"}
	difficultyLine    = text.Message{FR: "Difficulté : {0}.", EN: "Difficulty: {0}."}
	difficultyTip     = text.Message{FR: "Pour choisir la difficulté, tapez facile, normal ou difficile.", EN: "To choose the difficulty, type easy, normal or hard."}
	difficultyUsage   = text.Message{FR: "difficulte", EN: "difficulty"}
	difficultyHelp    = text.Message{FR: "suivi de {0}", EN: "followed by {0}"}
	difficultyExample = text.Message{FR: "difficulte facile", EN: "difficulty easy"}
	difficultyNeeded  = text.Message{FR: "il manque la difficulté : {0}.", EN: "the difficulty is missing: {0}."}
	difficultyTooLate = text.Message{
		FR: "la difficulté se choisit avant le premier coup.",
		EN: "the difficulty is chosen before the first move.",
	}
)

// Guesser messages.
var (
	guessPrompt      = text.Message{FR: "Essai {0}/{1} - Votre proposition : ", EN: "Attempt {0}/{1} - Your guess: "}
	guessAnswered    = text.Message{FR: "Proposition : {0} -> Réponse : {1}", EN: "Guess: {0} -> Answer: {1}"}
	guessRepeated    = text.Message{FR: "vous avez déjà joué {0}, voyez {1}.", EN: "you have already played {0}, see {1}."}
	guessContradicts = text.Message{FR: "{0} contredit {1}, et ne peut donc pas être le secret.", EN: "{0} contradicts {1}, so it cannot be the secret."}
	remarkLabel      = text.Message{FR: "Remarque", EN: "Note"}
	strictRefusal    = text.Message{FR: "{0} Le mode strict le refuse.", EN: "{0} Strict play refuses it."}
	clueUsage        = text.Message{FR: "indice", EN: "clue"}
	clueHelp         = text.Message{FR: "un petit pas, avec sa preuve", EN: "a small step, with its proof"}
)

// Review summary messages.
var (
	NothingToReview = text.Message{FR: "Aucun essai à analyser.", EN: "No attempt to review."}
	ReviewRuledOut  = text.Message{FR: "   Ne pouvait pas être le secret, d'après {0}.", EN: "   Could not be the secret, going by {0}."}
	ReviewGood      = text.Message{FR: "   Bon choix.", EN: "   A good choice."}
	// TooEarlyForAClue refuses "indice" before the first answer.
	TooEarlyForAClue = text.Message{
		FR: "un indice se déduit des réponses : proposez d'abord une combinaison.",
		EN: "a clue follows from the answers: make a guess first.",
	}
	// SeeAttempts gives a fact and the attempts that prove it.
	SeeAttempts = text.Message{FR: "{0} : voyez {1}.", EN: "{0}: see {1}."}
	AllTold     = text.Message{FR: "Vous savez tout : il ne reste qu'à taper {0}.", EN: "You know it all: just type {0}."}

	flawless     = text.Message{FR: "Bilan : un sans-faute.", EN: "Summary: flawless."}
	alwaysBetter = text.Message{FR: "Bilan : il y avait mieux à jouer ; voici quoi.", EN: "Summary: there were better guesses; here they are."}
	goodChoices  = text.Message{
		FR: "Bilan : {0} {0|bon choix|bons choix} sur {1}. À revoir : {2}.",
		EN: "Summary: {0} good {0|choice|choices} out of {1}. Look again at {2}.",
	}
	overlooked   = text.Message{FR: "Les réponses déjà reçues excluaient {0}.", EN: "Earlier answers had ruled out {0}."}
	certainAfter = text.Message{FR: "La combinaison pouvait se déduire après {0}.", EN: "The secret could be worked out after {0}."}
)

// Series setup messages.
var (
	namePrompt    = text.Message{FR: "Nom du joueur {0} [{1}] : ", EN: "Name of player {0} [{1}]: "}
	unnamedPlayer = text.Message{FR: "Joueur {0}", EN: "Player {0}"}
	nameTaken     = text.Message{FR: "l'autre joueur s'appelle déjà {0}.", EN: "the other player is already called {0}."}
	evenRounds    = text.Message{FR: "un nombre pair de manches, de 2 à {0}", EN: "an even number of rounds, from 2 to {0}"}
)

// Series view messages.
var (
	// RoundTitle numbers a round of a series or of a match.
	RoundTitle  = text.Message{FR: "Manche {0}/{1}", EN: "Round {0}/{1}"}
	seriesGroup = text.Message{FR: "À deux", EN: "For two"}
	seriesTitle = text.Message{FR: "{0} à deux", EN: "{0} for two"}
	seriesHelp  = text.Message{
		FR: "Chacun à son tour cache une combinaison, et l'autre la cherche. Le plus grand total de points gagne.",
		EN: "Each in turn hides a secret, and the other looks for it. The higher total of points wins.",
	}
	hideTip = text.Message{
		FR: "{0}, tapez votre combinaison : elle ne s'affichera pas.\n{1}, ne regardez pas le clavier !",
		EN: "{0}, type your secret: it will not be shown.\n{1}, look away from the keyboard!",
	}
	secretRefused   = text.Message{FR: "cette combinaison ne convient pas : il faut {0}.", EN: "this secret will not do: it takes {0}."}
	yourTurn        = text.Message{FR: "{0}, à vous de chercher !", EN: "{0}, your turn to guess!"}
	seeks           = text.Message{FR: "{0} cherche", EN: "{0} seeks"}
	roundFound      = text.Message{FR: "{0} a trouvé en {1} {1|essai|essais} : {2} {2|point|points} !", EN: "{0} found it in {1} {1|attempt|attempts}: {2} {2|point|points}!"}
	roundMissed     = text.Message{FR: "{0} n'a pas trouvé.", EN: "{0} did not find it."}
	seriesScore     = text.Message{FR: "Score : {1} pour {0}, {3} pour {2}", EN: "Score: {1} for {0}, {3} for {2}"}
	seriesWon       = text.Message{FR: "{0} a gagné !", EN: "{0} won!"}
	seriesResigned  = text.Message{FR: "{0} abandonne.", EN: "{0} resigns."}
	resignRoundHelp = text.Message{FR: "abandonner la manche", EN: "give this round up"}
	reviewOfRound   = text.Message{FR: "Manche {0}, {1} :", EN: "Round {0}, {1}:"}
)

// The messages of turn.go.
var (
	secretPrompt = text.Message{FR: "Votre combinaison secrète : ", EN: "Your secret: "}
	secretTip    = text.Message{
		FR: "Tapez votre combinaison, ou Entrée seule pour la garder en tête.",
		EN: "Type your secret, or Enter alone to keep it in your head.",
	}
	proposalLine = text.Message{FR: "Essai {0}/{1} - L'ordinateur propose : {2}", EN: "Attempt {0}/{1} - The computer guesses: {2}"}
	answerGiven  = text.Message{FR: "Réponse : {0}", EN: "Answer: {0}"}
	undone       = text.Message{FR: "Retour à l'essai {0}.", EN: "Back to attempt {0}."}
	answerAdvice = text.Message{
		FR: "Conseil : répondez {0}, d'après votre combinaison {1}.",
		EN: "Hint: answer {0}, going by your secret {1}.",
	}
	secretAdvice = text.Message{
		FR: "Conseil : tirez-la au hasard, comme {0}.",
		EN: "Hint: pick it at random, such as {0}.",
	}
	contradicts = text.Message{
		FR: "cette réponse contredit {0} : {1}. Corrigez-la, ou revenez en arrière avec « annuler {2} ».",
		EN: "this answer contradicts {0}: {1}. Correct it, or go back with \"undo {2}\".",
	}
	attemptNumbers = text.Message{FR: "{0|l'essai|les essais} {1}", EN: "{0|attempt|attempts} {1}"}
	noDigitLeft    = text.Message{FR: "aucun chiffre ne convient en position {0}", EN: "no digit fits at position {0}"}
	computerIsOut  = text.Message{FR: "L'ordinateur n'a plus d'essai : à vous de finir !", EN: "The computer has no attempt left: it is all yours!"}
	undoUsage      = text.Message{FR: "annuler", EN: "undo"}
	undoHelp       = text.Message{
		FR: "reprendre une réponse ; « annuler 2 » revient à l'essai 2",
		EN: "take an answer back; \"undo 2\" goes back to attempt 2",
	}
	defenderPoints = text.Message{
		FR: "Vous gagnez s'il ne la trouve pas. Chacun de ses essais vous rapporte 1 point.",
		EN: "You win if it does not find it. Each of its attempts earns you 1 point.",
	}
)

// The messages of view.go.
var (
	secretTyped   = text.Message{FR: "Votre combinaison : {0}", EN: "Your secret is {0}"}
	enterAnswers  = text.Message{FR: "Entrée seule donne la bonne réponse.", EN: "Enter alone gives the right answer."}
	secretInHead  = text.Message{FR: "En cas d'erreur, « annuler » reprend votre dernière réponse.", EN: "After a slip, \"undo\" takes your last answer back."}
	historyArrow  = text.Message{FR: "{0}. {1} -> {2}", EN: "{0}. {1} -> {2}"}
	yourAttempts  = text.Message{FR: "Vos essais :", EN: "Your attempts:"}
	theirAttempts = text.Message{FR: "Les essais de l'ordinateur :", EN: "The computer's attempts:"}
	computerFound = text.Message{FR: "L'ordinateur a trouvé en {0} {0|essai|essais}.", EN: "The computer found it in {0} {0|attempt|attempts}."}
	defenderHelp  = text.Message{
		FR: "L'ordinateur cherche votre combinaison ; vous répondez à ses essais.",
		EN: "The computer looks for your secret; you answer its guesses.",
	}
	duelHelp = text.Message{
		FR: "Chacun cherche la combinaison de l'autre, vous d'abord ; le premier qui trouve gagne.",
		EN: "Each side looks for the other's secret, you first; the first to find it wins.",
	}
	cannotLose = text.Message{
		FR: "L'ordinateur ne peut pas perdre : il lui faut {0} essais au plus. Pour avoir votre chance, tapez « difficulte facile ».",
		EN: "The computer cannot lose: it needs {0} attempts at most. To have a chance, type \"difficulty easy\".",
	}
	alwaysFinds = text.Message{
		FR: "L'ordinateur trouve toujours en {0} essais au plus : soyez plus rapide, ou baissez son niveau avec « difficulte facile ».",
		EN: "The computer always finds the secret within {0} attempts: be quicker, or lower its level with \"difficulty easy\".",
	}
	computerTerms = text.Message{
		FR: "L'ordinateur, de niveau {0}, a {1} {1|essai|essais}.",
		EN: "The computer, at level {0}, has {1} {1|attempt|attempts}.",
	}
	levelNames     = [...]text.Message{{FR: "facile", EN: "easy"}, {FR: "moyen", EN: "medium"}, {FR: "expert", EN: "expert"}}
	computerMissed = text.Message{FR: "L'ordinateur n'a pas trouvé en {0} {0|essai|essais}.", EN: "The computer did not find it in {0} {0|attempt|attempts}."}
	youSeek        = text.Message{FR: "Vous cherchez", EN: "You seek"}
	computerSeeks  = text.Message{FR: "L'ordinateur cherche", EN: "The computer seeks"}
	decimal        = text.Message{FR: "{0},{1}", EN: "{0}.{1}"}
	bestPlay       = text.Message{
		FR: "Le meilleur jeu de l'ordinateur : {0} {1} en moyenne.",
		EN: "The computer's best play: {0} {1} on average.",
	}
)
