package text

// The robot's advice: a move, then one of the reasons.
var (
	RobotAdvice       = Message{fr: "Conseil : {0} ({1}) {2}.", en: "Advice: {0} ({1}) {2}."}
	RobotLine         = Message{fr: "Suite attendue : {0} ({1})", en: "Expected line: {0} ({1})"}
	RobotImproves     = Message{fr: "place mieux {0}", en: "puts {0} on a better square"}
	RobotAdvancesPawn = Message{fr: "fait avancer un pion", en: "pushes a pawn on"}
	RobotTakesCentre  = Message{fr: "occupe le centre", en: "takes the centre"}
	RobotDevelops     = Message{fr: "développe {0}", en: "develops {0}"}
	RobotGivesCheck   = Message{fr: "fait échec", en: "gives check"}
	RobotCastles      = Message{fr: "met le roi à l'abri", en: "brings the king to safety"}
	RobotSavesPiece   = Message{fr: "pare la menace sur {0}", en: "meets the threat to {0}"}
	RobotEscapesCheck = Message{fr: "est la meilleure parade à l'échec", en: "is the best way out of check"}
	RobotSacrifices   = Message{fr: "offre {0} pour obtenir mieux", en: "offers {0} to get something better"}
	RobotTrades       = Message{fr: "prend {0} : c'est un échange", en: "takes {0} in a trade"}
	RobotWinsPiece    = Message{fr: "gagne {0}", en: "wins {0}"}
	RobotWinsMaterial = Message{fr: "gagne du matériel en quelques coups", en: "wins material in a few moves"}
	RobotPromotes     = Message{fr: "mène un pion à la promotion", en: "promotes a pawn"}
	RobotStopsMate    = Message{fr: "pare une menace de mat", en: "meets a threat of mate"}
	RobotDelaysMate   = Message{fr: "retarde le mat, qui est inévitable", en: "delays a mate that cannot be stopped"}
	RobotOnlyMove     = Message{fr: "est le seul coup possible", en: "is the only move"}
	RobotMates        = Message{fr: "fait mat en {0} {0|coup|coups}", en: "mates in {0} {0|move|moves}"}
)

// The review of a game, and the analysis of a position.
var (
	RobotChartTitle = Message{
		fr: "Évaluation en pions (+ : avantage aux Blancs, - : aux Noirs)",
		en: "Evaluation in pawns (+: White is better, -: Black is)",
	}
	RobotAfterMove  = Message{fr: "Après le coup {0} : {1}", en: "After move {0}: {1}"}
	RobotNoMoves    = Message{fr: "Aucun coup à analyser.", en: "There is no move to review."}
	RobotNoMistakes = Message{fr: "Aucune erreur.", en: "No mistakes."}
	RobotSlip       = Message{fr: "{0}  {1} ({2} → {3}) ; mieux : {4}", en: "{0}  {1} ({2} → {3}); better: {4}"}
	RobotTotals     = Message{
		fr: "{0} : {1} {1|imprécision|imprécisions}, {2} {2|erreur|erreurs}, {3} {3|gaffe|gaffes}",
		en: "{0}: {1} {1|inaccuracy|inaccuracies}, {2} {2|mistake|mistakes}, {3} {3|blunder|blunders}",
	}
	RobotInaccuracy = Message{fr: "imprécision", en: "inaccuracy"}
	RobotMistake    = Message{fr: "erreur", en: "mistake"}
	RobotBlunder    = Message{fr: "gaffe", en: "blunder"}

	RobotBestMove    = Message{fr: "Meilleur coup : {0} ({1})", en: "Best move: {0} ({1})"}
	RobotSearched    = Message{fr: "Profondeur {0}, {1} positions ; + : avantage aux Blancs, # : mat", en: "Depth {0}, {1} positions; +: White is better, #: mate"}
	RobotCheckmated  = Message{fr: "Aucun coup à jouer : échec et mat.", en: "No move to play: checkmate."}
	RobotStalemated  = Message{fr: "Aucun coup à jouer : pat.", en: "No move to play: stalemate."}
	RobotGameHeading = Message{fr: "Partie {0} : {1} - {2}, {3}", en: "Game {0}: {1} - {2}, {3}"}
)
