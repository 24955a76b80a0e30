package study

import "example.com/game/cmd/game/internal/text"

// What "aide" says.
var (
	nextUsage       = text.Message{FR: "Entrée, suivant", EN: "Enter, next"}
	nextExample     = text.Message{FR: "suivant 3", EN: "next 3"}
	nextHelp        = text.Message{FR: "avancer d'un coup (ou s, ou flèche droite)", EN: "go forward a move (or n, or the right arrow)"}
	previousUsage   = text.Message{FR: "precedent", EN: "previous"}
	previousHelp    = text.Message{FR: "reculer d'un coup (ou p, ou flèche gauche)", EN: "go back a move (or p, or the left arrow)"}
	endsUsage       = text.Message{FR: "debut, fin", EN: "start, end"}
	endsHelp        = text.Message{FR: "aller au début de la partie, au bout de la ligne", EN: "go to the start of the game, to the end of the line"}
	jumpUsage       = text.Message{FR: "aller 23", EN: "goto 23"}
	jumpHelp        = text.Message{FR: "après le 23e coup des Blancs ; 23... pour les Noirs", EN: "after White's 23rd move; 23... for Black's"}
	variationsUsage = text.Message{FR: "variantes", EN: "variations"}
	variationsHelp  = text.Message{FR: "les autres lignes, à choisir par leur numéro", EN: "the other lines, to choose by number"}
	outUsage        = text.Message{FR: "sortir", EN: "out"}
	outHelp         = text.Message{FR: "revenir là où la variante commence", EN: "go back to where the variation starts"}
	promoteUsage    = text.Message{FR: "promouvoir", EN: "promote"}
	promoteHelp     = text.Message{FR: "faire de cette variante la ligne principale", EN: "make this variation the main line"}
	cutUsage        = text.Message{FR: "couper", EN: "cut"}
	cutHelp         = text.Message{FR: "supprimer ce coup et sa suite", EN: "remove this move and what follows"}
	commentUsage    = text.Message{FR: "commentaire TEXTE", EN: "comment TEXT"}
	commentHelp     = text.Message{FR: "commenter ce coup ; seul, le relire ; - l'efface", EN: "comment on this move; alone, read it; - erases it"}
	glyphUsage      = text.Message{FR: "annoter !?", EN: "annotate !?"}
	glyphHelp       = text.Message{FR: "juger ce coup d'un signe ; - l'efface", EN: "judge this move with a sign; - erases it"}
	undoUsage       = text.Message{FR: "annuler, refaire", EN: "undo, redo"}
	undoHelp        = text.Message{FR: "annuler la dernière modification, la refaire", EN: "undo the last edit, do it again"}
	evalUsage       = text.Message{FR: "eval", EN: "eval"}
	evalHelp        = text.Message{FR: "les trois meilleures lignes", EN: "the three best lines"}
	reviewUsage     = text.Message{FR: "analyse", EN: "review"}
	reviewHelp      = text.Message{FR: "faire annoter la partie par le robot", EN: "have the robot annotate the game"}
	adviceUsage     = text.Message{FR: "conseil, indice", EN: "hint, clue"}
	adviceHelp      = text.Message{FR: "le meilleur coup et sa raison, ou la pièce à jouer", EN: "the best move and its reason, or the piece to move"}
	playUsage       = text.Message{FR: "jouer", EN: "play"}
	playHelp        = text.Message{FR: "continuer d'ici contre le robot", EN: "carry on from here against the robot"}
	gamesUsage      = text.Message{FR: "parties [TEXTE]", EN: "games [TEXT]"}
	gamesHelp       = text.Message{FR: "chercher parmi les parties du fichier, ou les vôtres", EN: "search the file's games, or your own"}
	gameUsage       = text.Message{FR: "partie 2", EN: "game 2"}
	gameHelp        = text.Message{FR: "ouvrir une partie de cette liste", EN: "open a game of that list"}
	loadUsage       = text.Message{FR: "charger …", EN: "load …"}
	loadHelp        = text.Message{FR: "ouvrir un fichier PGN, une FEN ou une liste", EN: "open a PGN file, a FEN or a list"}
	loadExample     = text.Message{FR: "charger parties.pgn 2", EN: "load games.pgn 2"}
	saveUsage       = text.Message{FR: "sauver [FICHIER]", EN: "save [FILE]"}
	saveHelp        = text.Message{FR: "écrire la partie dans son fichier, ou dans un autre", EN: "write the game back to its file, or to another"}
	saveExample     = text.Message{FR: "sauver etude.pgn", EN: "save study.pgn"}
	historyUsage    = text.Message{FR: "historique", EN: "history"}
	historyHelp     = text.Message{FR: "tous les coups, avec les variantes", EN: "every move, with the variations"}
	boardUsage      = text.Message{FR: "plateau, tourner", EN: "board, flip"}
	boardHelp       = text.Message{FR: "revoir l'échiquier, le retourner", EN: "show the board again, turn it round"}
	tagsUsage       = text.Message{FR: "infos [NOM TEXTE]", EN: "tags [NAME TEXT]"}
	tagsHelp        = text.Message{FR: "voir ou changer les en-têtes de la partie", EN: "see or change the game's tags"}
	tagExample      = text.Message{FR: "infos White Camille", EN: "tags White Camille"}
	removeUsage     = text.Message{FR: "retirer e4", EN: "remove e4"}
	removeHelp      = text.Message{FR: "enlever une pièce", EN: "take a piece off"}
	emptyUsage      = text.Message{FR: "vider", EN: "clear"}
	emptyHelp       = text.Message{FR: "partir d'un échiquier vide", EN: "start from an empty board"}
	turnUsage       = text.Message{FR: "trait noir", EN: "turn black"}
	turnHelp        = text.Message{FR: "dire qui joue ; seul, changer de camp", EN: "say who is to move; alone, the other side"}
	closeUsage      = text.Message{FR: "fermer", EN: "close"}
	closeHelp       = text.Message{FR: "finir cette étude, et la retirer de RP", EN: "end this study, and take it out of RP"}
	backUsage       = text.Message{FR: "retour", EN: "back"}
	backHelp        = text.Message{FR: "revenir à la partie", EN: "return to the game"}
)
