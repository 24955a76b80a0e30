package text

// The robot's advice: a move, then one of the reasons.
var (
	RobotAdvice       = Message{FR: "Conseil : {0} ({1}) {2}.", EN: "Advice: {0} ({1}) {2}."}
	RobotLine         = Message{FR: "Suite attendue : {0} ({1})", EN: "Expected line: {0} ({1})"}
	RobotImproves     = Message{FR: "place mieux {0}", EN: "puts {0} on a better square"}
	RobotAdvancesPawn = Message{FR: "fait avancer un pion", EN: "pushes a pawn on"}
	RobotTakesCentre  = Message{FR: "occupe le centre", EN: "takes the centre"}
	RobotDevelops     = Message{FR: "développe {0}", EN: "develops {0}"}
	RobotGivesCheck   = Message{FR: "fait échec", EN: "gives check"}
	RobotCastles      = Message{FR: "met le roi à l'abri", EN: "brings the king to safety"}
	RobotSavesPiece   = Message{FR: "pare la menace sur {0}", EN: "meets the threat to {0}"}
	RobotEscapesCheck = Message{FR: "est la meilleure parade à l'échec", EN: "is the best way out of check"}
	RobotSacrifices   = Message{FR: "offre {0} pour obtenir mieux", EN: "offers {0} to get something better"}
	RobotTrades       = Message{FR: "prend {0} : c'est un échange", EN: "takes {0} in a trade"}
	RobotWinsPiece    = Message{FR: "gagne {0}", EN: "wins {0}"}
	RobotWinsMaterial = Message{FR: "gagne du matériel en quelques coups", EN: "wins material in a few moves"}
	RobotPromotes     = Message{FR: "mène un pion à la promotion", EN: "promotes a pawn"}
	RobotStopsMate    = Message{FR: "pare une menace de mat", EN: "meets a threat of mate"}
	RobotDelaysMate   = Message{FR: "retarde le mat, qui est inévitable", EN: "delays a mate that cannot be stopped"}
	RobotOnlyMove     = Message{FR: "est le seul coup possible", EN: "is the only move"}
	RobotMates        = Message{FR: "fait mat en {0} {0|coup|coups}", EN: "mates in {0} {0|move|moves}"}
)

// The review of a game, and the analysis of a position.
var (
	RobotChartTitle = Message{
		FR: "Évaluation en pions (+ : avantage aux Blancs, - : aux Noirs)",
		EN: "Evaluation in pawns (+: White is better, -: Black is)",
	}
	RobotAfterMove  = Message{FR: "Après le coup {0} : {1}", EN: "After move {0}: {1}"}
	RobotNoMoves    = Message{FR: "Aucun coup à analyser.", EN: "There is no move to review."}
	RobotNoMistakes = Message{FR: "Aucune erreur.", EN: "No mistakes."}
	RobotSlip       = Message{FR: "{0}  {1} ({2} → {3}) ; mieux : {4}", EN: "{0}  {1} ({2} → {3}); better: {4}"}
	RobotTotals     = Message{
		FR: "{0} : {1} {1|imprécision|imprécisions}, {2} {2|erreur|erreurs}, {3} {3|gaffe|gaffes}",
		EN: "{0}: {1} {1|inaccuracy|inaccuracies}, {2} {2|mistake|mistakes}, {3} {3|blunder|blunders}",
	}
	RobotInaccuracy = Message{FR: "imprécision", EN: "inaccuracy"}
	RobotMistake    = Message{FR: "erreur", EN: "mistake"}
	RobotBlunder    = Message{FR: "gaffe", EN: "blunder"}

	RobotBestMove    = Message{FR: "Meilleur coup : {0} ({1})", EN: "Best move: {0} ({1})"}
	RobotSearched    = Message{FR: "Profondeur {0}, {1} positions ; + : avantage aux Blancs, # : mat", EN: "Depth {0}, {1} positions; +: White is better, #: mate"}
	RobotCheckmated  = Message{FR: "Aucun coup à jouer : échec et mat.", EN: "No move to play: checkmate."}
	RobotStalemated  = Message{FR: "Aucun coup à jouer : pat.", EN: "No move to play: stalemate."}
	RobotGameHeading = Message{FR: "Partie {0} : {1} - {2}, {3}", EN: "Game {0}: {1} - {2}, {3}"}
)
