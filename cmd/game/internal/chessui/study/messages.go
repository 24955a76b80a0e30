package study

import (
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// The robot.
var (
	thinking        = text.Message{FR: "Le robot réfléchit… profondeur {0}", EN: "The robot is thinking… depth {0}"}
	bestLines       = text.Message{FR: "Meilleures lignes (+ favorise les Blancs ; profondeur {0}) :", EN: "Best lines (+ favours White; depth {0}):"}
	exactLines      = text.Message{FR: "Résultat exact (+ favorise les Blancs) :", EN: "Exact result (+ favours White):"}
	nothingToReview = text.Message{FR: "il n'y a aucun coup à analyser ; « eval » juge la position.", EN: "there is no move to review; \"eval\" judges the position."}
	annotated       = text.Message{FR: "La partie est annotée : parcourez-la, ou tapez « annuler ».", EN: "The game is annotated: walk through it, or type \"undo\"."}
	nothingToPlay   = text.Message{FR: "il n'y a plus rien à jouer ici. {0}", EN: "there is nothing left to play here. {0}"}
)

var impossible = text.Message{FR: "{0} L'étude n'a pas changé.", EN: "{0} The study is unchanged."}

// Editing.
var (
	newVariation    = text.Message{FR: "Nouvelle variante ; « sortir » la quitte.", EN: "New variation; \"out\" leaves it."}
	promotedToMain  = text.Message{FR: "{0} devient la ligne principale.", EN: "{0} becomes the main line."}
	promotedOnce    = text.Message{FR: "{0} monte d'un rang, mais reste dans une variante.", EN: "{0} moves up one level, but is still in a variation."}
	commentSet      = text.Message{FR: "Commentaire ajouté.", EN: "Comment added."}
	commentReplaced = text.Message{FR: "Commentaire remplacé ; « annuler » rend l'ancien.", EN: "Comment replaced; \"undo\" brings the old one back."}
	commentErased   = text.Message{FR: "Commentaire effacé.", EN: "Comment erased."}
	noComment       = text.Message{FR: "Il n'y a pas de commentaire ici.", EN: "There is no comment here."}
	unknownGlyph    = text.Message{FR: "il faut l'un des signes « ! », « !! », « ? », « ?? », « !? », « ?! » ou « - ».", EN: "one of the signs ! !! ? ?? !? ?! or - is needed."}
	noMoveHere      = text.Message{FR: "il n'y a pas de coup à annoter dans la position de départ.", EN: "there is no move to annotate in the starting position."}
	fixedTag        = text.Message{FR: "l'en-tête {0} vient de la partie elle-même, et ne se change pas ici.", EN: "the tag {0} comes from the game itself, and cannot be changed here."}
	noTagValue      = text.Message{FR: "il manque le texte de l'en-tête {0}.", EN: "the text of the tag {0} is missing."}
	badTagName      = text.Message{FR: "« {0} » n'est pas un nom d'en-tête : il faut des lettres sans accent.", EN: "\"{0}\" is not a tag's name: it takes plain letters."}
	badResult       = text.Message{FR: "un résultat est 1-0, 0-1, 1/2-1/2 ou *, et non « {0} ».", EN: "a result is 1-0, 0-1, 1/2-1/2 or *, not \"{0}\"."}
	resultOnBoard   = text.Message{FR: "le dernier coup a déjà décidé du résultat. {0}", EN: "the last move has already decided the result. {0}"}
	resultDropped   = text.Message{FR: "Le résultat {0} venait de l'ancienne fin : la partie n'est plus finie.", EN: "The result {0} came from the old ending: the game is now unfinished."}
	resultKept      = text.Message{FR: "Le résultat reste {0} ; « infos Result * » l'efface.", EN: "The result is still {0}; \"tags Result *\" clears it."}
	movesCut        = text.Message{
		FR: "{0} {0|demi-coup supprimé|demi-coups supprimés} à partir de {1} ; « annuler » {0|le|les} remet.",
		EN: "{0} {0|half-move|half-moves} removed from {1} on; \"undo\" puts {0|it|them} back.",
	}
)

// The command "game chess games".
var (
	exportShort     = text.Message{FR: "Écrire en PGN les parties terminées, de la plus ancienne à la dernière", EN: "Write the finished games as PGN, from the oldest to the latest"}
	playerFlag      = text.Message{FR: "seulement celles du joueur `NOM`", EN: "only those of the player `NAME`"}
	nothingToExport = text.Message{FR: "Aucune partie terminée.", EN: "There is no finished game."}
)

// Opening and listing games.
var (
	reading       = text.Message{FR: "Lecture…", EN: "Reading…"}
	searching     = text.Message{FR: "Recherche… {0} parties lues", EN: "Searching… {0} games read"}
	openingLoaded = text.Message{
		FR: "{0} : {1} {1|ligne|lignes}. « reviser {2} » vous {1|l'apprend|les apprend}.", EN: "{0}: {1} {1|line|lines}. \"drill {2}\" teaches {1|it|them} to you.",
	}
	notAnOpening    = text.Message{FR: "{0} Ce n'est pas non plus une ouverture connue.", EN: "{0} Nor is it a known opening."}
	otherGames      = text.Message{FR: "Ce fichier contient d'autres parties : tapez « parties ».", EN: "This file holds other games: type \"games\"."}
	gameWhich       = text.Message{FR: "il faut le numéro d'une partie, à partir de 1.", EN: "a game's number is needed, from 1."}
	tooFewOwnGames  = text.Message{FR: "aucun fichier n'est ouvert, et vous avez terminé {0} {0|partie|parties}.", EN: "no file is open, and you have finished {0} {0|game|games}."}
	noOwnGames      = text.Message{FR: "Vous n'avez encore terminé aucune partie. « charger FICHIER » en ouvre d'autres.", EN: "You have finished no game yet. \"load FILE\" opens others."}
	noMatch         = text.Message{FR: "Aucune partie sur {1} ne correspond à « {0} ».", EN: "No game out of {1} matches \"{0}\"."}
	someMatch       = text.Message{FR: "{0} {0|partie|parties} sur {1}.", EN: "{0} {0|game|games} out of {1}."}
	chooseGame      = text.Message{FR: "Tapez un numéro pour ouvrir sa partie.", EN: "Type a number to open its game."}
	untitledGame    = text.Message{FR: "(sans nom)", EN: "(unnamed)"}
	damagedGame     = text.Message{FR: "(partie abîmée)", EN: "(damaged game)"}
	ownGamesHeading = text.Message{FR: "Vos dernières parties (tapez un numéro, ou « parties ») :", EN: "Your latest games (type a number, or \"games\"):"}
	blankTip        = text.Message{FR: "Tapez un coup, comme e2e4, « charger FICHIER » ou « aide ».", EN: "Type a move, such as e2e4, \"load FILE\" or \"help\"."}
)

var gameOfFile = text.Message{FR: "{0}, partie {1}", EN: "{0}, game {1}"}

// The help of each command.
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
	loadHelp        = text.Message{FR: "ouvrir un fichier PGN, une position ou une ouverture", EN: "open a PGN file, a position or an opening"}
	loadExample     = text.Message{FR: "charger parties.pgn 2", EN: "load games.pgn 2"}
	saveUsage       = text.Message{FR: "sauver [FICHIER]", EN: "save [FILE]"}
	saveHelp        = text.Message{FR: "écrire la partie dans son fichier, ou dans un autre ; x.html en fait une page à envoyer, x.svg un diagramme", EN: "write the game back to its file, or to another; x.html makes a page to send, x.svg a diagram"}
	saveExample     = text.Message{FR: "sauver etude.pgn", EN: "save study.pgn"}
	historyUsage    = text.Message{FR: "historique", EN: "history"}
	historyHelp     = text.Message{FR: "tous les coups, avec les variantes", EN: "every move, with the variations"}
	boardUsage      = text.Message{FR: "plateau, tourner", EN: "board, flip"}
	boardHelp       = text.Message{FR: "revoir l'échiquier, le retourner", EN: "show the board again, turn it round"}
	tagsUsage       = text.Message{FR: "infos [NOM TEXTE]", EN: "tags [NAME TEXT]"}
	tagsHelp        = text.Message{FR: "voir ou changer les en-têtes ; infos Result 1-0 finit la partie", EN: "see or change the tags; tags Result 1-0 ends the game"}
	tagExample      = text.Message{FR: "infos White Camille", EN: "tags White Camille"}
	removeUsage     = text.Message{FR: "retirer e4", EN: "remove e4"}
	removeHelp      = text.Message{FR: "enlever une pièce", EN: "take a piece off"}
	emptyUsage      = text.Message{FR: "vider", EN: "clear"}
	emptyHelp       = text.Message{FR: "partir d'un échiquier vide", EN: "start from an empty board"}
	turnUsage       = text.Message{FR: "trait noir", EN: "turn black"}
	turnHelp        = text.Message{FR: "dire qui joue ; seul, changer de camp", EN: "say who is to move; alone, the other side"}
	drillUsage      = text.Message{FR: "reviser blancs", EN: "drill white"}
	drillHelp       = text.Message{
		FR: "retrouver de mémoire les coups d'un camp, dans tout le fichier ; « partie » s'en tient à celle-ci, « tout » reprend aussi ce qui est su",
		EN: "recall a side's moves, in the whole file; \"game\" keeps to this one, \"all\" adds those that are not due",
	}
	drillOptions = text.Message{FR: "blancs, noirs, partie ou tout", EN: "white, black, game or all"}
	guessUsage   = text.Message{FR: "deviner noirs", EN: "guess black"}
	guessHelp    = text.Message{FR: "deviner les coups d'un camp à partir d'ici ; seul, ceux du vainqueur", EN: "guess a side's moves from here on; alone, the winner's"}
	closeUsage   = text.Message{FR: "fermer", EN: "close"}
	closeHelp    = text.Message{FR: "finir cette étude, et la retirer de RP", EN: "end this study, and take it out of RP"}
	backUsage    = text.Message{FR: "retour", EN: "back"}
	backHelp     = text.Message{FR: "revenir à la partie", EN: "return to the game"}
)

// Undoing and closing.
var (
	nothingToUndo = text.Message{
		FR: "il n'y a aucune modification à annuler ; « precedent » recule d'un coup.",
		EN: "there is no edit to undo; \"previous\" goes back a move.",
	}
	nothingToRedo = text.Message{FR: "il n'y a aucune modification à refaire.", EN: "there is no edit to redo."}
	editsUndone   = text.Message{FR: "{0} {0|modification annulée|modifications annulées}.", EN: "{0} {0|edit|edits} undone."}
	editsRedone   = text.Message{FR: "{0} {0|modification refaite|modifications refaites}.", EN: "{0} {0|edit|edits} redone."}
	backToEarlier = text.Message{FR: "Retour à l'étude précédente.", EN: "Back to the previous study."}
	earlierIsKept = text.Message{
		FR: "L'étude précédente est gardée : « annuler » y revient, RP aussi.",
		EN: "The previous study is kept: \"undo\" goes back to it, as does RP.",
	}
	closePrompt = text.Message{
		FR: "Vos modifications ne sont dans aucun fichier. Les perdre ? (O/N) : ",
		EN: "Your edits are in no file. Lose them? (Y/N): ",
	}
)

// Setting up a position.
var (
	notReady      = text.Message{FR: "la position n'est pas finie. {0}", EN: "the position is not complete. {0}"}
	kingMissing   = text.Message{FR: "Il manque le roi des {0}.", EN: "{0}'s king is missing."}
	emptied       = text.Message{FR: "Échiquier vide. Majuscule pour les Blancs, minuscule pour les Noirs : poser {0} {1}", EN: "Empty board. A capital for White, a small letter for Black: put {0} {1}"}
	placeUsage    = text.Message{FR: "poser {0}", EN: "put {0}"}
	placeMeaning  = text.Message{FR: "poser une pièce blanche ; noire : {1}, ou {0} noire", EN: "put a white piece; a black one: {1}, or {0} black"}
	placeWhat     = text.Message{FR: "il manque la pièce et sa case.", EN: "the piece and its square are missing."}
	removeWhat    = text.Message{FR: "il manque la case.", EN: "the square is missing."}
	pieceOfSideOn = text.Message{FR: "{0} des {1} en {2}", EN: "{1}'s {0} on {2}"}
	piecesPut     = text.Message{FR: "Posé : {0}.", EN: "Put: {0}."}
	piecesRemoved = text.Message{FR: "Retiré : {0}.", EN: "Removed: {0}."}
	emptySquare   = text.Message{FR: "il n'y a pas de pièce en {0}.", EN: "there is no piece on {0}."}
	kingStays     = text.Message{FR: "le roi en {0} ne peut pas quitter l'échiquier ; « poser » le déplace.", EN: "the king on {0} cannot leave the board; \"put\" moves it."}
	whiteOrBlack  = text.Message{FR: "blanc ou noir", EN: "white or black"}
)

// The mode.
var (
	summary      = text.Message{FR: "Relire une partie, apprendre une ouverture.", EN: "Go over a game, or learn an opening."}
	title        = text.Message{FR: "Étude", EN: "Study"}
	prompt       = text.Message{FR: "Étude : ", EN: "Study: "}
	editCount    = text.Message{FR: "{0} {0|modification|modifications}", EN: "{0} {0|edit|edits}"}
	backTip      = text.Message{FR: "« retour » ramène à la partie.", EN: "\"back\" returns to the game."}
	introduction = text.Message{
		FR: "Tapez un coup (e2e4, Cf3) pour le jouer. « aide couper » détaille un mot.",
		EN: "Type a move (e2e4, Nf3) to play it. \"help cut\" explains one word.",
	}
)

// The screen.
var (
	startLine   = text.Message{FR: "Position de départ, trait aux {0}.", EN: "Starting position, {0} to move."}
	moveLine    = text.Message{FR: "{0} : {1}.", EN: "{0}: {1}."}
	beingSetUp  = text.Message{FR: "Position à compléter, trait aux {0}.", EN: "Position to complete, {0} to move."}
	inVariation = text.Message{FR: "Variante", EN: "Variation"}
	moreComment = text.Message{FR: "… « commentaire » le montre en entier.", EN: "… \"comment\" shows it whole."}
	insteadLine = text.Message{FR: "À la place : {0}", EN: "Instead: {0}"}
	nextLine    = text.Message{FR: "Suite : {0}", EN: "Next: {0}"}
	forkLine    = text.Message{FR: "Suite : {0} · {2|Variante|Variantes} : {1}", EN: "Next: {0} · {2|Variation|Variations}: {1}"}
	endOfGame   = text.Message{FR: "Fin de la partie : {0}.", EN: "End of the game: {0}."}
	arrowsTip   = text.Message{FR: "Entrée ou → avance, ← recule. Tapez un coup pour l'essayer, ou « aide ».", EN: "Enter or → goes forward, ← back. Type a move to try it, or \"help\"."}
	wordsTip    = text.Message{FR: "Entrée avance, « precedent » recule. Tapez un coup pour l'essayer, ou « aide ».", EN: "Enter goes forward, \"previous\" back. Type a move to try it, or \"help\"."}
)

// Moving through a game.
var (
	alreadyAtEnd        = text.Message{FR: "Vous êtes au bout de la ligne.", EN: "You are at the end of the line."}
	alreadyAtStart      = text.Message{FR: "Vous êtes déjà au début.", EN: "You are already at the start."}
	noMoveNumber        = text.Message{FR: "il faut un numéro de coup : 23 pour les Blancs, 23... pour les Noirs.", EN: "a move number is needed: 23 for White, 23... for Black."}
	noMoves             = text.Message{FR: "cette étude n'a encore aucun coup.", EN: "this study has no move yet."}
	noSuchMove          = text.Message{FR: "il n'y a pas de coup {0} dans cette partie, qui va de {1} à {2}.", EN: "there is no move {0} in this game, which goes from {1} to {2}."}
	onMainLine          = text.Message{FR: "vous êtes déjà sur la ligne principale.", EN: "you are already on the main line."}
	variationsHere      = text.Message{FR: "Variantes :", EN: "Variations:"}
	variationsElsewhere = text.Message{FR: "Aucune variante ici. Ailleurs sur cette ligne :", EN: "No variation here. Elsewhere on this line:"}
	noVariation         = text.Message{FR: "Aucune variante : tapez un autre coup pour en ouvrir une.", EN: "No variation: type another move to start one."}
	chooseLine          = text.Message{FR: "Tapez un numéro pour suivre sa ligne.", EN: "Type a number to follow its line."}
)

var sideNames = [...]text.Message{chess.White: {FR: "blancs", EN: "white"}, chess.Black: {FR: "noirs", EN: "black"}}

// arguments are what may follow the mode's code.
var arguments = []play.Argument{
	{Example: text.Message{FR: "parties.pgn 2", EN: "games.pgn 2"}, Help: text.Message{FR: "la deuxième partie d'un fichier", EN: "the second game of a file"}},
	{Example: text.Message{FR: "sicilienne", EN: "sicilian"}, Help: text.Message{FR: "les lignes d'une ouverture, à lire ou à réviser", EN: "the lines of an opening, to read or to drill"}},
	{Example: text.Message{FR: "FEN", EN: "FEN"}, Help: text.Message{FR: "une position", EN: "a position"}},
}

// The rows of the help, each for a few commands.
var (
	stepRow = play.HelpRow{
		Usage: text.Message{FR: "Entrée, precedent", EN: "Enter, previous"},
		Help:  text.Message{FR: "avancer, reculer d'un coup (ou les flèches)", EN: "go forward, go back (or the arrows)"},
	}
	jumpRow = play.HelpRow{
		Usage: text.Message{FR: "debut, fin, aller 23", EN: "start, end, goto 23"},
		Help:  text.Message{FR: "aller au début, à la fin, au 23e coup", EN: "go to the start, the end, the 23rd move"},
	}
	branchRow = play.HelpRow{
		Usage: text.Message{FR: "variantes, sortir", EN: "variations, out"},
		Help:  text.Message{FR: "choisir une autre ligne, en revenir", EN: "choose another line, leave it"},
	}
	reshapeRow = play.HelpRow{
		Usage: text.Message{FR: "promouvoir, couper", EN: "promote, cut"},
		Help:  text.Message{FR: "en faire la ligne principale, la supprimer", EN: "make it the main line, remove it"},
	}
	noteRow = play.HelpRow{
		Usage: text.Message{FR: "commentaire, annoter", EN: "comment, annotate"},
		Help:  text.Message{FR: "mettre un texte, un signe (!?) sur ce coup", EN: "put a text, a sign (!?) on this move"},
	}
	adviceRow = play.HelpRow{
		Usage: text.Message{FR: "eval, conseil, indice", EN: "eval, hint, clue"},
		Help:  text.Message{FR: "les meilleures lignes, le coup, la pièce à jouer", EN: "the best lines, the move, the piece to move"},
	}
	reviewRow = play.HelpRow{
		Usage: text.Message{FR: "analyse, erreur, bilan", EN: "review, mistake, summary"},
		Help:  text.Message{FR: "annoter, rejouer une erreur, voir ses défauts", EN: "annotate, retry a mistake, see your habits"},
	}
	drillRow = play.HelpRow{
		Usage: text.Message{FR: "reviser blancs", EN: "drill white"},
		Help:  text.Message{FR: "apprendre par cœur les coups d'un camp", EN: "learn a side's moves by heart"},
	}
	playRow = play.HelpRow{
		Usage: text.Message{FR: "deviner, jouer", EN: "guess, play"},
		Help:  text.Message{FR: "deviner la suite, la jouer contre le robot", EN: "guess how it goes on, play it against the robot"},
	}
	gamesRow = play.HelpRow{
		Usage: text.Message{FR: "parties, partie 2", EN: "games, game 2"},
		Help:  text.Message{FR: "chercher une partie, en ouvrir une", EN: "search the games, open one"},
	}
	fileRow = play.HelpRow{
		Usage: text.Message{FR: "charger, sauver, infos", EN: "load, save, tags"},
		Help:  text.Message{FR: "ouvrir, écrire (.pgn, .html, .svg), les en-têtes", EN: "open, write (.pgn, .html, .svg), see the tags"},
	}
	setUpRow = play.HelpRow{
		Usage: text.Message{FR: "poser, retirer, vider", EN: "put, remove, clear"},
		Help:  text.Message{FR: "composer une position ; « trait » dit qui joue", EN: "set up a position; \"turn\" says who moves"},
	}
	askRow = play.HelpRow{
		Usage: text.Message{FR: "coups, danger, regles", EN: "moves, danger, rules"},
		Help:  text.Message{FR: "les coups possibles, les menaces, les règles", EN: "the legal moves, the threats, the rules"},
	}
	lookRow = play.HelpRow{
		Usage: text.Message{FR: "plateau, tourner, fen", EN: "board, flip, fen"},
		Help:  text.Message{FR: "l'échiquier ; « historique » donne les coups", EN: "the board; \"history\" gives the moves"},
	}
)
