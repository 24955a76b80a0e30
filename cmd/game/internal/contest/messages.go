package contest

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// The modes, and their rules.
var (
	ChallengerEntry = text.Message{FR: "Challenger", EN: "Challenger"}
	DefenderEntry   = text.Message{FR: "Défenseur", EN: "Defender"}
	DuelEntry       = text.Message{FR: "Duel", EN: "Duel"}
	ChallengerHelp  = text.Message{FR: "Trouvez la combinaison de l'ordinateur.", EN: "Find the computer's secret."}
	defenderHelp    = text.Message{
		FR: "L'ordinateur cherche votre combinaison ; vous répondez à ses {0}.",
		EN: "The computer looks for your secret; you answer its {0}.",
	}
	duelHelp = text.Message{
		FR: "Chacun cherche la combinaison de l'autre, vous d'abord ; le premier qui trouve gagne.",
		EN: "Each side looks for the other's secret, you first; the first to find it wins.",
	}
	GuesserPoints = text.Message{
		FR: "Trouver rapporte 1 point, plus 1 par {0} qui reste.",
		EN: "Finding it earns 1 point, and 1 more for each {0} to spare.",
	}
	defenderPoints = text.Message{
		FR: "Vous gagnez s'il ne la trouve pas. Chaque {0} de sa part vous rapporte 1 point.",
		EN: "You win if it does not find it. Each {0} that it makes earns you 1 point.",
	}
)

// The opening of a game.
var (
	sizeLine        = text.Message{FR: "Combinaison de {0}, {1}.", EN: "A secret of {0}, {1}."}
	helpTip         = text.Message{FR: "Tapez « aide » à tout moment.", EN: "Type \"help\" at any time."}
	DeveloperSecret = text.Message{FR: "(Mode développeur) Solution : {0}", EN: "(Developer mode) Solution: {0}"}
	computerTerms   = text.Message{FR: "L'ordinateur, de niveau {0}, a {1}.", EN: "The computer, at level {0}, has {1}."}
	levelNames      = [...]text.Message{{FR: "facile", EN: "easy"}, {FR: "moyen", EN: "medium"}, {FR: "expert", EN: "expert"}}
	fairGame        = text.Message{
		FR: "Pour jouer à chances égales, tapez « normal » ; pour l'avantage, « facile ».",
		EN: "For an even game, type \"normal\"; to have the edge, \"easy\".",
	}
	otherwiseFinds = text.Message{
		FR: "Sinon, regardez l'ordinateur trouver en {0} au plus.",
		EN: "Or else watch the computer find it within {0}.",
	}
	alwaysFinds = text.Message{
		FR: "L'ordinateur trouve toujours en {0} au plus : soyez plus rapide, ou baissez son niveau avec « difficulte facile ».",
		EN: "The computer always finds the secret within {0}: be quicker, or lower its level with \"difficulty easy\".",
	}
)

// The commands' lines in the help.
var (
	clueUsage      = text.Message{FR: "indice", EN: "clue"}
	clueHelp       = text.Message{FR: "un petit pas, avec sa raison", EN: "a small step, with its reason"}
	answerClueHelp = text.Message{FR: "comment trouver la réponse à donner", EN: "how to work out the answer to give"}
	adviceUsage    = text.Message{FR: "conseil", EN: "hint"}
	adviceHelp     = text.Message{FR: "l'avis de l'ordinateur", EN: "the computer's advice"}
	redrawUsage    = text.Message{FR: "plateau", EN: "board"}
	redrawHelp     = text.Message{FR: "revoir le plateau (ou historique)", EN: "show the board again (or history)"}
	rulesUsage     = text.Message{FR: "regles", EN: "rules"}
	rulesHelp      = text.Message{FR: "les règles du jeu", EN: "the rules of the game"}
	resignUsage    = text.Message{FR: "abandon", EN: "resign"}
	ResignHelp     = text.Message{FR: "abandonner la partie", EN: "give the game up"}
	undoUsage      = text.Message{FR: "annuler", EN: "undo"}
	undoHelp       = text.Message{
		FR: "reprendre une réponse ; « annuler 2 » revient à {0}",
		EN: "take an answer back; \"undo 2\" goes back to {0}",
	}
)

// Difficulties. Their French names are also stored, in the scores.
var (
	difficultyNames = [...]text.Message{
		guessing.CustomDifficulty: {FR: "perso", EN: "custom"},
		guessing.EasyDifficulty:   {FR: "facile", EN: "easy"},
		guessing.NormalDifficulty: {FR: "normal", EN: "normal"},
		guessing.HardDifficulty:   {FR: "difficile", EN: "hard"},
	}
	difficultyChoices      = text.Message{FR: "facile, normal, difficile ou perso", EN: "easy, normal, hard or custom"}
	difficultyOrOption     = text.Message{FR: "{0}, ou une règle : {1}", EN: "{0}, or a rule: {1}"}
	difficultyArgumentHelp = text.Message{FR: "ou normal, difficile, perso (vos réglages)", EN: "or normal, hard, custom (your settings)"}
	difficultyLine         = text.Message{FR: "Difficulté : {0}.", EN: "Difficulty: {0}."}
	difficultyTip          = text.Message{FR: "Pour choisir la difficulté, tapez facile, normal ou difficile.", EN: "To choose the difficulty, type easy, normal or hard."}
	difficultyUsage        = text.Message{FR: "difficulte", EN: "difficulty"}
	difficultyHelp         = text.Message{FR: "suivi de {0}", EN: "followed by {0}"}
	difficultyExample      = text.Message{FR: "difficulte facile", EN: "difficulty easy"}
	difficultyNeeded       = text.Message{FR: "il manque la difficulté : {0}.", EN: "the difficulty is missing: {0}."}
	difficultyTooLate      = text.Message{
		FR: "la difficulté se choisit avant le premier coup.",
		EN: "the difficulty is chosen before the first move.",
	}
)

// The player guesses.
var (
	guessPrompt      = text.Message{FR: "{0} {1}/{2} - Votre proposition : ", EN: "{0} {1}/{2} - Your guess: "}
	guessShown       = text.Message{FR: "Proposition : {0}", EN: "Guess: {0}"}
	guessRepeated    = text.Message{FR: "vous avez déjà joué {0}, voyez {1}.", EN: "you have already played {0}, see {1}."}
	guessContradicts = text.Message{FR: "{0} contredit {1}, et ne peut donc pas être le secret.", EN: "{0} contradicts {1}, so it cannot be the secret."}
	remarkLabel      = text.Message{FR: "Remarque", EN: "Note"}
	strictRefusal    = text.Message{FR: "{0} Le mode strict le refuse.", EN: "{0} Strict play refuses it."}
	computerIsOut    = text.Message{FR: "L'ordinateur n'a {0} : à vous de finir !", EN: "The computer has {0}: it is all yours!"}
	tooEarlyForAClue = text.Message{
		FR: "un indice se déduit des réponses : proposez d'abord une combinaison.",
		EN: "a clue follows from the answers: make a guess first.",
	}
	allKnown = text.Message{FR: "Vous savez tout : les indices déjà donnés suffisent.", EN: "You know it all: the clues so far are enough."}
	allTold  = text.Message{FR: "Vous savez tout : il ne reste qu'à taper {0}.", EN: "You know it all: just type {0}."}
)

// The computer guesses.
var (
	secretPrompt = text.Message{FR: "Votre combinaison secrète : ", EN: "Your secret: "}
	secretTip    = text.Message{
		FR: "Tapez votre combinaison, ou Entrée seule pour la garder en tête.",
		EN: "Type your secret, or Enter alone to keep it in your head.",
	}
	secretAdvice = text.Message{FR: "Conseil : tirez-la au hasard, comme {0}.", EN: "Hint: pick it at random, such as {0}."}
	secretTyped  = text.Message{FR: "Votre combinaison : {0}", EN: "Your secret is {0}"}
	enterAnswers = text.Message{FR: "Entrée seule donne la bonne réponse.", EN: "Enter alone gives the right answer."}
	secretInHead = text.Message{FR: "En cas d'erreur, « annuler » reprend votre dernière réponse.", EN: "After a slip, \"undo\" takes your last answer back."}
	proposalLine = text.Message{FR: "{0} {1}/{2} - L'ordinateur propose : {3}", EN: "{0} {1}/{2} - The computer guesses: {3}"}
	answerGiven  = text.Message{FR: "Réponse : {0}", EN: "Answer: {0}"}
	answerAdvice = text.Message{
		FR: "Conseil : répondez {0}, d'après votre combinaison {1}.",
		EN: "Hint: answer {0}, going by your secret {1}.",
	}
	contradicts = text.Message{
		FR: "cette réponse contredit {0} : {1}. Corrigez-la, ou revenez en arrière avec « annuler {2} ».",
		EN: "this answer contradicts {0}: {1}. Correct it, or go back with \"undo {2}\".",
	}
	AnswerImpossible = text.Message{FR: "cette réponse est impossible : {0}.", EN: "this answer is impossible: {0}."}
	NoSecretLeft     = text.Message{FR: "aucune combinaison ne convient", EN: "no secret fits"}
	noDigitLeft      = text.Message{FR: "aucun chiffre ne convient en position {0}", EN: "no digit fits at position {0}"}
	nothingToUndo    = text.Message{FR: "il n'y a aucune réponse à annuler.", EN: "there is no answer to take back."}
	backTo           = text.Message{FR: "Retour à {0}.", EN: "Back to {0}."}
)

// Boards and histories.
var (
	youSeek       = text.Message{FR: "Vous cherchez", EN: "You seek"}
	computerSeeks = text.Message{FR: "L'ordinateur cherche", EN: "The computer seeks"}
	seeks         = text.Message{FR: "{0} cherche", EN: "{0} seeks"}
	yourAttempts  = text.Message{FR: "Vos {0} :", EN: "Your {0}:"}
	theirAttempts = text.Message{FR: "Les {0} de l'ordinateur :", EN: "The computer's {0}:"}
	numberedGuess = text.Message{FR: "{0}. {1}", EN: "{0}. {1}"}
)

// The end of a game.
var (
	SecretWas      = text.Message{FR: "La combinaison était : {0}", EN: "The secret was: {0}"}
	computerFound  = text.Message{FR: "L'ordinateur a trouvé en {0}.", EN: "The computer found it in {0}."}
	computerMissed = text.Message{FR: "L'ordinateur n'a pas trouvé en {0}.", EN: "The computer did not find it in {0}."}
	decimal        = text.Message{FR: "{0},{1}", EN: "{0}.{1}"}
	bestPlay       = text.Message{
		FR: "Le meilleur jeu de l'ordinateur : {0} {1} en moyenne.",
		EN: "The computer's best play: {0} {1} on average.",
	}
)

// The review.
var (
	ReviewYours     = text.Message{FR: "Analyse de vos {0} :", EN: "Review of your {0}:"}
	reviewComputer  = text.Message{FR: "Analyse des {0} de l'ordinateur :", EN: "Review of the computer's {0}:"}
	reviewOfRound   = text.Message{FR: "Manche {0}, {1} :", EN: "Round {0}, {1}:"}
	ReviewRuledOut  = text.Message{FR: "   Ne pouvait pas être le secret, d'après {0}.", EN: "   Could not be the secret, going by {0}."}
	ReviewGood      = text.Message{FR: "   Bon choix.", EN: "   A good choice."}
	flawless        = text.Message{FR: "Bilan : un sans-faute.", EN: "Summary: flawless."}
	alwaysBetter    = text.Message{FR: "Bilan : il y avait mieux à jouer ; voici quoi.", EN: "Summary: there were better guesses; here they are."}
	goodChoices     = text.Message{FR: "Bilan : {0} {0|bon choix|bons choix}.", EN: "Summary: {0} good {0|choice|choices}."}
	someGoodChoices = text.Message{
		FR: "Bilan : {0} {0|bon choix|bons choix} sur {1}. À revoir : {2}.",
		EN: "Summary: {0} good {0|choice|choices} out of {1}. Look again at {2}.",
	}
	overlooked   = text.Message{FR: "Les réponses déjà reçues excluaient {0}.", EN: "Earlier answers had ruled out {0}."}
	certainAfter = text.Message{FR: "La combinaison pouvait se déduire après {0}.", EN: "The secret could be worked out after {0}."}
)

// Challenging a friend.
var (
	shareTip       = text.Message{FR: "« partager » défie un ami.", EN: "\"share\" challenges a friend."}
	shareUsage     = text.Message{FR: "partager", EN: "share"}
	shareHelp      = text.Message{FR: "un code pour faire chercher cette combinaison à un ami", EN: "a code that has a friend look for this secret"}
	shareRoundHelp = text.Message{
		FR: "un code pour défier un ami ; « partager 1 » prend la manche 1",
		EN: "a code to challenge a friend; \"share 1\" takes round 1",
	}
	challengeCode  = text.Message{FR: "Code du défi : {0}", EN: "Challenge code: {0}"}
	challengeHowTo = text.Message{
		FR: "Votre ami le tape au menu, ou après « game », et cherche la même combinaison.",
		EN: "Your friend types it at the menu, or after \"game\", and gets the same secret.",
	}
	noSecretToShare     = text.Message{FR: "aucune combinaison n'a été tapée ni trouvée : il n'y a rien à partager.", EN: "no secret was typed or found: there is nothing to share."}
	challengeName       = text.Message{FR: "défi reçu", EN: "challenge"}
	challengeLine       = text.Message{FR: "Défi d'un ami : saurez-vous faire mieux ?", EN: "A friend's challenge: can you do better?"}
	challengeFixesRules = text.Message{FR: "les règles de ce défi sont celles de votre ami.", EN: "the rules of this challenge are your friend's."}
	challengeMistyped   = text.Message{
		FR: "le code de défi « {0} » a une faute de frappe : relisez-le, signe par signe.",
		EN: "the challenge code \"{0}\" has a typing mistake: check it, one character at a time.",
	}
	challengeTooNew     = text.Message{FR: "ce code de défi vient d'une version plus récente : mettez le jeu à jour.", EN: "this challenge code comes from a later version: update the game."}
	challengeUnplayable = text.Message{FR: "ce défi sort des limites du jeu : {0}", EN: "this challenge is beyond the game's limits: {0}"}
)

// Two players.
var (
	// RoundTitle numbers a round of a series or of a match.
	RoundTitle  = text.Message{FR: "Manche {0}/{1}", EN: "Round {0}/{1}"}
	seriesGroup = text.Message{FR: "À deux", EN: "For two"}
	seriesTitle = text.Message{FR: "{0} à deux", EN: "{0} for two"}
	seriesHelp  = text.Message{
		FR: "Chacun à son tour cache une combinaison, et l'autre la cherche. Le plus grand total de points gagne.",
		EN: "Each in turn hides a secret, and the other looks for it. The higher total of points wins.",
	}
	twoDifficulties     = text.Message{FR: "facile difficile", EN: "easy hard"}
	twoDifficultiesHelp = text.Message{FR: "une difficulté pour chaque joueur", EN: "a difficulty for each player"}
	roundsHelp          = text.Message{FR: "le nombre de manches, pair ; {0} d'habitude", EN: "the number of rounds, even; {0} by default"}
	evenRounds          = text.Message{FR: "un nombre pair de manches, de 2 à {0}", EN: "an even number of rounds, from 2 to {0}"}
	namePrompt          = text.Message{FR: "Nom du joueur {0} [{1}] : ", EN: "Name of player {0} [{1}]: "}
	unnamedPlayer       = text.Message{FR: "Joueur {0}", EN: "Player {0}"}
	nameTaken           = text.Message{FR: "l'autre joueur s'appelle déjà {0}.", EN: "the other player is already called {0}."}
	playerSize          = text.Message{FR: "{0} cherche en {1}. {2}", EN: "{0} guesses at {1}. {2}"}
	secretFor           = text.Message{FR: "Pour {0}, il faut {1}.", EN: "For {0}, it takes {1}."}
	hideTip             = text.Message{
		FR: "{0}, tapez votre combinaison : elle ne s'affichera pas.\n{1}, ne regardez pas le clavier !",
		EN: "{0}, type your secret: it will not be shown.\n{1}, look away from the keyboard!",
	}
	secretRefused   = text.Message{FR: "cette combinaison ne convient pas : il faut {0}.", EN: "this secret will not do: it takes {0}."}
	yourTurn        = text.Message{FR: "{0}, à vous de chercher !", EN: "{0}, your turn to guess!"}
	roundFound      = text.Message{FR: "{0} a trouvé en {1} : {2} {2|point|points} !", EN: "{0} found it in {1}: {2} {2|point|points}!"}
	roundMissed     = text.Message{FR: "{0} n'a pas trouvé.", EN: "{0} did not find it."}
	seriesScore     = text.Message{FR: "Score : {1} pour {0}, {3} pour {2}", EN: "Score: {1} for {0}, {3} for {2}"}
	seriesWon       = text.Message{FR: "{0} a gagné !", EN: "{0} won!"}
	seriesResigned  = text.Message{FR: "{0} abandonne.", EN: "{0} resigns."}
	resignRoundHelp = text.Message{FR: "abandonner la manche", EN: "give this round up"}
)
