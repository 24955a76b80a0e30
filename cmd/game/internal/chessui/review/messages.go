package review

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/coach"
)

// The messages of advice.go.
var (
	adviceLine   = text.Message{FR: "Conseil : {0} ({1}) {2}.", EN: "Advice: {0} ({1}) {2}."}
	expectedLine = text.Message{FR: "Suite attendue : {0} ({1})", EN: "Expected line: {0} ({1})"}
	improves     = text.Message{FR: "place mieux {0}", EN: "puts {0} on a better square"}
	advancesPawn = text.Message{FR: "fait avancer un pion", EN: "pushes a pawn on"}
	takesCentre  = text.Message{FR: "occupe le centre", EN: "takes the centre"}
	develops     = text.Message{FR: "développe {0}", EN: "develops {0}"}
	givesCheck   = text.Message{FR: "fait échec", EN: "gives check"}
	castles      = text.Message{FR: "met le roi à l'abri", EN: "brings the king to safety"}
	savesPiece   = text.Message{FR: "pare la menace sur {0}", EN: "meets the threat to {0}"}
	escapesCheck = text.Message{FR: "est la meilleure parade à l'échec", EN: "is the best way out of check"}
	sacrifices   = text.Message{FR: "offre {0} pour obtenir mieux", EN: "offers {0} to get something better"}
	trades       = text.Message{FR: "prend {0} : c'est un échange", EN: "takes {0} in a trade"}
	winsPiece    = text.Message{FR: "gagne {0}", EN: "wins {0}"}
	winsMaterial = text.Message{FR: "gagne du matériel en quelques coups", EN: "wins material in a few moves"}
	promotes     = text.Message{FR: "mène un pion à la promotion", EN: "promotes a pawn"}
	stopsMate    = text.Message{FR: "pare une menace de mat", EN: "meets a threat of mate"}
	delaysMate   = text.Message{FR: "retarde le mat, qui est inévitable", EN: "delays a mate that cannot be stopped"}
	onlyMove     = text.Message{FR: "est le seul coup possible", EN: "is the only move"}
	mates        = text.Message{FR: "fait mat en {0} {0|coup|coups}", EN: "mates in {0} {0|move|moves}"}
	takesPiece   = text.Message{FR: "prend {0}", EN: "takes {0}"}
	bringsOff    = text.Message{FR: "réussit {0}", EN: "brings off {0}"}
	clueLine     = text.Message{FR: "Indice : jouez {0} qui est en {1}.", EN: "Clue: move {0} on {1}."}
)

// Chart messages.
var (
	afterMove = text.Message{FR: "Après le coup {0} : {1}", EN: "After move {0}: {1}"}
)

// The messages of command.go.
var (
	gameHeading  = text.Message{FR: "Partie {0} : {1} - {2}, {3}", EN: "Game {0}: {1} - {2}, {3}"}
	analyseUse   = text.Message{FR: "analyse [FICHIER]", EN: "analyse [FILE]"}
	analyseShort = text.Message{FR: "Analyser une position, ou les parties d'un fichier PGN", EN: "Analyse a position, or the games of a PGN file"}
	flagFEN      = text.Message{FR: "analyser cette `POSITION` (FEN ou liste)", EN: "analyse this `POSITION` (FEN or list)"}
	flagDepth    = text.Message{FR: "chercher sur `N` demi-coups", EN: "search `N` half-moves deep"}
	flagTime     = text.Message{FR: "réfléchir ce nombre de `SECONDES` par position", EN: "think this many `SECONDS` a position"}
	flagLines    = text.Message{FR: "montrer les `N` meilleurs coups d'une position", EN: "show the `N` best moves of a position"}
	flagThreads  = text.Message{FR: "chercher sur `N` cœurs", EN: "search on `N` cores"}
	flagHash     = text.Message{FR: "donner `N` Mio de mémoire à la recherche", EN: "give the search `N` MiB of memory"}
	flagGame     = text.Message{FR: "n'analyser que la partie numéro `N`", EN: "analyse only game number `N`"}
	flagExport   = text.Message{FR: "n'écrire que le PGN annoté", EN: "write only the annotated PGN"}
	needsInput   = text.Message{FR: "donnez soit un fichier PGN (- pour l'entrée standard), soit --fen.", EN: "give either a PGN file (- for standard input) or --fen."}
)

// Line messages.
var (
	bestMove   = text.Message{FR: "Meilleur coup : {0} ({1})", EN: "Best move: {0} ({1})"}
	searched   = text.Message{FR: "Profondeur {0}, {1} positions ; + : avantage aux Blancs, # : mat", EN: "Depth {0}, {1} positions; +: White is better, #: mate"}
	checkmated = text.Message{FR: "Aucun coup à jouer : échec et mat.", EN: "No move to play: checkmate."}
	stalemated = text.Message{FR: "Aucun coup à jouer : pat.", EN: "No move to play: stalemate."}
)

var tactics = map[coach.Motif]text.Message{
	coach.Fork:             {FR: "une fourchette sur {0}", EN: "a fork of {0}"},
	coach.Pin:              {FR: "un clouage sur {0}", EN: "a pin on {0}"},
	coach.Skewer:           {FR: "une enfilade sur {0}", EN: "a skewer of {0}"},
	coach.DiscoveredAttack: {FR: "une attaque à la découverte sur {0}", EN: "a discovered attack on {0}"},
	coach.RemovesDefender:  {FR: "une attaque sur ce qui défend {0}", EN: "an attack on what guards {0}"},
	coach.TrappedPiece:     {FR: "un piège qui enferme {0}", EN: "a trap for {0}"},
	coach.Promotion:        {FR: "une promotion", EN: "a promotion"},
}

// Reason messages.
var (
	sentence        = text.Message{FR: "{0} {1} : {2}.", EN: "{0} {1}: {2}."}
	hangs           = text.Message{FR: "laisse {0} en prise", EN: "leaves {0} hanging"}
	hangsOn         = text.Message{FR: "laisse en prise {0} qui est en {1}", EN: "leaves {0} on {1} hanging"}
	allows          = text.Message{FR: "permet {0}", EN: "allows {0}"}
	allowsMate      = text.Message{FR: "permet un mat en {0} {0|coup|coups}", EN: "allows mate in {0}"}
	allowsBackRank  = text.Message{FR: "permet le mat du couloir", EN: "allows a back-rank mate"}
	losesMaterial   = text.Message{FR: "perd du matériel", EN: "loses material"}
	misses          = text.Message{FR: "manque {0}", EN: "misses {0}"}
	missesMate      = text.Message{FR: "manque un mat en {0} {0|coup|coups}", EN: "misses mate in {0}"}
	missesPiece     = text.Message{FR: "manque l'occasion de prendre {0}", EN: "misses the chance to take {0}"}
	missesMaterial  = text.Message{FR: "manque un gain de matériel", EN: "misses a gain of material"}
	discoveredCheck = text.Message{FR: "un échec à la découverte", EN: "a discovered check"}
	both            = text.Message{FR: "deux {0}", EN: "two {0}"}
	answered        = text.Message{FR: "{0} ne suffit pas : {1} ({2}).", EN: "{0} is not enough: {1} ({2})."}
	fallsShort      = text.Message{FR: "{0} ne suffit pas ({1}).", EN: "{0} is not enough ({1})."}
)

// Report messages.
var (
	chartTitle = text.Message{
		FR: "Évaluation en pions (+ : avantage aux Blancs, - : aux Noirs)",
		EN: "Evaluation in pawns (+: White is better, -: Black is)",
	}
	noMoves      = text.Message{FR: "Aucun coup à analyser.", EN: "There is no move to review."}
	noMistakes   = text.Message{FR: "Aucune erreur.", EN: "No mistakes."}
	accuracyLine = text.Message{FR: "Précision : {0}", EN: "Accuracy: {0}"}
	sideAccuracy = text.Message{FR: "{0} {1} %", EN: "{0} {1}%"}
	momentsTitle = text.Message{FR: "{0|Le moment clé|Les moments clés} :", EN: "The key {0|moment|moments}:"}
	othersTitle  = text.Message{FR: "Les autres erreurs :", EN: "The other mistakes:"}
	verdictLine  = text.Message{FR: "{0}  {1} ({2} → {3}) ; mieux : {4}", EN: "{0}  {1} ({2} → {3}); better: {4}"}
	totalsLine   = text.Message{
		FR: "{0} : {1} {1|imprécision|imprécisions}, {2} {2|erreur|erreurs}, {3} {3|gaffe|gaffes}",
		EN: "{0}: {1} {1|inaccuracy|inaccuracies}, {2} {2|mistake|mistakes}, {3} {3|blunder|blunders}",
	}
	inaccuracy = text.Message{FR: "imprécision", EN: "inaccuracy"}
	mistake    = text.Message{FR: "erreur", EN: "mistake"}
	blunder    = text.Message{FR: "gaffe", EN: "blunder"}
)

// The messages that the puzzles share.
var (
	ClueUsage     = text.Message{FR: "indice", EN: "clue"}
	ClueHelp      = text.Message{FR: "la pièce à jouer", EN: "the piece to move"}
	SolutionUsage = text.Message{FR: "solution", EN: "solution"}
	SolutionHelp  = text.Message{FR: "voir la réponse", EN: "see the answer"}
)

// Retry messages.
var (
	tryAgain       = text.Message{FR: "Essayez encore.", EN: "Try again."}
	nothingToRetry = text.Message{FR: "cette partie n'a aucune erreur à corriger.", EN: "this game has no mistake to correct."}
	retryTitle     = text.Message{FR: "À revoir ({0} sur {1}) : {2} ont joué {3}", EN: "Mistake {0} of {1}: {2} played {3}"}
	retryWays      = text.Message{
		FR: "Trouvez mieux, ou tapez « indice », « solution » ou « retour ».",
		EN: "Find a better move, or type \"clue\", \"solution\" or \"back\".",
	}
	retryPrompt  = text.Message{FR: "Meilleur coup : ", EN: "Better move: "}
	playedInGame = text.Message{FR: "C'est le coup de la partie.", EN: "That is the move of the game."}
	wellDone     = text.Message{FR: "Bien joué : {0} est un bon coup.", EN: "Well done: {0} is a good move."}
	nextTip      = text.Message{FR: "Tapez « erreur » pour passer à la suivante.", EN: "Type \"mistake\" for the next one."}
	retryUsage   = text.Message{FR: "erreur", EN: "mistake"}
	retryHelp    = text.Message{FR: "rejouer la prochaine erreur de la partie", EN: "try the game's next mistake again"}
	skipHelp     = text.Message{FR: "passer à l'erreur suivante", EN: "go to the next mistake"}
	backUsage    = text.Message{FR: "retour", EN: "back"}
	backHelp     = text.Message{FR: "revenir à la partie (ou Entrée)", EN: "go back to the game (or Enter)"}
)

// Review messages.
var (
	reviewing = text.Message{FR: "Analyse de la partie : {0} %", EN: "Reviewing the game: {0}%"}
	retryTip  = text.Message{FR: "Tapez « erreur » pour chercher un meilleur coup.", EN: "Type \"mistake\" to look for a better move."}
	keptLine  = text.Message{
		FR: "Vous retrouverez {0} de vos gaffes dans Tactique (TA).",
		EN: "You will meet {0} of your blunders again in Tactics (TA).",
	}
)

// Pages and diagrams.
var (
	flagHTML     = text.Message{FR: "écrire l'analyse dans ce `FICHIER`, une page à lire ou à envoyer", EN: "write the review to this `FILE`, a page to read or to send"}
	diagramSaved = text.Message{FR: "Diagramme enregistré dans {0}.", EN: "Diagram saved in {0}."}
)
