package chessui

import "example.com/game/cmd/game/internal/text"

// The chess command.
var (
	chessShort = text.Message{FR: "Outils d'échecs : positions, fichiers PGN, analyse", EN: "Chess tools: positions, PGN files, analysis"}
)

// The perft command.
var (
	perftUse    = text.Message{FR: "perft PROFONDEUR", EN: "perft DEPTH"}
	perftShort  = text.Message{FR: "Compter les suites de coups légaux d'une longueur donnée", EN: "Count the sequences of legal moves of a given length"}
	flagFEN     = text.Message{FR: "partir de cette position (`FEN`, liste ou « 960 N »)", EN: "start from this position (`FEN`, list or \"960 N\")"}
	flagDivide  = text.Message{FR: "détailler le compte par premier coup", EN: "break the count down by first move"}
	flagThreads = text.Message{FR: "compter sur `N` fils d'exécution", EN: "count on `N` threads"}
	flagHash    = text.Message{FR: "retenir les positions déjà comptées (32 Mo par fil)", EN: "remember the positions counted (32 MB a thread)"}
)

// The pgn command.
var (
	pgnUse       = text.Message{FR: "pgn FICHIER", EN: "pgn FILE"}
	pgnShort     = text.Message{FR: "Vérifier ou réécrire un fichier PGN (- lit l'entrée standard)", EN: "Check or rewrite a PGN file (- reads the standard input)"}
	flagExport   = text.Message{FR: "réécrire les parties en PGN standard", EN: "rewrite the games as standard PGN"}
	flagECO      = text.Message{FR: "nommer l'ouverture de chaque partie", EN: "name each game's opening"}
	flagLetters  = text.Message{FR: "`LANGUE` des lettres des pièces : {0}", EN: "`LANGUAGE` of the piece letters: {0}"}
	flagEncoding = text.Message{FR: "`ENCODAGE` du fichier, comme windows-1251", EN: "the file's `ENCODING`, such as windows-1251"}
	moreWarnings = text.Message{
		FR: "{0} {0|autre avertissement|autres avertissements} du même genre ; --json les donne tous.",
		EN: "{0} more {0|warning|warnings} of the same kinds; --json gives them all.",
	}
	pgnGame  = text.Message{FR: "{0}. {1} - {2} : {3}, {4} {4|demi-coup|demi-coups}, {5}", EN: "{0}. {1} - {2}: {3}, {4} {4|half-move|half-moves}, {5}"}
	pgnTotal = text.Message{FR: "{0} {0|partie|parties}, dont {1} en erreur.", EN: "{0} {0|game|games}, {1} bad."}
)

var flagChess960 = text.Message{
	FR: "lire KQkq comme en Chess960, et écrire le roque e1h1",
	EN: "read KQkq as in Chess960, and write castling as e1h1",
}

// The status command.
var (
	statusShort      = text.Message{FR: "Dire l'état et les coups d'une position (FEN ou liste)", EN: "Give the state and the moves of a position (FEN or list)"}
	turnLine         = text.Message{FR: "Trait : {0}", EN: "Turn: {0}"}
	claimable        = text.Message{FR: "La nulle peut être réclamée : 50 coups sans prise ni coup de pion.", EN: "A draw can be claimed: 50 moves without a capture or a pawn move."}
	chess960Start    = text.Message{FR: "Chess960 : position de départ n° {0}", EN: "Chess960: starting position no. {0}"}
	chess960Castling = text.Message{FR: "Chess960 : le roque s'écrit du roi vers sa tour", EN: "Chess960: castling is written from the king to its rook"}
	boardList        = text.Message{FR: "Échiquier : {0}", EN: "Board: {0}"}
)

// The uci command.
var (
	uciShort = text.Message{FR: "Prêter le robot d'échecs à une interface UCI", EN: "Lend the chess robot to a UCI interface"}
)
