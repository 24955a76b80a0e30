package drill

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/guess"
)

// Both exercises.
var (
	movePrompt    = text.Message{FR: "{0}, votre coup : ", EN: "{0}, your move: "}
	lineGoesOn    = text.Message{FR: "La suite : {0}", EN: "Play goes on: {0}"}
	fromTheStart  = text.Message{FR: "Depuis la position de départ.", EN: "From the starting position."}
	solutionUsage = text.Message{FR: "solution", EN: "solution"}
	solutionHelp  = text.Message{FR: "voir le coup, qui compte comme manqué", EN: "see the move, which counts as missed"}
	stopUsage     = text.Message{FR: "retour", EN: "back"}
	stopHelp      = text.Message{FR: "arrêter, et revenir à l'étude", EN: "stop, and go back to the study"}
	boardUsage    = text.Message{FR: "plateau, historique", EN: "board, history"}
	boardHelp     = text.Message{FR: "revoir l'échiquier, les coups", EN: "see the board again, or the moves"}
)

// Recalling a repertoire.
var (
	recallTitle = text.Message{FR: "Révision · encore {0} {0|position|positions}", EN: "Drill · {0} {0|position|positions} to go"}
	recallRules = text.Message{
		FR: "Jouez le coup que vous avez préparé ; le programme joue ceux de l'adversaire.",
		EN: "Play the move that you have prepared; the program plays the other side.",
	}
	recallSchedule = text.Message{
		FR: "Un coup manqué revient dans 10 minutes ; un coup trouvé, dans 1, 3, 7 puis 21 jours.",
		EN: "A missed move comes back in 10 minutes; one that you find, in 1, 3, 7, then 21 days.",
	}
	recallTip = text.Message{
		FR: "Jouez le coup préparé. « solution » le montre, « retour » arrête.", EN: "Play the prepared move. \"solution\" shows it, \"back\" stops.",
	}
	toRecall   = text.Message{FR: "{0} {0|position|positions} à réviser avec {1}.", EN: "{0} {0|position|positions} to drill as {1}."}
	someAreNew = text.Message{
		FR: "{0} {0|position|positions} à réviser avec {1}, dont {2} {2|nouvelle|nouvelles}.", EN: "{0} {0|position|positions} to drill as {1}, {2} of them new.",
	}
	newLine      = text.Message{FR: "Nouvelle ligne, après {0}", EN: "New line, after {0}"}
	onceMore     = text.Message{FR: "Encore une fois, après {0}", EN: "Once more, after {0}"}
	right        = text.Message{FR: "Oui : {0}.", EN: "Yes: {0}."}
	wrong        = text.Message{FR: "Non : {0} n'est pas le coup préparé.", EN: "No: {0} is not the prepared move."}
	prepared     = text.Message{FR: "Votre répertoire joue {0} : {1}.", EN: "Your repertoire plays {0}: {1}."}
	alsoPrepared = text.Message{FR: "Il accepte aussi {0}.", EN: "It also takes {0}."}
	playIt       = text.Message{FR: "Jouez {0} pour le retenir, ou tapez Entrée.", EN: "Play {0} to remember it, or press Enter."}
	recallScore  = text.Message{FR: "Révision : {0} sur {1} du premier coup.", EN: "Drill: {0} out of {1} at the first try."}
	leftToRecall = text.Message{FR: "Il reste {0} {0|position|positions} à réviser.", EN: "{0} {0|position is|positions are} left to drill."}
	nextRecall   = text.Message{FR: "Prochaine révision dans {0}.", EN: "The next is due in {0}."}
	nothingDue   = text.Message{
		FR: "Rien à réviser avant {0}. Pour tout revoir : reviser {1} tout", EN: "Nothing is due for {0}. To go over it all: drill {1} all",
	}
	sideWords = [...]text.Message{chess.White: {FR: "blancs", EN: "white"}, chess.Black: {FR: "noirs", EN: "black"}}
	minutes   = text.Message{FR: "{0} {0|minute|minutes}", EN: "{0} {0|minute|minutes}"}
	hours     = text.Message{FR: "{0} {0|heure|heures}", EN: "{0} {0|hour|hours}"}
	days      = text.Message{FR: "{0} {0|jour|jours}", EN: "{0} {0|day|days}"}
)

// Reading a repertoire.
var (
	nothingToLearn = text.Message{
		FR: "il n'y a aucun coup à réviser pour {0}. Tapez vos lignes, ou ouvrez-en : « charger FICHIER », « charger sicilienne ».",
		EN: "there is no move to drill for {0}. Type your lines, or open some: \"load FILE\", \"load sicilian\".",
	}
	tooLarge = text.Message{
		FR: "ce fichier dépasse {0} coups, trop pour un répertoire ; ajoutez « partie » pour ne réviser que celle-ci.",
		EN: "this file is over {0} moves, too many for a repertoire; add \"game\" to drill this one alone.",
	}
	damagedGames = text.Message{
		FR: "{0} {0|partie abîmée est laissée|parties abîmées sont laissées} de côté ; « partie {1} » dit pourquoi.",
		EN: "{0} damaged {0|game is|games are} left out; \"game {1}\" says why.",
	}
	otherChapters = text.Message{
		FR: "{0} {0|chapitre écrit|chapitres écrits} pour {1} {0|est laissé|sont laissés} de côté.", EN: "{0} {0|chapter|chapters} written for {1} {0|is|are} left out.",
	}
)

// Where a game left the repertoire.
var (
	playerLeft      = text.Message{FR: "Vous avez quitté votre répertoire par {0} : il joue {1}.", EN: "You left your repertoire with {0}: it plays {1}."}
	opponentLeft    = text.Message{FR: "L'adversaire a quitté votre répertoire par {0} : il attend {1}.", EN: "Your opponent left your repertoire with {0}: it expects {1}."}
	endOfRepertoire = text.Message{FR: "Vous avez suivi votre répertoire jusqu'au bout : il s'arrête avant {0}.", EN: "You followed your repertoire to its end: it stops before {0}."}
)

// Guessing a game.
var (
	guessTitle = text.Message{FR: "Deviner · coup {0} sur {1} · {2} {2|point|points}", EN: "Guess · move {0} of {1} · {2} {2|point|points}"}
	guessRules = text.Message{
		FR: "Devinez le coup de la partie : 3 points pour lui ou un coup aussi bon, 1 point pour un coup à peine moins bon.",
		EN: "Guess the game's move: 3 points for it or for one as good, 1 point for one that is slightly worse.",
	}
	guessTip = text.Message{
		FR: "Un coup aussi bon compte autant. « solution » passe, « retour » arrête.", EN: "A move as good counts as much. \"solution\" skips, \"back\" stops.",
	}
	toGuess        = text.Message{FR: "{0} {0|coup|coups} à deviner avec {1}.", EN: "{0} {0|move|moves} to guess as {1}."}
	nothingToGuess = text.Message{
		FR: "il n'y a ici aucun coup à deviner pour {0}. Ouvrez une partie avec « charger FICHIER », ou revenez au « debut ».",
		EN: "there is no move to guess here for {0}. Open a game with \"load FILE\", or go back to the \"start\".",
	}
	comparing   = text.Message{FR: "Le robot compare…", EN: "The robot is comparing…"}
	gameMove    = text.Message{FR: "Le coup de la partie est {0} : {1}.", EN: "The game's move is {0}: {1}."}
	guessScore  = text.Message{FR: "Score : {0} {0|point|points} sur {1} ({2} %).", EN: "Score: {0} {0|point|points} out of {1} ({2}%)."}
	guessCounts = text.Message{
		FR: "Sur {0} {0|coup|coups} : {1} {1|deviné|devinés}, {2} {2|autre aussi bon|autres aussi bons}.",
		EN: "Of {0} {0|move|moves}: {1} guessed, {2} {2|other|others} as good.",
	}
)

// credits take the guess, the game's move and the points.
var credits = [...]text.Message{
	guess.Same:   {FR: "Oui : {1} est le coup de la partie. +{2}", EN: "Yes: {1} is the game's move. +{2}"},
	guess.Better: {FR: "Bravo : {0} est meilleur que le coup de la partie, {1}. +{2}", EN: "Well done: {0} is better than the game's move, {1}. +{2}"},
	guess.AsGood: {FR: "Bien : {0} est aussi bon que le coup de la partie, {1}. +{2}", EN: "Good: {0} is as good as the game's move, {1}. +{2}"},
	guess.Close:  {FR: "Presque : {0} est un peu moins bon que le coup de la partie, {1}. +{2}", EN: "Close: {0} is a little worse than the game's move, {1}. +{2}"},
	guess.Worse:  {FR: "Non : {0} est moins bon que le coup de la partie, {1}.", EN: "No: {0} is worse than the game's move, {1}."},
}
