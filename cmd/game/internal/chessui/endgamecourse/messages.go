package endgamecourse

import "example.com/game/cmd/game/internal/text"

// The course.
var (
	title       = text.Message{FR: "Finales", EN: "Endings"}
	summary     = text.Message{FR: "Gagner ou tenir, contre la meilleure défense", EN: "Win or hold, against the best defence"}
	whatNext    = text.Message{FR: "Refaites-les : les positions changent.", EN: "Do them again: the positions change."}
	practiceTip = text.Message{
		FR: "Ou collez une position (FEN) de quatre pièces au plus, rois compris.",
		EN: "Or paste a position (FEN) of up to four pieces, kings included.",
	}
	tooManyPieces = text.Message{
		FR: "cette position a plus de {0} pièces, rois compris. Jouez-la dans Étude (ET), avec « jouer ».",
		EN: "this position has more than {0} pieces, kings included. Play it in Study (ET), with \"play\".",
	}
	alreadyOver = text.Message{FR: "il n'y a plus rien à jouer. {0}", EN: "there is nothing left to play. {0}"}
	nextKey     = text.Message{FR: "Appuyez sur une touche pour l'exercice suivant.", EN: "Press a key for the next exercise."}
	againKey    = text.Message{FR: "Appuyez sur une touche pour recommencer.", EN: "Press a key to start again."}
)

// An exercise and its goal.
var (
	heading     = text.Message{FR: "{0} · exercice {1} sur {2}", EN: "{0} · exercise {1} of {2}"}
	ownPosition = text.Message{FR: "Finales · votre position", EN: "Endings · your position"}
	stepLine    = text.Message{FR: "{0}. {1}", EN: "{0}. {1}"}
	mateGoal    = text.Message{FR: "Vous avez {0} : faites mat.", EN: "You have {0}: give mate."}
	winGoal     = text.Message{FR: "Vous avez {0} : gagnez.", EN: "You have {0}: win."}
	holdGoal    = text.Message{FR: "Vous avez {0} : tenez la nulle, {1} coups au plus.", EN: "You have {0}: hold the draw, for up to {1} moves."}
	resistGoal  = text.Message{FR: "Vous avez {0}, et c'est perdu : retardez le mat.", EN: "You have {0}, and it is lost: put the mate off."}
	playedSoFar = text.Message{FR: "{0} ({1} {1|coup joué|coups joués})", EN: "{0} ({1} {1|move|moves} played)"}
	firstTip    = text.Message{FR: "Tapez un coup, ou « indice », « solution », « retour ».", EN: "Type a move, or \"clue\", \"solution\", \"back\"."}
	swapTip     = text.Message{FR: "Tapez « camp » pour jouer l'autre camp.", EN: "Type \"side\" to play the other side."}
	movePrompt  = text.Message{FR: "{0}, votre coup : ", EN: "{0}, your move: "}
)

// What becomes of a move.
var (
	thinking = text.Message{FR: "Le robot réfléchit…", EN: "The robot is thinking…"}
	no       = text.Message{FR: "Non : {0}", EN: "No: {0}"}
	yes      = text.Message{FR: "Oui : {0}", EN: "Yes: {0}"}
	tryAgain = text.Message{FR: "Essayez un autre coup.", EN: "Try another move."}
	tryClue  = text.Message{FR: "Essayez un autre coup, ou tapez « indice ».", EN: "Try another move, or type \"clue\"."}
	tooSlow  = text.Message{
		FR: "{0} retarde le mat de {1} {1|coup|coups} : il viendrait après le 50e, et la partie serait nulle.",
		EN: "{0} delays the mate by {1} {1|move|moves}: it would come after the 50th, and the game would be drawn.",
	}
	quickerExists = text.Message{FR: "{0} Mais on pouvait mater {1} {1|coup|coups} plus tôt.", EN: "{0} But the mate could have come {1} {1|move|moves} sooner."}
	stillWins     = text.Message{FR: "{0} gagne encore, mais retarde le mat de {1} {1|coup|coups}.", EN: "{0} still wins, but delays the mate by {1} {1|move|moves}."}
	keepsWin      = text.Message{FR: "{0} garde le gain.", EN: "{0} keeps the win."}
	holds         = text.Message{FR: "{0} tient la nulle.", EN: "{0} holds the draw."}
	resists       = text.Message{FR: "{0} résiste le plus longtemps.", EN: "{0} holds out longest."}
	hastens       = text.Message{FR: "{0} avance le mat de {1} {1|coup|coups}.", EN: "{0} brings the mate {1} {1|move|moves} nearer."}
	ideaClue      = text.Message{FR: "Indice : cherchez le coup qui {0}.", EN: "Clue: look for the move that {0}."}
	pieceClue     = text.Message{FR: "Indice : jouez {0} qui est en {1}. « solution » joue le coup.", EN: "Clue: move {0} on {1}. \"solution\" plays the move."}
	moveClue      = text.Message{FR: "Indice : essayez {0}.", EN: "Clue: try {0}."}
	solutionLine  = text.Message{FR: "Solution : {0} {1}.", EN: "Solution: {0} {1}."}
	givesAway     = text.Message{
		FR: "{0} laisse {1} en prise ! Le mat recule de {2} {2|coup|coups} ; « recommencer » reprend l'exercice.",
		EN: "{0} leaves {1} to be taken! The mate is {2} {2|move|moves} further off; \"restart\" begins again.",
	}
	restartUsage = text.Message{FR: "recommencer", EN: "restart"}
	restartHelp  = text.Message{FR: "reprendre l'exercice au début", EN: "begin the exercise again"}
)

// A best move that has no term.
var (
	checksAnd    = text.Message{FR: "fait échec, et {0}", EN: "gives check, and {0}"}
	escapesAnd   = text.Message{FR: "pare l'échec, et {0}", EN: "meets the check, and {0}"}
	quietAnd     = text.Message{FR: "ne fait pas échec, et {0}", EN: "gives no check, and {0}"}
	leadsToMate  = text.Message{FR: "mène au mat le plus vite", EN: "leads to mate the soonest"}
	staysWinning = text.Message{FR: "garde le gain", EN: "keeps the win"}
	keepsDraw    = text.Message{FR: "garde la nulle", EN: "keeps the draw"}
	delaysMate   = text.Message{FR: "retarde le plus le mat", EN: "delays the mate the longest"}
)

// The end of an exercise.
var (
	comparing      = text.Message{FR: "Comparaison avec le meilleur jeu…", EN: "Comparing with the best play…"}
	matedPerfectly = text.Message{FR: "Mat en {0} {0|coup|coups} : c'est le minimum !", EN: "Mate in {0} {0|move|moves}: the fewest possible!"}
	mated          = text.Message{FR: "Mat en {0} coups ; le minimum était de {1}.", EN: "Mate in {0} moves; the fewest possible was {1}."}
	wonPerfectly   = text.Message{
		FR: "Gagné en {0} {0|coup|coups}, et il reste un mat en {1} : c'est le minimum !",
		EN: "Won in {0} {0|move|moves}, with a mate in {1} to come: the fewest possible!",
	}
	wonSlowly = text.Message{
		FR: "Gagné en {0} {0|coup|coups}, et il reste un mat en {1} : {2} en tout, pour un minimum de {3}.",
		EN: "Won in {0} {0|move|moves}, with a mate in {1} to come: {2} in all, where the fewest was {3}.",
	}
	won             = text.Message{FR: "Gagné en {0} {0|coup|coups}.", EN: "Won in {0} {0|move|moves}."}
	wonAgainstModel = text.Message{FR: "Gagné en {0} {0|coup|coups} ; la méthode en demande {1}.", EN: "Won in {0} {0|move|moves}; the method takes {1}."}
	held            = text.Message{FR: "Nulle tenue, en {0} {0|coup|coups} : l'adversaire ne passera pas.", EN: "Draw held, in {0} {0|move|moves}: the other side cannot get through."}
	heldToEnd       = text.Message{FR: "Nulle tenue. {0}", EN: "Draw held. {0}"}
	resisted        = text.Message{FR: "Vous avez tenu {0} {0|coup|coups} ; le maximum était de {1}.", EN: "You held out for {0} {0|move|moves}; the most possible was {1}."}
	takenBack       = text.Message{FR: "{0} {0|coup repris|coups repris}", EN: "{0} {0|move|moves} taken back"}
	helpsUsed       = text.Message{FR: "{0} {0|aide|aides}", EN: "{0} {0|hint|hints}"}
	fiftyMovesUp    = text.Message{
		FR: "Non : 50 coups ont passé sans prise ni coup de pion, et la partie est nulle.",
		EN: "No: 50 moves have gone by with no capture and no pawn move, and the game is drawn.",
	}
	slippedEarlier = text.Message{
		FR: "Non : plus aucun coup ne convient. Un coup précédent s'écartait de la méthode.",
		EN: "No: no move will do any more. An earlier move strayed from the method.",
	}
)

// The help.
var (
	rules = text.Message{
		FR: "Un coup qui change le résultat est refusé, avec sa raison : vous en essayez un autre.",
		EN: "A move that changes the result is refused, with its reason: you try another.",
	}
	clueUsage     = text.Message{FR: "indice", EN: "clue"}
	clueHelp      = text.Message{FR: "l'idée du bon coup, puis la pièce à jouer", EN: "the idea of the right move, then the piece to move"}
	solutionUsage = text.Message{FR: "solution", EN: "solution"}
	solutionHelp  = text.Message{FR: "jouer le bon coup, avec sa raison", EN: "play the right move, with its reason"}
	boardUsage    = text.Message{FR: "plateau", EN: "board"}
	boardHelp     = text.Message{FR: "revoir la position", EN: "see the position again"}
	swapUsage     = text.Message{FR: "camp", EN: "side"}
	swapHelp      = text.Message{FR: "recommencer avec l'autre camp", EN: "start again with the other side"}
)
