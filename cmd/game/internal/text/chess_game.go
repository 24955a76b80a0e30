package text

// The opening questions of a chess game.
var (
	ChessPlayerPrompt = Message{FR: "{0} - humain ou robot (H/R) [{1}] : ", EN: "{0} - human or robot (H/R) [{1}]: "}
	ChessHumanOrRobot = Message{FR: "H (humain) ou R (robot)", EN: "H (human) or R (robot)"}
	ChessLevelTip     = Message{FR: "Le niveau {0} débute ; le niveau {1} joue à pleine force.", EN: "Level {0} is a beginner; level {1} plays at full strength."}
	ChessLevelPrompt  = Message{FR: "Niveau des {0} ({1}-{2}) [{3}] : ", EN: "Level of {0} ({1}-{2}) [{3}]: "}
)

// The chess board, and what is said around it.
var (
	ChessRobot     = Message{FR: "robot de niveau {0}", EN: "level {0} robot"}
	ChessHuman     = Message{FR: "humain", EN: "human"}
	ChessCaptures  = Message{FR: "prises : {0}", EN: "captured: {0}"}
	ChessLastMoves = Message{FR: "Derniers coups : {0}", EN: "Last moves: {0}"}
	ChessPieceOn   = Message{FR: "{0} en {1}", EN: "{0} on {1}"}
	ChessThinking  = Message{FR: "Le robot réfléchit…", EN: "The robot is thinking…"}
	ChessFirstTip  = Message{FR: "Tapez un coup, comme {0}, ou « aide ».", EN: "Type a move, such as {0}, or \"help\"."}
	ChessWatchTip  = Message{FR: "Ctrl-C interrompt la partie ; RP la reprend.", EN: "Ctrl-C stops the game; RP resumes it."}
	ChessEndTip    = Message{
		FR: "Tapez « analyse » pour revoir la partie, « sauver FICHIER » pour la garder.",
		EN: "Type \"analyse\" to review the game, \"save FILE\" to keep it.",
	}
	ChessProgress = Message{FR: "{0} contre {1}, coup {2}", EN: "{0} against {1}, move {2}"}
)

// The questions of a chess turn.
var (
	ChessMovePrompt      = Message{FR: "{0}, votre coup : ", EN: "{0}, your move: "}
	ChessPromotionPrompt = Message{FR: "Promotion (D, T, F, C) [D] : ", EN: "Promotion (Q, R, B, N) [Q]: "}
	ChessPromotions      = Message{FR: "D (dame), T (tour), F (fou) ou C (cavalier)", EN: "Q (queen), R (rook), B (bishop) or N (knight)"}
	ChessQueenLetter     = Message{FR: "D", EN: "Q"}
	ChessSeveralFit      = Message{FR: "Plusieurs coups s'écrivent ainsi :", EN: "Several moves are written so:"}
	ChessCandidate       = Message{FR: "{0}. {1} : {2}", EN: "{0}. {1}: {2}"}
	ChessWhichPrompt     = Message{FR: "Lequel (1-{0}) : ", EN: "Which one (1-{0}): "}
)

// The answers to the words of a chess game.
var (
	ChessNoMoveFor  = Message{FR: "Aucun coup possible pour {0}.", EN: "There is no legal move for {0}."}
	ChessSquare     = Message{FR: "la case {0}", EN: "the square {0}"}
	ChessYourPieces = Message{FR: "vos pièces", EN: "your pieces"}
	ChessDanger     = Message{FR: "Danger pour {0} : {1}.", EN: "Danger for {0}: {1}."}
	ChessNoDanger   = Message{FR: "Aucun danger pour {0}.", EN: "No danger for {0}."}
	ChessNoHistory  = Message{FR: "Aucun coup n'a été joué.", EN: "No move has been played."}
	ChessUndone     = Message{FR: "Retour en arrière : {0}", EN: "Taken back: {0}"}
	ChessRedone     = Message{FR: "Rejoué : {0}", EN: "Played again: {0}"}
	ChessNoUndo     = Message{FR: "vous n'avez aucun coup à annuler.", EN: "you have no move to take back."}
	ChessNoRedo     = Message{FR: "il n'y a aucun coup annulé à refaire.", EN: "no move has been taken back."}
	ChessTurned     = Message{FR: "Échiquier vu du côté des {0}.", EN: "The board is seen from {0}'s side."}

	ChessDrawPrompt   = Message{FR: "{0}, acceptez-vous la nulle ? (O/N) : ", EN: "{0}, do you accept a draw? (Y/N): "}
	ChessDrawDeclined = Message{FR: "{0} refuse la nulle : la partie continue.", EN: "{0} declines the draw: the game goes on."}
	ChessDrawOffered  = Message{
		FR: "Le robot propose la nulle : tapez « nulle » pour accepter, ou jouez.",
		EN: "The robot offers a draw: type \"draw\" to accept, or play on.",
	}

	ChessClockSet = Message{FR: "Pendule réglée sur {0}.", EN: "The clock is set to {0}."}
	ChessClockOff = Message{FR: "Pas de pendule. « pendule 5+3 » donne 5 minutes, plus 3 secondes par coup.", EN: "No clock. \"clock 5+3\" gives 5 minutes, and 3 seconds a move."}
	ChessTimes    = Message{FR: "Pendule : Blancs {0}, Noirs {1}.", EN: "Clock: White {0}, Black {1}."}

	ChessLoadWhat       = Message{FR: "il manque une position (FEN ou liste) ou un fichier PGN.", EN: "a position (FEN or list) or a PGN file is missing."}
	ChessPositionLoaded = Message{FR: "Position chargée.", EN: "Position loaded."}
	ChessGameLoaded     = Message{FR: "Partie {0} de {1} chargée : {2} {2|demi-coup|demi-coups}.", EN: "Game {0} of {1} loaded: {2} {2|half-move|half-moves}."}
	ChessMoreGames      = Message{FR: "Pour la suivante : charger {0} {1}", EN: "For the next one: load {0} {1}"}
	ChessSaveWhere      = Message{FR: "il manque le nom du fichier.", EN: "the file's name is missing."}
	ChessReplacePrompt  = Message{FR: "{0} existe déjà. Le remplacer ? (O/N) : ", EN: "{0} already exists. Replace it? (Y/N): "}
	ChessSaved          = Message{FR: "Partie enregistrée dans {0}.", EN: "Game saved to {0}."}
	ChessNotSaved       = Message{FR: "Rien n'a été écrit.", EN: "Nothing was written."}
	ChessAnnotatedTip   = Message{FR: "« sauver FICHIER » écrit la partie avec ces annotations.", EN: "\"save FILE\" writes the game with these annotations."}

	ChessMovesExample  = Message{FR: "coups {0}", EN: "moves {0}"}
	ChessDangerExample = Message{FR: "danger e4", EN: "danger e4"}
	ChessClockExample  = Message{FR: "pendule 5+3", EN: "clock 5+3"}
	ChessLoadExample   = Message{FR: "charger partie.pgn", EN: "load game.pgn"}
	ChessSaveExample   = Message{FR: "sauver partie.pgn", EN: "save game.pgn"}
)

// The help of a chess game.
var (
	ChessHelp = Message{
		FR: "Matez le roi adverse. Tapez la case de départ, puis celle d'arrivée (e2e4), ou la notation algébrique ({0}f3, O-O) : {1}.",
		EN: "Mate the other king. Type the square to leave, then the one to reach (e2e4), or algebraic notation ({0}f3, O-O): {1}.",
	}
	ChessLetters = Message{
		FR: "Sur l'échiquier : K roi, Q dame, T tour, F fou, C cavalier, P pion, puis B blanc ou N noir. [ ] dernier coup, ! ! échec.",
		EN: "On the board: K king, Q queen, T rook, F bishop, C knight, P pawn, then B white or N black. [ ] last move, ! ! check.",
	}
	ChessWords = Message{
		FR: `  coups [case]      les coups possibles
  danger [case]     les pièces qui attaquent
  conseil           l'avis du robot
  annuler, refaire  reprendre un coup, le rejouer
  regles            la marche des pièces
  plateau, tourner  revoir l'échiquier, le retourner
  historique        tous les coups joués
  fen, echiquier    la position en FEN, en liste
  charger …         une FEN, une liste ou un fichier PGN
  sauver FICHIER    écrire la partie en PGN
  pendule 5+3       jouer au temps ; « pendule non » l'arrête
  nulle, abandon    proposer la nulle, abandonner`,
		EN: `  moves [square]    the legal moves
  danger [square]   the pieces that attack
  hint              the robot's advice
  undo, redo        take a move back, play it again
  rules             how the pieces move
  board, flip       show the board again, turn it round
  history           every move played
  fen, list         the position as a FEN, as a list
  load …            a FEN, a list or a PGN file
  save FILE         write the game as PGN
  clock 5+3         play on time; "clock off" stops it
  draw, resign      offer a draw, give up`,
	}
	ChessRules = Message{
		FR: "Un roi attaqué est en échec : il faut parer l'attaque. Si c'est impossible, il est mat et la partie est perdue. Un pion qui atteint la dernière rangée devient la pièce de votre choix.",
		EN: "A king under attack is in check, which must be met. If it cannot be, it is mate and the game is lost. A pawn that reaches the last rank becomes the piece you choose.",
	}
)
