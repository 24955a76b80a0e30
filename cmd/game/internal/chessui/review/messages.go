package review

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/summary"
)

// Advice and clues.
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

// The evaluation chart.
var (
	afterMove = text.Message{FR: "Après le coup {0} : {1}", EN: "After move {0}: {1}"}
)

// The command line.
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
	flagPlayer   = text.Message{FR: "faire le bilan des parties du joueur `NOM`", EN: "sum up the games of the player `NAME`"}
	needsInput   = text.Message{FR: "donnez soit un fichier PGN (- pour l'entrée standard), soit --fen.", EN: "give either a PGN file (- for standard input) or --fen."}
)

// The analysis of a position.
var (
	bestMove   = text.Message{FR: "Meilleur coup : {0} ({1})", EN: "Best move: {0} ({1})"}
	searched   = text.Message{FR: "Profondeur {0}, {1} positions ; + : avantage aux Blancs, # : mat", EN: "Depth {0}, {1} positions; +: White is better, #: mate"}
	checkmated = text.Message{FR: "Aucun coup à jouer : échec et mat.", EN: "No move to play: checkmate."}
	stalemated = text.Message{FR: "Aucun coup à jouer : pat.", EN: "No move to play: stalemate."}
)

// Why a move is a mistake.
var (
	sentence         = text.Message{FR: "{0} {1} : {2}.", EN: "{0} {1}: {2}."}
	shortSentence    = text.Message{FR: "{0} {1}.", EN: "{0} {1}."}
	hangs            = text.Message{FR: "laisse {0} en prise", EN: "leaves {0} hanging"}
	hangsOn          = text.Message{FR: "laisse en prise {0} qui est en {1}", EN: "leaves {0} on {1} hanging"}
	takesDefended    = text.Message{FR: "prend {1}, mais laisse {0} en prise", EN: "takes {1}, but leaves {0} hanging"}
	becausePinned    = text.Message{FR: "{0}, car son défenseur est cloué", EN: "{0}, because its defender is pinned"}
	whosePinned      = text.Message{FR: "{0}, dont le défenseur est cloué", EN: "{0}, whose defender is pinned"}
	passedPawnRuns   = text.Message{FR: "laisse filer un pion passé, qu'aucun pion ne peut arrêter", EN: "lets a passed pawn run, which no pawn can stop"}
	outnumbered      = text.Message{FR: "perd {0} en {1}, qui a {2} attaquants pour {3} {3|défenseur|défenseurs}", EN: "loses {0} on {1}, which has {2} attackers and only {3} {3|defender|defenders}"}
	loses            = text.Message{FR: "perd {0}", EN: "loses {0}"}
	losesFor         = text.Message{FR: "perd {0} contre {1}", EN: "loses {0} for {1}"}
	allows           = text.Message{FR: "permet {0}", EN: "allows {0}"}
	allowsSacrifice  = text.Message{FR: "permet un sacrifice qui gagne {0}", EN: "allows a sacrifice that wins {0}"}
	allowsMateThreat = text.Message{FR: "permet une menace de mat qui coûte {0}", EN: "allows a threat of mate that costs {0}"}
	allowsPawnRun    = text.Message{FR: "laisse un pion aller à dame, ce qui coûte {0}", EN: "lets a pawn promote, which costs {0}"}
	allowsTrade      = text.Message{FR: "laisse échanger {0}, qu'il valait mieux garder", EN: "lets {0} be traded, when it was better kept"}
	cannotStop       = text.Message{FR: "ne peut plus empêcher {0}", EN: "can no longer stop {0}"}
	mateInMoves      = text.Message{FR: "un mat en {0} {0|coup|coups}", EN: "mate in {0}"}
	backRankMate     = text.Message{FR: "le mat du couloir", EN: "a back-rank mate"}
	smotheredMate    = text.Message{FR: "un mat à l'étouffée", EN: "a smothered mate"}
	stalemates       = text.Message{FR: "fait pat : l'adversaire ne peut plus jouer, et la partie est nulle", EN: "is stalemate: the opponent cannot move, and the game is drawn"}
	opensShelter     = text.Message{FR: "avance un pion qui abritait le roi", EN: "pushes a pawn that sheltered the king"}
	tradesAlike      = text.Message{FR: "échange {0}, qu'il valait mieux garder", EN: "trades {0}, which was better kept"}
	misses           = text.Message{FR: "manque {0}", EN: "misses {0}"}
	missesPiece      = text.Message{FR: "manque l'occasion de prendre {0}", EN: "misses the chance to take {0}"}
	takesFirst       = text.Message{FR: "manque l'occasion de prendre d'abord {0}", EN: "misses the chance to take {0} first"}
	missesGain       = text.Message{FR: "manque l'occasion de gagner {0}", EN: "misses the chance to win {0}"}
	missesGainFor    = text.Message{FR: "manque l'occasion de gagner {0} contre {1}", EN: "misses the chance to win {0} for {1}"}
	gainsTime        = text.Message{FR: "gagner un temps en {0}", EN: "gain time by {0}"}
	takesInTime      = text.Message{FR: "prendre {1} tout en {0}", EN: "take {1} while {0}"}
	attacking        = text.Message{FR: "attaquant {0}", EN: "attacking {0}"}
	givingCheck      = text.Message{FR: "donnant échec", EN: "giving check"}
	answered         = text.Message{FR: "{0} ne suffit pas : {1} ({2}).", EN: "{0} is not enough: {1} ({2})."}
	fallsShort       = text.Message{FR: "{0} ne suffit pas ({1}).", EN: "{0} is not enough ({1})."}
)

// clauses take the targets of their reason, its moves to mate, or how time is gained.
var clauses = [...]text.Message{
	coach.MissesMate:      {FR: "manque un mat en {0} {0|coup|coups}", EN: "misses mate in {0}"},
	coach.Sacrifice:       {FR: "laisse l'adversaire sacrifier {0} pour une attaque décisive", EN: "lets the opponent sacrifice {0} for a winning attack"},
	coach.Stalemate:       {FR: "laisse l'adversaire se sauver par le pat", EN: "lets the opponent escape by stalemate"},
	coach.HastensMate:     {FR: "hâte la fin d'une partie perdue, par un mat en {0} {0|coup|coups}", EN: "hastens the end of a lost game, with mate in {0}"},
	coach.AllowsPerpetual: {FR: "permet un échec perpétuel, qui fait partie nulle", EN: "allows a perpetual check, which is a draw"},
	coach.MissesPerpetual: {FR: "manque un échec perpétuel, qui sauvait la partie", EN: "misses a perpetual check, which would save the game"},
	coach.MissesThreat:    {FR: "manque l'occasion de {0}", EN: "misses the chance to {0}"},
	coach.PassedPawn:      {FR: "laisse à l'adversaire un pion passé, qu'aucun pion ne peut arrêter", EN: "gives the opponent a passed pawn, which no pawn can stop"},
	coach.LosesCastling:   {FR: "fait perdre le droit de roquer, et le roi reste exposé", EN: "loses the right to castle, and the king stays exposed"},
	coach.KingShelter:     {FR: "laisse détruire l'abri de pions du roi", EN: "lets the king's shelter of pawns be broken"},
	coach.KingAttack:      {FR: "laisse les pièces adverses attaquer le roi", EN: "lets the opposing pieces get at the king"},
	coach.KingInvades:     {FR: "laisse entrer le roi adverse parmi les pions", EN: "lets the opposing king in among the pawns"},
	coach.WeakPawns:       {FR: "laisse deux pions doublés, qui ne peuvent plus se défendre l'un l'autre", EN: "leaves two pawns doubled, unable to defend each other"},
	coach.BadTrade:        {FR: "échange {0}, qu'il valait mieux garder, contre {1}", EN: "trades {0}, which was better kept, for {1}"},
	coach.LosesTime:       {FR: "laisse l'adversaire {0}", EN: "lets the opponent {0}"},

	coach.MissesPassedPawn: {FR: "manque l'occasion de lancer un pion vers la promotion, sans pion adverse pour l'arrêter", EN: "misses the chance to send a pawn towards promotion, with no pawn to stop it"},
	coach.MissesTrade:      {FR: "laisse en jeu {0} adverse, qu'il valait mieux échanger", EN: "leaves {0} on the board, when it was better traded off"},
}

var onePiece = [...]text.Message{
	chess.Pawn:   {FR: "un pion", EN: "a pawn"},
	chess.Knight: {FR: "un cavalier", EN: "a knight"},
	chess.Bishop: {FR: "un fou", EN: "a bishop"},
	chess.Rook:   {FR: "une tour", EN: "a rook"},
}

// The report on a game.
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

// Commands that the puzzles have too.
var (
	ClueUsage     = text.Message{FR: "indice", EN: "clue"}
	ClueHelp      = text.Message{FR: "la pièce à jouer", EN: "the piece to move"}
	SolutionUsage = text.Message{FR: "solution", EN: "solution"}
	SolutionHelp  = text.Message{FR: "voir la réponse", EN: "see the answer"}
)

// Trying a mistake again.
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

// Reviewing a game.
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

// The command that sums up a player's games.
var (
	SummaryUsage   = text.Message{FR: "bilan [NOM]", EN: "summary [NAME]"}
	SummaryHelp    = text.Message{FR: "ce qu'un joueur réussit et rate, sur toutes ses parties", EN: "what a player gets right and wrong, over all their games"}
	reviewingNth   = text.Message{FR: "Analyse de la partie {0} sur {1} : {2} %", EN: "Reviewing game {0} of {1}: {2}%"}
	noGamesToSum   = text.Message{FR: "il n'y a aucune partie pour un bilan : jouez-en (EC), ou ouvrez un fichier PGN.", EN: "there is no game to sum up: play some (EC), or open a PGN file."}
	namelessGames  = text.Message{FR: "ces parties ne nomment pas leurs joueurs : remplissez leurs en-têtes White et Black.", EN: "these games do not name their players: fill in their White and Black tags."}
	whichPlayer    = text.Message{FR: "de qui faire le bilan ? Il y a notamment {0}. Tapez « bilan {1} ».", EN: "whose games? The players include {0}. Type \"summary {1}\"."}
	unknownPlayer  = text.Message{FR: "aucune partie de « {0} ». Il y a notamment {1}.", EN: "no game of \"{0}\". The players include {1}."}
	severalPlayers = text.Message{FR: "« {0} » peut désigner {1} : donnez le nom entier.", EN: "\"{0}\" fits {1}: give the whole name."}
	quotedName     = text.Message{FR: "« {0} »", EN: "\"{0}\""}
)

// The summary of a player's games.
var (
	summaryTitle  = text.Message{FR: "Bilan de {0}", EN: "Summary for {0}"}
	titled        = text.Message{FR: "{0} : {1}", EN: "{0}: {1}"}
	gameCount     = text.Message{FR: "{0} {0|partie|parties}", EN: "{0} {0|game|games}"}
	resultCounts  = text.Message{FR: "{0} {0|gagnée|gagnées}, {1} {1|nulle|nulles}, {2} {2|perdue|perdues}", EN: "{0} won, {1} drawn, {2} lost"}
	tooFewGames   = text.Message{FR: "C'est trop peu de parties pour conclure : il en faut au moins {0}.", EN: "That is too few games to tell: it takes at least {0}."}
	accuracyTitle = text.Message{FR: "Précision : {0} %", EN: "Accuracy: {0}%"}
	tooFewMoves   = text.Message{FR: "{0} (trop peu de coups)", EN: "{0} (too few moves)"}
	openingsTitle = text.Message{FR: "Ouvertures les plus jouées", EN: "Openings played most"}
	openingLine   = text.Message{FR: "{0} ({1}) : {2}", EN: "{0} ({1}): {2}"}
	habitsTitle   = text.Message{FR: "Erreurs les plus fréquentes, sur {0}", EN: "Commonest mistakes, out of {0}"}
	habitLine     = text.Message{FR: "{0}. {1} : {2} fois", EN: "{0}. {1}: {2} {2|time|times}"}
	exampleLine   = text.Message{FR: "   Partie {0}, coup {1} : {2}", EN: "   Game {0}, move {1}: {2}"}
	nextTitle     = text.Message{FR: "À travailler maintenant", EN: "What to work on next"}
	takeBoth      = text.Message{FR: "Au menu, tapez « AP {0} » pour la leçon, puis « TA {1} » pour vous exercer.", EN: "At the menu, type \"AP {0}\" for the lesson, then \"TA {1}\" to practise."}
	takeLesson    = text.Message{FR: "Au menu, tapez « AP {0} » pour la leçon.", EN: "At the menu, type \"AP {0}\" for the lesson."}
	takeTheme     = text.Message{FR: "Au menu, tapez « TA {0} » pour vous exercer.", EN: "At the menu, type \"TA {0}\" to practise."}
	noHabit       = text.Message{FR: "Aucune erreur ne revient souvent. Au menu, « TA » vous exerce à tout.", EN: "No mistake keeps coming back. At the menu, \"TA\" gives all-round practice."}
)

var phaseNames = [...]text.Message{
	summary.Opening:    {FR: "ouverture", EN: "opening"},
	summary.Middlegame: {FR: "milieu de partie", EN: "middlegame"},
	summary.Endgame:    {FR: "finale", EN: "endgame"},
}

var withColor = [...]text.Message{
	chess.White: {FR: "avec les Blancs", EN: "with White"},
	chess.Black: {FR: "avec les Noirs", EN: "with Black"},
}

// motifCount sizes the tables below, so that every motif has a place.
const motifCount = coach.Overload + 1

var habitNames = [motifCount]text.Message{
	coach.Hangs:            {FR: "Laisser une pièce en prise", EN: "Leaving a piece hanging"},
	coach.Fork:             {FR: "Permettre une fourchette", EN: "Allowing a fork"},
	coach.Pin:              {FR: "Permettre un clouage", EN: "Allowing a pin"},
	coach.Skewer:           {FR: "Permettre une enfilade", EN: "Allowing a skewer"},
	coach.DiscoveredAttack: {FR: "Permettre une attaque à la découverte", EN: "Allowing a discovered attack"},
	coach.RemovesDefender:  {FR: "Laisser prendre un défenseur", EN: "Letting a defender be taken"},
	coach.TrappedPiece:     {FR: "Laisser enfermer une pièce", EN: "Letting a piece be trapped"},
	coach.Promotion:        {FR: "Laisser un pion aller à dame", EN: "Letting a pawn promote"},
	coach.LosesMaterial:    {FR: "Perdre du matériel en quelques coups", EN: "Losing material within a few moves"},
	coach.BackRank:         {FR: "Permettre le mat du couloir", EN: "Allowing a back-rank mate"},
	coach.AllowsMate:       {FR: "Permettre un mat", EN: "Allowing a mate"},
	coach.MissesMate:       {FR: "Manquer un mat", EN: "Missing a mate"},
	coach.MissesMaterial:   {FR: "Manquer l'occasion de gagner du matériel", EN: "Missing the chance to win material"},
	coach.Deflection:       {FR: "Laisser dévier un défenseur", EN: "Letting a defender be deflected"},
	coach.Overload:         {FR: "Surcharger un défenseur", EN: "Overloading a defender"},
	coach.Attraction:       {FR: "Se laisser attirer dans un piège", EN: "Being lured into a trap"},
	coach.Sacrifice:        {FR: "Permettre un sacrifice", EN: "Allowing a sacrifice"},
	coach.DoubleCheck:      {FR: "Permettre un échec double", EN: "Allowing a double check"},
	coach.SmotheredMate:    {FR: "Permettre un mat à l'étouffée", EN: "Allowing a smothered mate"},
	coach.Stalemate:        {FR: "Faire ou permettre un pat", EN: "Giving or allowing stalemate"},
	coach.MateThreat:       {FR: "Permettre une menace de mat", EN: "Allowing a threat of mate"},
	coach.HastensMate:      {FR: "Hâter le mat d'une partie perdue", EN: "Hastening mate in a lost game"},
	coach.AllowsPerpetual:  {FR: "Permettre un échec perpétuel", EN: "Allowing a perpetual check"},
	coach.MissesPerpetual:  {FR: "Manquer un échec perpétuel", EN: "Missing a perpetual check"},
	coach.MissesThreat:     {FR: "Manquer un coup qui attaque", EN: "Missing a move that attacks"},
	coach.MissesPassedPawn: {FR: "Oublier de pousser un pion passé", EN: "Not pushing a passed pawn"},
	coach.MissesTrade:      {FR: "Manquer un bon échange", EN: "Missing a good trade"},
	coach.ForcedMate:       {FR: "Subir un mat", EN: "Being mated"},
	coach.PassedPawn:       {FR: "Laisser filer un pion passé", EN: "Letting a passed pawn run"},
	coach.LosesCastling:    {FR: "Perdre le droit de roquer", EN: "Losing the right to castle"},
	coach.KingShelter:      {FR: "Affaiblir l'abri du roi", EN: "Weakening the king's shelter"},
	coach.KingAttack:       {FR: "Laisser attaquer le roi", EN: "Letting the king be attacked"},
	coach.KingInvades:      {FR: "Laisser entrer le roi adverse", EN: "Letting the opposing king in"},
	coach.WeakPawns:        {FR: "Se laisser doubler les pions", EN: "Getting doubled pawns"},
	coach.BadTrade:         {FR: "Faire un mauvais échange", EN: "Making a bad trade"},
	coach.LosesTime:        {FR: "Perdre un temps", EN: "Losing time"},
}

// lessonWords follow "AP".
var lessonWords = [motifCount]text.Message{
	coach.Hangs:            {FR: "sauver", EN: "rescue"},
	coach.Fork:             {FR: "fourchette", EN: "fork"},
	coach.Pin:              {FR: "clouage", EN: "pin"},
	coach.Skewer:           {FR: "enfilade", EN: "skewer"},
	coach.DiscoveredAttack: {FR: "decouverte", EN: "discovered-attack"},
	coach.RemovesDefender:  {FR: "proteger", EN: "protect"},
	coach.Promotion:        {FR: "promotion", EN: "promotion"},
	coach.LosesMaterial:    {FR: "echanges", EN: "trades"},
	coach.BackRank:         {FR: "couloir", EN: "back-rank"},
	coach.AllowsMate:       {FR: "mat", EN: "mate"},
	coach.MissesMaterial:   {FR: "valeur", EN: "value"},
	coach.Stalemate:        {FR: "pat", EN: "stalemate"},
	coach.MissesThreat:     {FR: "attaquer", EN: "attack"},
	coach.PassedPawn:       {FR: "carre", EN: "square"},
	coach.LosesCastling:    {FR: "roque", EN: "castling"},
	coach.KingAttack:       {FR: "parer", EN: "defend"},
	coach.KingInvades:      {FR: "opposition", EN: "opposition"},
	coach.BadTrade:         {FR: "echanges", EN: "trades"},
	coach.LosesTime:        {FR: "ouverture", EN: "opening"},
}

// themeWords follow "TA".
var themeWords = [motifCount]text.Message{
	coach.Hangs:            {FR: "prise", EN: "hanging"},
	coach.Fork:             {FR: "fourchette", EN: "fork"},
	coach.Pin:              {FR: "clouage", EN: "pin"},
	coach.Skewer:           {FR: "enfilade", EN: "skewer"},
	coach.DiscoveredAttack: {FR: "decouverte", EN: "discovery"},
	coach.RemovesDefender:  {FR: "defenseur", EN: "defender"},
	coach.TrappedPiece:     {FR: "piege", EN: "trap"},
	coach.Promotion:        {FR: "promotion", EN: "promotion"},
	coach.LosesMaterial:    {FR: "combinaison", EN: "combination"},
	coach.BackRank:         {FR: "couloir", EN: "back-rank"},
	coach.AllowsMate:       {FR: "mat", EN: "mate"},
	coach.MissesMaterial:   {FR: "prise", EN: "hanging"},
	coach.Deflection:       {FR: "deviation", EN: "deflection"},
	coach.Overload:         {FR: "deviation", EN: "deflection"},
	coach.Attraction:       {FR: "attraction", EN: "attraction"},
	coach.Sacrifice:        {FR: "sacrifice", EN: "sacrifice"},
	coach.DoubleCheck:      {FR: "echec-double", EN: "double-check"},
	coach.SmotheredMate:    {FR: "mat-etouffe", EN: "smothered-mate"},
	coach.KingAttack:       {FR: "mat", EN: "mate"},
}
