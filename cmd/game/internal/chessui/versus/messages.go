package versus

import "example.com/game/cmd/game/internal/text"

// Clock messages.
var (
	clockSet  = text.Message{FR: "Pendule réglée sur {0}.", EN: "The clock is set to {0}."}
	clockOff  = text.Message{FR: "Pas de pendule. « pendule 5+3 » donne 5 minutes, plus 3 secondes par coup.", EN: "No clock. \"clock 5+3\" gives 5 minutes, and 3 seconds a move."}
	timesLine = text.Message{FR: "Pendule : Blancs {0}, Noirs {1}.", EN: "Clock: White {0}, Black {1}."}
)

// Coach messages.
var (
	annotatedTip = text.Message{FR: "« sauver FICHIER » écrit la partie avec ces annotations.", EN: "\"save FILE\" writes the game with these annotations."}
	adviceUsage  = text.Message{FR: "indice, conseil", EN: "clue, hint"}
	adviceHelp   = text.Message{FR: "la pièce à jouer, l'avis du robot", EN: "the piece to move, the robot's advice"}
	reviewUsage  = text.Message{FR: "analyse", EN: "analyse"}
	reviewHelp   = text.Message{FR: "revoir la partie", EN: "review the game"}
)

// Commands messages.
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
	seatsUsage   = text.Message{FR: "niveau N, camp, joue", EN: "level N, swap, go"}
	seatsHelp    = text.Message{FR: "changer de robot, de camp ; le faire jouer pour vous", EN: "change the robot, swap sides, have it move for you"}
	endUsage     = text.Message{FR: "nulle, abandon", EN: "draw, resign"}
	endHelp      = text.Message{FR: "proposer la nulle, abandonner", EN: "offer a draw, give up"}
	loadUsage    = text.Message{FR: "charger …", EN: "load …"}
	loadHelp     = text.Message{FR: "une FEN, une liste ou un fichier PGN", EN: "a FEN, a list or a PGN file"}
	saveUsage    = text.Message{FR: "sauver FICHIER", EN: "save FILE"}
	saveHelp     = text.Message{FR: "écrire la partie en PGN", EN: "write the game as PGN"}
	studyUsage   = text.Message{FR: "etude", EN: "study"}
	studyHelp    = text.Message{FR: "parcourir la partie coup par coup", EN: "walk through the game move by move"}
	boardUsage   = text.Message{FR: "plateau, tourner", EN: "board, flip"}
	boardHelp    = text.Message{FR: "revoir l'échiquier, le retourner", EN: "show the board again, turn it round"}
	historyUsage = text.Message{FR: "historique", EN: "history"}
	historyHelp  = text.Message{FR: "tous les coups joués", EN: "every move played"}
)

// Entry messages.
var (
	entryLabel      = text.Message{FR: "Jouer", EN: "Play"}
	moveCount       = text.Message{FR: "{0} {0|coup|coups}", EN: "{0} {0|move|moves}"}
	chartTitleMoves = text.Message{FR: "  Victoires par nombre de coups :", EN: "  Wins by number of moves:"}
)

// Game messages.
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

// Human messages.
var (
	firstTip    = text.Message{FR: "Tapez un coup, comme {0}, ou « aide ».", EN: "Type a move, such as {0}, or \"help\"."}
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

var optionForms = text.Message{
	FR: "une cadence (EC 5+3, EC 40/90+30), ou 960 avec ou sans numéro (EC 960 518)",
	EN: "a time control (EC 5+3, EC 40/90+30), or 960 with or without a number (EC 960 518)",
}

// Robot messages.
var (
	thinking     = text.Message{FR: "Le robot réfléchit…", EN: "The robot is thinking…"}
	watchTip     = text.Message{FR: "Ctrl-C interrompt la partie ; RP la reprend.", EN: "Ctrl-C stops the game; RP resumes it."}
	drawPrompt   = text.Message{FR: "{0}, acceptez-vous la nulle ? (O/N) : ", EN: "{0}, do you accept a draw? (Y/N): "}
	drawDeclined = text.Message{FR: "{0} refuse la nulle : la partie continue.", EN: "{0} declines the draw: the game goes on."}
)

// Seats messages.
var (
	robotName     = text.Message{FR: "robot de niveau {0}", EN: "level {0} robot"}
	humanName     = text.Message{FR: "humain", EN: "human"}
	levelMissing  = text.Message{FR: "il manque le niveau, de {0} à {1}.", EN: "the level, from {0} to {1}, is missing."}
	levelChanged  = text.Message{FR: "Le robot joue {0} au niveau {1}.", EN: "The robot plays {0} at level {1}."}
	sidesSwapped  = text.Message{FR: "Vous jouez maintenant {0}.", EN: "You now play {0}."}
	noRobotToSwap = text.Message{
		FR: "il n'y a pas de robot avec qui changer de camp ; « tourner » retourne l'échiquier.",
		EN: "there is no robot to swap sides with; \"flip\" turns the board.",
	}
	alreadyDecided = text.Message{
		FR: "cette partie est finie, et le robot n'y joue pas ; tapez « etude », puis « jouer ».",
		EN: "this game is finished, and the robot does not play in it; type \"study\", then \"play\".",
	}
)

// Setup messages.
var (
	playerPrompt = text.Message{FR: "{0} - humain ou robot (H/R) [{1}] : ", EN: "{0} - human or robot (H/R) [{1}]: "}
	humanOrRobot = text.Message{FR: "H (humain) ou R (robot)", EN: "H (human) or R (robot)"}
	levelTip     = text.Message{FR: "Le niveau {0} débute ; le niveau {1} joue à pleine force.", EN: "Level {0} is a beginner; level {1} plays at full strength."}
	levelPrompt  = text.Message{FR: "Niveau des {0} ({1}-{2}) [{3}] : ", EN: "Level of {0} ({1}-{2}) [{3}]: "}
)

// Takeback messages.
var (
	undone = text.Message{FR: "Retour en arrière : {0}", EN: "Taken back: {0}"}
	redone = text.Message{FR: "Rejoué : {0}", EN: "Played again: {0}"}
	noUndo = text.Message{FR: "vous n'avez aucun coup à annuler.", EN: "you have no move to take back."}
	noRedo = text.Message{FR: "il n'y a aucun coup annulé à refaire.", EN: "no move has been taken back."}
)

// View messages.
var (
	captures  = text.Message{FR: "prises : {0}", EN: "captured: {0}"}
	lastMoves = text.Message{FR: "Derniers coups : {0}", EN: "Last moves: {0}"}
)
