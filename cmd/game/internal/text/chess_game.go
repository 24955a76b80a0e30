package text

// The opening questions of a chess game.
var (
	ChessPlayerPrompt = Message{fr: "{0} - humain ou robot (H/R) [{1}] : ", en: "{0} - human or robot (H/R) [{1}]: "}
	ChessHumanOrRobot = Message{fr: "H (humain) ou R (robot)", en: "H (human) or R (robot)"}
	ChessLevelTip     = Message{fr: "Le niveau {0} débute ; le niveau {1} joue à pleine force.", en: "Level {0} is a beginner; level {1} plays at full strength."}
	ChessLevelPrompt  = Message{fr: "Niveau des {0} ({1}-{2}) [{3}] : ", en: "Level of {0} ({1}-{2}) [{3}]: "}
)

// The chess board, and what is said around it.
var (
	ChessRobot     = Message{fr: "robot de niveau {0}", en: "level {0} robot"}
	ChessHuman     = Message{fr: "humain", en: "human"}
	ChessCaptures  = Message{fr: "prises : {0}", en: "captured: {0}"}
	ChessLastMoves = Message{fr: "Derniers coups : {0}", en: "Last moves: {0}"}
	ChessPieceOn   = Message{fr: "{0} en {1}", en: "{0} on {1}"}
	ChessThinking  = Message{fr: "Le robot réfléchit…", en: "The robot is thinking…"}
	ChessFirstTip  = Message{fr: "Tapez un coup, comme {0}, ou « aide ».", en: "Type a move, such as {0}, or \"help\"."}
	ChessWatchTip  = Message{fr: "Ctrl-C interrompt la partie ; RP la reprend.", en: "Ctrl-C stops the game; RP resumes it."}
	ChessEndTip    = Message{
		fr: "Tapez « analyse » pour revoir la partie, « sauver FICHIER » pour la garder.",
		en: "Type \"analyse\" to review the game, \"save FILE\" to keep it.",
	}
	ChessProgress = Message{fr: "{0} contre {1}, coup {2}", en: "{0} against {1}, move {2}"}
)

// The questions of a chess turn.
var (
	ChessMovePrompt      = Message{fr: "{0}, votre coup : ", en: "{0}, your move: "}
	ChessPromotionPrompt = Message{fr: "Promotion (D, T, F, C) [D] : ", en: "Promotion (Q, R, B, N) [Q]: "}
	ChessPromotions      = Message{fr: "D (dame), T (tour), F (fou) ou C (cavalier)", en: "Q (queen), R (rook), B (bishop) or N (knight)"}
	ChessQueenLetter     = Message{fr: "D", en: "Q"}
	ChessSeveralFit      = Message{fr: "Plusieurs coups s'écrivent ainsi :", en: "Several moves are written so:"}
	ChessCandidate       = Message{fr: "{0}. {1} : {2}", en: "{0}. {1}: {2}"}
	ChessWhichPrompt     = Message{fr: "Lequel (1-{0}) : ", en: "Which one (1-{0}): "}
)

// The answers to the words of a chess game.
var (
	ChessNoMoveFor  = Message{fr: "Aucun coup possible pour {0}.", en: "There is no legal move for {0}."}
	ChessSquare     = Message{fr: "la case {0}", en: "the square {0}"}
	ChessYourPieces = Message{fr: "vos pièces", en: "your pieces"}
	ChessDanger     = Message{fr: "Danger pour {0} : {1}.", en: "Danger for {0}: {1}."}
	ChessNoDanger   = Message{fr: "Aucun danger pour {0}.", en: "No danger for {0}."}
	ChessNoHistory  = Message{fr: "Aucun coup n'a été joué.", en: "No move has been played."}
	ChessUndone     = Message{fr: "Retour en arrière : {0}", en: "Taken back: {0}"}
	ChessRedone     = Message{fr: "Rejoué : {0}", en: "Played again: {0}"}
	ChessNoUndo     = Message{fr: "vous n'avez aucun coup à annuler.", en: "you have no move to take back."}
	ChessNoRedo     = Message{fr: "il n'y a aucun coup annulé à refaire.", en: "no move has been taken back."}
	ChessTurned     = Message{fr: "Échiquier vu du côté des {0}.", en: "The board is seen from {0}'s side."}

	ChessDrawPrompt   = Message{fr: "{0}, acceptez-vous la nulle ? (O/N) : ", en: "{0}, do you accept a draw? (Y/N): "}
	ChessDrawDeclined = Message{fr: "{0} refuse la nulle : la partie continue.", en: "{0} declines the draw: the game goes on."}
	ChessDrawOffered  = Message{
		fr: "Le robot propose la nulle : tapez « nulle » pour accepter, ou jouez.",
		en: "The robot offers a draw: type \"draw\" to accept, or play on.",
	}

	ChessClockSet = Message{fr: "Pendule réglée sur {0}.", en: "The clock is set to {0}."}
	ChessClockOff = Message{fr: "Pas de pendule. « pendule 5+3 » donne 5 minutes, plus 3 secondes par coup.", en: "No clock. \"clock 5+3\" gives 5 minutes, and 3 seconds a move."}
	ChessTimes    = Message{fr: "Pendule : Blancs {0}, Noirs {1}.", en: "Clock: White {0}, Black {1}."}

	ChessLoadWhat       = Message{fr: "il manque une position (FEN ou liste) ou un fichier PGN.", en: "a position (FEN or list) or a PGN file is missing."}
	ChessPositionLoaded = Message{fr: "Position chargée.", en: "Position loaded."}
	ChessGameLoaded     = Message{fr: "Partie {0} de {1} chargée : {2} {2|demi-coup|demi-coups}.", en: "Game {0} of {1} loaded: {2} {2|half-move|half-moves}."}
	ChessMoreGames      = Message{fr: "Pour la suivante : charger {0} {1}", en: "For the next one: load {0} {1}"}
	ChessSaveWhere      = Message{fr: "il manque le nom du fichier.", en: "the file's name is missing."}
	ChessReplacePrompt  = Message{fr: "{0} existe déjà. Le remplacer ? (O/N) : ", en: "{0} already exists. Replace it? (Y/N): "}
	ChessSaved          = Message{fr: "Partie enregistrée dans {0}.", en: "Game saved to {0}."}
	ChessNotSaved       = Message{fr: "Rien n'a été écrit.", en: "Nothing was written."}
	ChessAnnotatedTip   = Message{fr: "« sauver FICHIER » écrit la partie avec ces annotations.", en: "\"save FILE\" writes the game with these annotations."}

	ChessMovesExample  = Message{fr: "coups {0}", en: "moves {0}"}
	ChessDangerExample = Message{fr: "danger e4", en: "danger e4"}
	ChessClockExample  = Message{fr: "pendule 5+3", en: "clock 5+3"}
	ChessLoadExample   = Message{fr: "charger partie.pgn", en: "load game.pgn"}
	ChessSaveExample   = Message{fr: "sauver partie.pgn", en: "save game.pgn"}
)

// The help of a chess game.
var (
	ChessHelp = Message{
		fr: "Matez le roi adverse. Tapez la case de départ, puis celle d'arrivée (e2e4), ou la notation algébrique ({0}f3, O-O) : {1}.",
		en: "Mate the other king. Type the square to leave, then the one to reach (e2e4), or algebraic notation ({0}f3, O-O): {1}.",
	}
	ChessLetters = Message{
		fr: "Sur l'échiquier : K roi, Q dame, T tour, F fou, C cavalier, P pion, puis B blanc ou N noir. [ ] dernier coup, ! ! échec.",
		en: "On the board: K king, Q queen, T rook, F bishop, C knight, P pawn, then B white or N black. [ ] last move, ! ! check.",
	}
	ChessWords = Message{
		fr: `  coups [case]      les coups possibles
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
		en: `  moves [square]    the legal moves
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
		fr: "Un roi attaqué est en échec : il faut parer l'attaque. Si c'est impossible, il est mat et la partie est perdue. Un pion qui atteint la dernière rangée devient la pièce de votre choix.",
		en: "A king under attack is in check, which must be met. If it cannot be, it is mate and the game is lost. A pawn that reaches the last rank becomes the piece you choose.",
	}
)
