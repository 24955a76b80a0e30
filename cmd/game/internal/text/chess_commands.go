package text

// game chess perft, status and pgn.
var (
	ChessShort = Message{FR: "Outils d'échecs : positions, fichiers PGN, analyse", EN: "Chess tools: positions, PGN files, analysis"}

	ChessPerftUse    = Message{FR: "perft PROFONDEUR", EN: "perft DEPTH"}
	ChessPerftShort  = Message{FR: "Compter les suites de coups légaux d'une longueur donnée", EN: "Count the sequences of legal moves of a given length"}
	ChessFlagFEN     = Message{FR: "partir de cette position (`FEN` ou liste)", EN: "start from this position (`FEN` or list)"}
	ChessFlagDivide  = Message{FR: "détailler le compte par premier coup", EN: "break the count down by first move"}
	ChessFlagThreads = Message{FR: "compter sur `N` fils d'exécution", EN: "count on `N` threads"}
	ChessFlagHash    = Message{FR: "retenir les positions déjà comptées (32 Mo par fil)", EN: "remember the positions counted (32 MB a thread)"}

	ChessStatusShort = Message{FR: "Dire l'état et les coups d'une position (FEN ou liste)", EN: "Give the state and the moves of a position (FEN or list)"}
	ChessState       = Message{FR: "État : {0}", EN: "State: {0}"}
	ChessTurn        = Message{FR: "Trait : {0}", EN: "Turn: {0}"}
	ChessCheckFrom   = Message{FR: "Échec au roi depuis {0} !", EN: "Check from {0}!"}
	ChessClaimable   = Message{FR: "La nulle peut être réclamée : 50 coups sans prise ni coup de pion.", EN: "A draw can be claimed: 50 moves without a capture or a pawn move."}
	ChessBoardList   = Message{FR: "Échiquier : {0}", EN: "Board: {0}"}
	ChessLegalMoves  = Message{FR: "{0} {0|coup possible|coups possibles} : {1}", EN: "{0} legal {0|move|moves}: {1}"}

	ChessPGNUse     = Message{FR: "pgn FICHIER", EN: "pgn FILE"}
	ChessPGNShort   = Message{FR: "Vérifier ou réécrire un fichier PGN (- lit l'entrée standard)", EN: "Check or rewrite a PGN file (- reads the standard input)"}
	ChessFlagExport = Message{FR: "réécrire les parties en PGN standard", EN: "rewrite the games as standard PGN"}
	ChessPGNGame    = Message{FR: "{0}. {1} - {2} : {3}, {4} {4|demi-coup|demi-coups}, {5}", EN: "{0}. {1} - {2}: {3}, {4} {4|half-move|half-moves}, {5}"}
	ChessPGNTotal   = Message{FR: "{0} {0|partie|parties}, dont {1} en erreur.", EN: "{0} {0|game|games}, {1} bad."}
	ChessNoGame     = Message{FR: "{0} ne contient aucune partie.", EN: "{0} holds no game."}
)
