package versus

import "example.com/game/cmd/game/internal/text"

// The clock.
var (
	clockSet  = text.Message{FR: "Pendule réglée sur {0}.", EN: "The clock is set to {0}."}
	clockOff  = text.Message{FR: "Pas de pendule. « pendule 5+3 » donne 5 minutes, plus 3 secondes par coup.", EN: "No clock. \"clock 5+3\" gives 5 minutes, and 3 seconds a move."}
	timesLine = text.Message{FR: "Pendule : Blancs {0}, Noirs {1}.", EN: "Clock: White {0}, Black {1}."}
)

// The coach.
var (
	annotatedTip = text.Message{FR: "« sauver FICHIER » écrit la partie avec ces annotations.", EN: "\"save FILE\" writes the game with these annotations."}
	adviceUsage  = text.Message{FR: "indice, conseil", EN: "clue, hint"}
	adviceHelp   = text.Message{FR: "la pièce à jouer, l'avis du robot", EN: "the piece to move, the robot's advice"}
	reviewUsage  = text.Message{FR: "analyse", EN: "analyse"}
	reviewHelp   = text.Message{FR: "revoir la partie", EN: "review the game"}
)

// Examples of commands.
var (
	clockExample = text.Message{FR: "pendule 5+3", EN: "clock 5+3"}
	loadExample  = text.Message{FR: "charger partie.pgn", EN: "load game.pgn"}
	saveExample  = text.Message{FR: "sauver partie.pgn", EN: "save game.pgn"}
	levelExample = text.Message{FR: "niveau 5", EN: "level 5"}
)

// The lines of "aide".
var (
	undoUsage    = text.Message{FR: "annuler [N], refaire", EN: "undo [N], redo"}
	undoHelp     = text.Message{FR: "reprendre des coups, les rejouer", EN: "take moves back, play them again"}
	clockHelp    = text.Message{FR: "jouer au temps ; « pendule non » l'arrête", EN: "play on time; \"clock off\" stops it"}
	playersUsage = text.Message{FR: "niveau N, camp, joue", EN: "level N, swap, go"}
	playersHelp  = text.Message{FR: "changer de robot, de camp ; le faire jouer pour vous", EN: "change the robot, swap sides, have it move for you"}
	endUsage     = text.Message{FR: "nulle, abandon", EN: "draw, resign"}
	endHelp      = text.Message{FR: "proposer la nulle, abandonner", EN: "offer a draw, give up"}
	loadUsage    = text.Message{FR: "charger …", EN: "load …"}
	loadHelp     = text.Message{FR: "une FEN, une liste ou un fichier PGN", EN: "a FEN, a list or a PGN file"}
	saveUsage    = text.Message{FR: "sauver FICHIER", EN: "save FILE"}
	saveHelp     = text.Message{FR: "la partie (.pgn, .html) ou la position (.svg)", EN: "the game (.pgn, .html) or the position (.svg)"}
	studyUsage   = text.Message{FR: "etude", EN: "study"}
	studyHelp    = text.Message{FR: "parcourir la partie coup par coup", EN: "walk through the game move by move"}
	boardUsage   = text.Message{FR: "plateau, tourner", EN: "board, flip"}
	boardHelp    = text.Message{FR: "revoir l'échiquier, le retourner", EN: "show the board again, turn it round"}
	historyUsage = text.Message{FR: "historique", EN: "history"}
	historyHelp  = text.Message{FR: "tous les coups joués", EN: "every move played"}
)

// The menu's entry, and what may follow its code.
var (
	entryLabel   = text.Message{FR: "Jouer", EN: "Play"}
	entrySummary = text.Message{FR: "Une partie ; pour débuter, tapez EC facile.", EN: "A game; if you are new to it, type EC easy."}
	moveCount    = text.Message{FR: "{0} {0|coup|coups}", EN: "{0} {0|move|moves}"}

	easyExample    = text.Message{FR: "facile", EN: "easy"}
	easyHelp       = text.Message{FR: "le robot le plus doux, et une garde contre les grosses erreurs", EN: "the gentlest robot, and a guardian against big mistakes"}
	harderExample  = text.Message{FR: "normal", EN: "normal"}
	harderHelp     = text.Message{FR: "un robot moyen ; « difficile » en donne un bon", EN: "a middling robot; \"hard\" gives a good one"}
	autoHelp       = text.Message{FR: "un robot de votre force, qui suit vos progrès", EN: "a robot of your strength, which follows your progress"}
	eloHelp        = text.Message{FR: "un robot de cette force, de {0} à {1}", EN: "a robot of that strength, from {0} to {1}"}
	oddsExample    = text.Message{FR: "sans dame", EN: "without queen"}
	oddsHelp       = text.Message{FR: "le robot joue sans sa dame (ou tour, fou, cavalier)", EN: "the robot plays without its queen (or rook, bishop, knight)"}
	blackExample   = text.Message{FR: "noirs", EN: "black"}
	blackHelp      = text.Message{FR: "vous jouez les Noirs", EN: "you play Black"}
	openingExample = text.Message{FR: "sicilienne", EN: "sicilian"}
	openingHelp    = text.Message{FR: "la partie commence après cette ouverture", EN: "the game starts after that opening"}
	controlHelp    = text.Message{FR: "5 minutes chacun, plus 3 secondes par coup", EN: "5 minutes each, and 3 seconds a move"}
	chess960Help   = text.Message{FR: "les pièces sont mélangées au départ", EN: "the pieces start shuffled"}

	optionForms = text.Message{
		FR: "une cadence (EC 5+3), 960, une ouverture (EC sicilienne) ou un adversaire (EC facile, EC auto, EC elo 900, EC sans dame)",
		EN: "a time control (EC 5+3), 960, an opening (EC sicilian) or an opponent (EC easy, EC auto, EC elo 900, EC without queen)",
	}
	oddsNeeded = text.Message{
		FR: "le robot peut jouer sans une pièce : dame, tour, fou ou cavalier (EC sans dame).",
		EN: "the robot can play without one piece: queen, rook, bishop or knight (EC without queen).",
	}
	openingNeedsPieces = text.Message{
		FR: "une ouverture se joue avec toutes les pièces à leur place habituelle.",
		EN: "an opening needs all the pieces on their usual squares.",
	}
	clockNotRating = text.Message{
		FR: "Pendule de {0} minutes. Pour un robot de cette force, tapez EC elo {0} au menu.",
		EN: "A clock of {0} minutes. For a robot that strong, type EC elo {0} at the menu.",
	}
	twoOpponents = text.Message{
		FR: "la force du robot est donnée deux fois : gardez une difficulté, auto ou un Elo.",
		EN: "the robot's strength is given twice: keep a difficulty, auto or a rating.",
	}
)

// The guardian.
var (
	guardianUsage = text.Message{FR: "garde", EN: "guard"}
	guardianHelp  = text.Message{FR: "être prévenu avant de perdre une pièce", EN: "be warned before you lose a piece"}
	guardianOn    = text.Message{
		FR: "La garde vous prévient avant une grosse erreur ; « garde » l'arrête.",
		EN: "The guardian warns you before a big mistake; \"guard\" turns it off.",
	}
	guardianOff    = text.Message{FR: "La garde est arrêtée ; « garde » la remet.", EN: "The guardian is off; \"guard\" brings it back."}
	noRobotToGuard = text.Message{FR: "la garde ne sert que contre le robot.", EN: "the guardian is only for games against the robot."}
	careful        = text.Message{FR: "Attention : {0}", EN: "Careful: {0}"}
	losesAPiece    = text.Message{FR: "{0} vous fait perdre {1} : {2}.", EN: "{0} loses you {1}: {2}."}
	thenMated      = text.Message{FR: "{0} Ensuite, votre roi n'échappe pas au mat.", EN: "{0} After that, your king cannot escape mate."}
	robotsAnswer   = text.Message{FR: "Le robot pourrait répondre : {0}.", EN: "The robot could answer: {0}."}
	playAnyway     = text.Message{FR: "Jouer quand même ? (O/N) [N] : ", EN: "Play it anyway? (Y/N) [N]: "}
	canTake        = text.Message{FR: "Le robot a laissé une pièce en prise : vous pouvez prendre {0} en {1}.", EN: "The robot has left a piece hanging: you can take {0} on {1}."}
	canMate        = text.Message{FR: "Cherchez bien : vous pouvez mater en un coup.", EN: "Look closely: you can mate in one move."}
)

// The player's rating.
var (
	adaptiveTip = text.Message{
		FR: "Le robot joue à votre force (Elo) : il monte si vous gagnez, baisse sinon.",
		EN: "The robot plays at your strength (Elo): up when you win, down when you lose.",
	}
	ratingMoves = text.Message{FR: "Votre Elo passe de {0} à {1}.", EN: "Your Elo goes from {0} to {1}."}
	ratingStays = text.Message{FR: "Votre Elo reste à {0}.", EN: "Your Elo stays at {0}."}
	notRated    = text.Message{
		FR: "Votre Elo ne change pas : seules comptent les parties entières et sans aide.",
		EN: "Your Elo does not change: only whole games with no help count.",
	}
	ratingTitle  = text.Message{FR: "{0} : Elo {1}, après {2} {2|partie|parties} sans aide", EN: "{0}: Elo {1}, after {2} {2|game|games} without help"}
	lastRatings  = text.Message{FR: "Au fil des dernières parties : {0}.", EN: "Over the last games: {0}."}
	ratingCaveat = text.Message{
		FR: "C'est votre force face au robot, pas celle d'un club ou d'un site.",
		EN: "This is your strength against the robot, not a club's or a site's rating.",
	}
)

// The game.
var (
	endTip = text.Message{
		FR: "Tapez « analyse » pour revoir la partie, « sauver FICHIER » pour la garder.",
		EN: "Type \"analyse\" to review the game, \"save FILE\" to keep it.",
	}
	progressLine = text.Message{FR: "{0} contre {1}, coup {2}", EN: "{0} against {1}, move {2}"}
	movesHelp    = text.Message{
		FR: "Matez le roi adverse. Tapez la case de départ, puis celle d'arrivée (e2e4), ou la notation algébrique ({0}f3, O-O) : {1}.",
		EN: "Mate the other king. Type the square to leave, then the one to reach (e2e4), or algebraic notation ({0}f3, O-O): {1}.",
	}
	chess960Start = text.Message{FR: "Échecs 960, position {0}. Pour roquer : O-O ou O-O-O.", EN: "Chess960, position {0}. To castle: O-O or O-O-O."}
)

// A human's turn.
var (
	firstTip    = text.Message{FR: "Tapez un coup, comme {0} ou « {1} », ou « aide ».", EN: "Type a move, such as {0} or \"{1}\", or \"help\"."}
	movePrompt  = text.Message{FR: "{0}, votre coup : ", EN: "{0}, your move: "}
	drawOffered = text.Message{
		FR: "Le robot propose la nulle : tapez « nulle » pour accepter, ou jouez.",
		EN: "The robot offers a draw: type \"draw\" to accept, or play on.",
	}
)

var decidedTip = text.Message{
	FR: "Elle est finie ({0}) : « analyse » la commente, « etude » la parcourt.",
	EN: "It is finished ({0}): \"analyse\" reviews it, \"study\" walks through it.",
}

// The robot's turn, and draws.
var (
	thinking     = text.Message{FR: "Le robot réfléchit…", EN: "The robot is thinking…"}
	watchTip     = text.Message{FR: "Ctrl-C interrompt la partie ; RP la reprend.", EN: "Ctrl-C stops the game; RP resumes it."}
	drawPrompt   = text.Message{FR: "{0}, acceptez-vous la nulle ? (O/N) : ", EN: "{0}, do you accept a draw? (Y/N): "}
	drawDeclined = text.Message{FR: "{0} refuse la nulle : la partie continue.", EN: "{0} declines the draw: the game goes on."}
)

// The players.
var (
	robotName      = text.Message{FR: "robot de niveau {0}", EN: "level {0} robot"}
	humanName      = text.Message{FR: "humain", EN: "human"}
	ratedRobotName = text.Message{FR: "robot (Elo {0})", EN: "robot (Elo {0})"}
	levelOrRating  = text.Message{FR: "un niveau ({0}-{1}) ou un Elo ({2}-{3})", EN: "a level ({0}-{1}) or an Elo rating ({2}-{3})"}
	levelMissing   = text.Message{FR: "il manque {0}.", EN: "{0} is missing."}
	ratingChanged  = text.Message{FR: "Le robot joue {0} avec un Elo de {1}.", EN: "The robot plays {0} with an Elo of {1}."}
	levelChanged   = text.Message{FR: "Le robot joue {0} au niveau {1}.", EN: "The robot plays {0} at level {1}."}
	sidesSwapped   = text.Message{FR: "Vous jouez maintenant {0}.", EN: "You now play {0}."}
	noRobotToSwap  = text.Message{
		FR: "il n'y a pas de robot avec qui changer de camp ; « tourner » retourne l'échiquier.",
		EN: "there is no robot to swap sides with; \"flip\" turns the board.",
	}
	alreadyDecided = text.Message{
		FR: "cette partie est finie, et le robot n'y joue pas ; tapez « etude », puis « jouer ».",
		EN: "this game is finished, and the robot does not play in it; type \"study\", then \"play\".",
	}
)

// The opening questions.
var (
	playerPrompt = text.Message{FR: "{0} - humain ou robot (H/R) [{1}] : ", EN: "{0} - human or robot (H/R) [{1}]: "}
	humanOrRobot = text.Message{FR: "H (humain) ou R (robot)", EN: "H (human) or R (robot)"}
	levelTip     = text.Message{FR: "Niveau {0} : débutant ; {1} : pleine force. Première partie ? Tapez « facile ».", EN: "Level {0}: a beginner; {1}: full strength. First game? Type \"easy\"."}
	levelPrompt  = text.Message{FR: "Niveau des {0} ({1}-{2}) [{3}] : ", EN: "Level of {0} ({1}-{2}) [{3}]: "}
)

// Undo and redo.
var (
	undone = text.Message{FR: "Retour en arrière : {0}", EN: "Taken back: {0}"}
	redone = text.Message{FR: "Rejoué : {0}", EN: "Played again: {0}"}
	noUndo = text.Message{FR: "vous n'avez aucun coup à annuler.", EN: "you have no move to take back."}
	noRedo = text.Message{FR: "il n'y a aucun coup annulé à refaire.", EN: "no move has been taken back."}
)

// Around the board.
var (
	captures  = text.Message{FR: "prises : {0}", EN: "captured: {0}"}
	lastMoves = text.Message{FR: "Derniers coups : {0}", EN: "Last moves: {0}"}
)
