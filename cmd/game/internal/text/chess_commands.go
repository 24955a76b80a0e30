package text

// game chess perft, status and pgn.
var (
	ChessShort = Message{fr: "Outils d'échecs : positions, fichiers PGN, analyse", en: "Chess tools: positions, PGN files, analysis"}

	ChessPerftUse    = Message{fr: "perft PROFONDEUR", en: "perft DEPTH"}
	ChessPerftShort  = Message{fr: "Compter les suites de coups légaux d'une longueur donnée", en: "Count the sequences of legal moves of a given length"}
	ChessFlagFEN     = Message{fr: "partir de cette position (`FEN` ou liste)", en: "start from this position (`FEN` or list)"}
	ChessFlagDivide  = Message{fr: "détailler le compte par premier coup", en: "break the count down by first move"}
	ChessFlagThreads = Message{fr: "compter sur `N` fils d'exécution", en: "count on `N` threads"}
	ChessFlagHash    = Message{fr: "retenir les positions déjà comptées (32 Mo par fil)", en: "remember the positions counted (32 MB a thread)"}

	ChessStatusShort = Message{fr: "Dire l'état et les coups d'une position (FEN ou liste)", en: "Give the state and the moves of a position (FEN or list)"}
	ChessState       = Message{fr: "État : {0}", en: "State: {0}"}
	ChessTurn        = Message{fr: "Trait : {0}", en: "Turn: {0}"}
	ChessCheckFrom   = Message{fr: "Échec au roi depuis {0} !", en: "Check from {0}!"}
	ChessClaimable   = Message{fr: "La nulle peut être réclamée : 50 coups sans prise ni coup de pion.", en: "A draw can be claimed: 50 moves without a capture or a pawn move."}
	ChessBoardList   = Message{fr: "Échiquier : {0}", en: "Board: {0}"}
	ChessLegalMoves  = Message{fr: "{0} {0|coup possible|coups possibles} : {1}", en: "{0} legal {0|move|moves}: {1}"}

	ChessPGNUse     = Message{fr: "pgn FICHIER", en: "pgn FILE"}
	ChessPGNShort   = Message{fr: "Vérifier ou réécrire un fichier PGN (- lit l'entrée standard)", en: "Check or rewrite a PGN file (- reads the standard input)"}
	ChessFlagExport = Message{fr: "réécrire les parties en PGN standard", en: "rewrite the games as standard PGN"}
	ChessPGNGame    = Message{fr: "{0}. {1} - {2} : {3}, {4} {4|demi-coup|demi-coups}, {5}", en: "{0}. {1} - {2}: {3}, {4} {4|half-move|half-moves}, {5}"}
	ChessPGNTotal   = Message{fr: "{0} {0|partie|parties}, dont {1} en erreur.", en: "{0} {0|game|games}, {1} bad."}
	ChessNoGame     = Message{fr: "{0} ne contient aucune partie.", en: "{0} holds no game."}
)
