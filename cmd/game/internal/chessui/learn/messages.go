package learn

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/lesson"
)

// The course.
var (
	courseSummary = text.Message{FR: "De la marche des pièces à la première partie", EN: "From how the pieces move to a first game"}
	firstGame     = text.Message{FR: "Au menu, tapez « EC facile » pour votre première partie.", EN: "At the menu, type \"EC easy\" for your first game."}
	toRemember    = text.Message{FR: "À retenir : {0}", EN: "Remember: {0}"}
)

// An exercise.
var (
	exerciseHeading = text.Message{FR: "{0} - exercice {1} sur {2}", EN: "{0} - exercise {1} of {2}"}
	yourSide        = text.Message{FR: "{0} (vous)", EN: "{0} (you)"}
	starLegend      = text.Message{FR: "{0} étoile", EN: "{0} star"}
	lastMoveLegend  = text.Message{FR: "[ ] dernier coup", EN: "[ ] last move"}
	checkLegend     = text.Message{FR: "! ! roi en échec", EN: "! ! king in check"}
	lastMoveWas     = text.Message{FR: "L'adversaire vient de jouer de {0} à {1}.", EN: "Your opponent has just moved from {0} to {1}."}
	possibleIn      = text.Message{FR: "(Possible en {0} coups.)", EN: "(Possible in {0} moves.)"}
	goOn            = text.Message{
		FR: "Continuez. ({0} {0|coup joué|coups joués} ; le plus court chemin en fait {1}.)",
		EN: "Go on. ({0} {0|move|moves} played; the shortest way takes {1}.)",
	}
	starsLeft    = text.Message{FR: "Il reste {0|une étoile|des étoiles} en {1}.", EN: "{0|A star is|Stars are} left on {1}."}
	nowMate      = text.Message{FR: "Maintenant, faites mat.", EN: "Now give mate."}
	nowTake      = text.Message{FR: "Maintenant, prenez la pièce.", EN: "Now take the piece."}
	movePrompt   = text.Message{FR: "Votre coup (ou « indice ») : ", EN: "Your move (or \"hint\"): "}
	squarePrompt = text.Message{FR: "La case (ou « indice ») : ", EN: "The square (or \"hint\"): "}
	pausePrompt  = text.Message{FR: "Appuyez sur Entrée pour continuer : ", EN: "Press Enter to go on: "}
	notASquare   = text.Message{
		FR: "« {0} » n'est pas une case : tapez une lettre de a à h, puis un chiffre de 1 à 8.",
		EN: "\"{0}\" is not a square: type a letter from a to h, then a number from 1 to 8.",
	}
)

// What comes of a move.
var (
	youPlay        = text.Message{FR: "Vous jouez : {0}.", EN: "You play: {0}."}
	youTry         = text.Message{FR: "Vous essayez : {0}.", EN: "You try: {0}."}
	opponentPlays  = text.Message{FR: "L'adversaire répond : {0}.", EN: "Your opponent replies: {0}."}
	withCheck      = text.Message{FR: "{0}, échec", EN: "{0}, check"}
	withMate       = text.Message{FR: "{0}, échec et mat", EN: "{0}, checkmate"}
	goodStart      = text.Message{FR: "Bien vu !", EN: "Well spotted!"}
	wellDone       = text.Message{FR: "Bravo !", EN: "Well done!"}
	succeeded      = text.Message{FR: "Réussi !", EN: "Done!"}
	shortestPath   = text.Message{FR: "En {0} coups : on ne peut pas faire mieux.", EN: "In {0} moves: it cannot be done in fewer."}
	couldBeShorter = text.Message{
		FR: "En {0} coups, mais c'est possible en {1} : tapez « encore » pour essayer.",
		EN: "In {0} moves, but it is possible in {1}: type \"again\" to try.",
	}
	impossible = text.Message{FR: "Impossible : {0}", EN: "Not possible: {0}"}
	itCanGoTo  = text.Message{FR: "Cette pièce peut aller {0}.", EN: "This piece can go {0}."}
)

// Hints and solutions.
var (
	hintLine        = text.Message{FR: "Indice : {0}", EN: "Hint: {0}"}
	lookInFile      = text.Message{FR: "cherchez dans la colonne {0}.", EN: "look on file {0}."}
	movePiece       = text.Message{FR: "jouez {0}, qui peut aller {1}.", EN: "move {0}, which can go {1}."}
	tryMove         = text.Message{FR: "essayez « {0} ».", EN: "try \"{0}\"."}
	solutionLine    = text.Message{FR: "Solution : {0}.", EN: "Solution: {0}."}
	quoted          = text.Message{FR: "« {0} »", EN: "\"{0}\""}
	opponentReplies = text.Message{FR: "l'adversaire répond {0}", EN: "your opponent replies {0}"}
	tryItYourself   = text.Message{FR: "Tapez « encore » pour essayer à votre tour.", EN: "Type \"again\" to try it yourself."}
)

// The help.
var (
	moveHelp = text.Message{
		FR: "Tapez la pièce, puis sa case d'arrivée : « tour a5 ». Ou bien les deux cases : « a1 a5 ». Une erreur ne coûte rien.",
		EN: "Type the piece, then where it goes: \"rook a5\". Or both squares: \"a1 a5\". A mistake costs nothing.",
	}
	squareHelp = text.Message{
		FR: "Tapez le nom d'une case : sa lettre, puis son chiffre. Une erreur ne coûte rien.",
		EN: "Type the name of a square: its letter, then its number. A mistake costs nothing.",
	}
	pauseHelp     = text.Message{FR: "Cet exercice est fini : Entrée passe à la suite.", EN: "This exercise is over: Enter goes on."}
	hintUsage     = text.Message{FR: "indice", EN: "hint"}
	hintHelp      = text.Message{FR: "un coup de pouce, plus précis à chaque fois", EN: "a nudge, more precise each time"}
	solutionUsage = text.Message{FR: "solution", EN: "solution"}
	solutionHelp  = text.Message{FR: "voir la réponse", EN: "see the answer"}
	undoUsage     = text.Message{FR: "annuler", EN: "undo"}
	undoHelp      = text.Message{FR: "reprendre votre dernier coup", EN: "take your last move back"}
	restartUsage  = text.Message{FR: "encore", EN: "again"}
	restartHelp   = text.Message{FR: "recommencer l'exercice", EN: "start the exercise again"}
	boardUsage    = text.Message{FR: "plateau", EN: "board"}
	boardHelp     = text.Message{FR: "revoir l'exercice", EN: "see the exercise again"}
)

// A wrong answer.
var (
	tryAgainHere    = text.Message{FR: "Essayez encore :", EN: "Try again:"}
	whatWouldHappen = text.Message{FR: "Ce qui arriverait :", EN: "What would happen:"}
	moveTakenBack   = text.Message{FR: "Votre coup est repris : essayez encore.", EN: "Your move is taken back: try again."}
	notThatSquare   = text.Message{
		FR: "Non : {0} est la case marquée, colonne {1}, rangée {2}. Cherchez {3}.",
		EN: "No: {0} is the marked square, on file {1} and rank {2}. Look {3}.",
	}
	notTheAnswer  = text.Message{FR: "Non, ce n'est pas {0}. {1}", EN: "No, it is not {0}. {1}"}
	higher        = text.Message{FR: "plus haut", EN: "higher"}
	lower         = text.Message{FR: "plus bas", EN: "lower"}
	furtherRight  = text.Message{FR: "plus à droite", EN: "further right"}
	furtherLeft   = text.Message{FR: "plus à gauche", EN: "further left"}
	onlyThisPiece = text.Message{FR: "Dans cet exercice, ne déplacez que {0}.", EN: "In this exercise, move only {0}."}
	kingExposed   = text.Message{
		FR: "C'est interdit : votre roi serait en échec, attaqué par {0}.",
		EN: "That is forbidden: your king would be in check, attacked by {0}.",
	}
	wrongPromotion = text.Message{
		FR: "Cette pièce ne pourra jamais finir l'exercice : choisissez-en une autre.",
		EN: "This piece can never finish the exercise: choose another.",
	}
	pawnGoneTooFar = text.Message{
		FR: "Un pion ne recule jamais : d'ici, il ne pourra plus finir l'exercice.",
		EN: "A pawn never goes back: from here it can no longer finish the exercise.",
	}
	noWayLeft     = text.Message{FR: "D'ici, plus aucun chemin ne permet de finir l'exercice.", EN: "From here there is no way left to finish the exercise."}
	wasProtected  = text.Message{FR: "Cette pièce était protégée par {0}.", EN: "That piece was protected by {0}."}
	squareGuarded = text.Message{FR: "La case {1} est surveillée par {0}.", EN: "The square {1} is watched by {0}."}
	nowExposed    = text.Message{FR: "Votre coup met en danger {0}.", EN: "Your move puts {0} in danger."}
	stillInDanger = text.Message{FR: "Vous laissez en danger {0}.", EN: "You leave {0} in danger."}
	strongReply   = text.Message{FR: "Cette réponse va vous coûter cher.", EN: "That reply will cost you dearly."}
	youLose       = text.Message{FR: "Vous perdez {0}.", EN: "You lose {0}."}
	badTrade      = text.Message{FR: "En tout, vous prenez {0} ({1}), mais vous perdez {2} ({3}).", EN: "In all you take {0} ({1}), but you lose {2} ({3})."}
	poorTrade     = text.Message{
		FR: "En tout, vous prenez {0} ({1}) et vous perdez {2} ({3}) : il y a mieux.",
		EN: "In all you take {0} ({1}) and lose {2} ({3}): there is better.",
	}
	betterCapture = text.Message{FR: "Vous gagnez {0} ({1}), mais il y a plus à gagner.", EN: "You win {0} ({1}), but there is more to win."}
	takesNothing  = text.Message{
		FR: "Ce coup ne prend rien, alors qu'il y a une pièce à gagner.",
		EN: "This move takes nothing, though there is a piece to win.",
	}
	pointCount  = text.Message{FR: "{0} {0|point|points}", EN: "{0} {0|point|points}"}
	noMateNext  = text.Message{FR: "Après cette réponse, vous ne pouvez pas faire mat en un coup.", EN: "After this reply, you cannot mate in one move."}
	noNewThreat = text.Message{
		FR: "Ce coup n'attaque rien de nouveau : l'adversaire a le temps de se défendre.",
		EN: "This move attacks nothing new: your opponent has time to defend.",
	}
	singleThreat = text.Message{
		FR: "Ce coup attaque seulement {0} : un coup suffit à l'adversaire pour se défendre.",
		EN: "This move attacks only {0}: one move is enough for your opponent to defend.",
	}
	threatsParried = text.Message{
		FR: "Vous attaquez {0}, mais après cette réponse vous ne gagnez pas assez : cherchez de meilleures cibles.",
		EN: "You attack {0}, but after this reply you do not win enough: look for better targets.",
	}
	noCheck = text.Message{
		FR: "Ce n'est pas un échec : aucune de vos pièces n'attaque le roi en {0}.",
		EN: "That is not check: none of your pieces attacks the king on {0}.",
	}
	mateNeedsCheck = text.Message{
		FR: "Pour faire mat, il faut d'abord faire échec : rien n'attaque le roi en {0}.",
		EN: "A mate must first be a check: nothing attacks the king on {0}.",
	}
	knightOnRim = text.Message{
		FR: "Au bord, le cavalier ne surveille que {0} cases, contre 8 près du centre.",
		EN: "At the edge the knight watches only {0} squares, against 8 near the centre.",
	}
	notAttacked  = text.Message{FR: "Depuis {0}, votre pièce ne pourrait pas prendre {1}.", EN: "From {0}, your piece could not take {1}."}
	movedInstead = text.Message{
		FR: "Déplacer la pièce peut la sauver, mais ici, il faut la protéger avec une autre.",
		EN: "Moving the piece may save it, but here you must protect it with another.",
	}
	notProtected = text.Message{FR: "Aucune de vos pièces ne pourrait reprendre en {0}.", EN: "None of your pieces could take back on {0}."}
	kingHasMoved = text.Message{
		FR: "Ce n'est pas un roque, et un roi qui a bougé ne pourra plus jamais roquer.",
		EN: "That is not castling, and a king that has moved can never castle.",
	}
	pawnInstead = text.Message{
		FR: "Un pion a bougé, mais vos cavaliers et vos fous dorment encore : sortez-en un.",
		EN: "A pawn has moved, but your knights and bishops are still asleep: bring one out.",
	}
	samePieceTwice = text.Message{
		FR: "Cette pièce était déjà sortie : pendant ce temps, les autres restent à la maison.",
		EN: "That piece was already out: meanwhile the others stay at home.",
	}
)

// plainReasons are the reasons that name no piece and no square.
var plainReasons = [...]text.Message{
	lesson.AllowsMate:   {FR: "Votre roi est mat : la partie serait perdue.", EN: "Your king is checkmated: the game would be lost."},
	lesson.KingFlees:    {FR: "C'est un échec, mais pas un mat : le roi peut s'enfuir.", EN: "It is check, but not mate: the king can flee."},
	lesson.CheckerTaken: {FR: "C'est un échec, mais pas un mat : votre pièce se fait prendre.", EN: "It is check, but not mate: your piece gets taken."},
	lesson.CheckBlocked: {
		FR: "C'est un échec, mais pas un mat : une pièce vient barrer la route.",
		EN: "It is check, but not mate: a piece blocks the way.",
	},
	lesson.Stalemates: {
		FR: "Pat ! L'adversaire n'a plus aucun coup, sans être en échec : personne ne gagne.",
		EN: "Stalemate! Your opponent has no move, and is not in check: nobody wins.",
	},
	lesson.Checkmates: {
		FR: "C'est mat, et vous gagneriez ! Mais pour un pat, le roi ne doit pas être attaqué.",
		EN: "That is mate, and you would win! But for stalemate the king must not be attacked.",
	},
	lesson.NoStalemate: {FR: "Ce n'est pas pat : il restait un coup à l'adversaire.", EN: "That is not stalemate: your opponent still had a move."},
	lesson.EarlyQueen: {
		FR: "Sortie si tôt, la dame se fera chasser par les petites pièces : sortez-les d'abord.",
		EN: "Out so early, the queen will be chased by small pieces: bring yours out first.",
	},
}

// missedGoals say that a move is not of the kind asked for.
var missedGoals = [...]text.Message{
	lesson.Flee: {
		FR: "Vous sortez d'échec, mais ici, il faut le faire en déplaçant le roi.",
		EN: "You are out of check, but here you must do it by moving the king.",
	},
	lesson.Block: {
		FR: "Vous sortez d'échec, mais ici, il faut mettre une pièce entre le roi et l'attaquant.",
		EN: "You are out of check, but here you must put a piece between king and attacker.",
	},
	lesson.TakeChecker: {
		FR: "Vous sortez d'échec, mais il y a mieux : prendre la pièce qui attaquait.",
		EN: "You are out of check, but there is better: take the piece that attacked.",
	},
	lesson.Castle: {
		FR: "Ce n'est pas un roque : c'est le roi qui le commence, par deux pas vers une tour.",
		EN: "That is not castling: the king starts it, with two steps towards a rook.",
	},
	lesson.EnPassant: {
		FR: "Le pion marqué vous échappe : on ne prend en passant que tout de suite.",
		EN: "The marked pawn gets away: en passant must be played at once.",
	},
	lesson.Centre: {
		FR: "Le centre, ce sont les cases d4, e4, d5 et e5 : vous n'y avez aucun pion.",
		EN: "The centre is the squares d4, e4, d5 and e5: you have no pawn there.",
	},
	lesson.Develop: {
		FR: "Le roi et les tours peuvent attendre : sortez d'abord un cavalier ou un fou.",
		EN: "The king and the rooks can wait: first bring out a knight or a bishop.",
	},
}
