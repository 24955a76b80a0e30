package tactics

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
)

// The entry of the menu.
var (
	name          = text.Message{FR: "Tactique", EN: "Tactics"}
	summary       = text.Message{FR: "Des problèmes à votre niveau : trouvez le coup.", EN: "Puzzles at your level: find the winning move."}
	themeExample  = text.Message{FR: "fourchette", EN: "fork"}
	themeHelp     = text.Message{FR: "s'en tenir à un thème : clouage, mat2, gaffes…", EN: "keep to a theme: pin, mate2, blunders…"}
	ratingExample = text.Message{FR: "1200-1600", EN: "1200-1600"}
	ratingHelp    = text.Message{FR: "choisir la difficulté des problèmes", EN: "choose how hard the puzzles are"}
	fileExample   = text.Message{FR: "problemes.csv", EN: "puzzles.csv"}
	fileHelp      = text.Message{FR: "vos problèmes : CSV de Lichess, PGN ou EPD", EN: "your own puzzles: Lichess's CSV, PGN or EPD"}
	moveCount     = text.Message{FR: "{0} {0|coup essayé|coups essayés}", EN: "{0} {0|move|moves} tried"}
	chartTitle    = text.Message{FR: "  Problèmes résolus, par nombre de coups :", EN: "  Puzzles solved, by number of moves:"}
)

// The command line.
var (
	puzzleShort    = text.Message{FR: "Tirer au sort des problèmes de tactique", EN: "Draw tactics puzzles at random"}
	puzzleExamples = text.Message{
		FR: "  game chess puzzle --count 10 --theme fourchette --json\n  game chess puzzle --level 2-4 --html fiche.html\n  game chess puzzle --file lichess_db_puzzle.csv.zst --rating 1200-1600",
		EN: "  game chess puzzle --count 10 --theme fork --json\n  game chess puzzle --level 2-4 --html sheet.html\n  game chess puzzle --file lichess_db_puzzle.csv.zst --rating 1200-1600",
	}
	flagCount  = text.Message{FR: "tirer `N` problèmes, tous différents", EN: "draw `N` puzzles, all different"}
	flagTheme  = text.Message{FR: "s'en tenir à ce `THÈME` : fourchette, clouage, mat2…", EN: "keep to this `THEME`: fork, pin, mate2…"}
	flagRating = text.Message{FR: "s'en tenir à cette `DIFFICULTÉ`, comme 1200-1600", EN: "keep to these `RATINGS`, such as 1200-1600"}
	flagLevel  = text.Message{FR: "niveau `N`, de {0} à {1}, ou plusieurs, comme 2-4", EN: "level `N`, from {0} to {1}, or several, such as 2-4"}
	flagFile   = text.Message{FR: "tirer dans ce `FICHIER` : CSV de Lichess, PGN ou EPD", EN: "draw from this `FILE`: Lichess's CSV, PGN or EPD"}
	fewer      = text.Message{FR: "il n'y a que {0} {0|problème|problèmes} à tirer.", EN: "there {0|is|are} only {0} {0|puzzle|puzzles} to draw."}
)

// Requests that cannot be met.
var (
	unknownTheme  = text.Message{FR: "« {0} » n'est pas un thème : il faut {1}.", EN: "\"{0}\" is not a theme: it must be {1}."}
	ratingForm    = text.Message{FR: "deux difficultés, la plus basse en premier, comme 1200-1600", EN: "two ratings, the lower first, such as 1200-1600"}
	levelForm     = text.Message{FR: "un niveau de {0} à {1}, ou plusieurs, comme 2-4", EN: "a level from {0} to {1}, or several, such as 2-4"}
	noMatch       = text.Message{FR: "aucun problème ne correspond : élargissez la difficulté, ou changez de thème.", EN: "no puzzle fits: widen the ratings, or change the theme."}
	noMatchInFile = text.Message{
		FR: "aucun problème de {0} ne correspond : élargissez la difficulté, ou changez de thème.",
		EN: "no puzzle of {0} fits: widen the ratings, or change the theme.",
	}
	noneDue = text.Message{
		FR: "aucune de vos gaffes n'est à revoir pour l'instant. Tapez « analyse » après une partie d'échecs pour en ajouter.",
		EN: "none of your blunders is due for now. Type \"analyse\" after a game of chess to add some.",
	}
)

// Reading a player's file.
var (
	reading     = text.Message{FR: "Lecture de {0} : {1} problèmes", EN: "Reading {0}: {1} puzzles"}
	estimating  = text.Message{FR: "Estimation de la difficulté : {0} sur {1}", EN: "Estimating the ratings: {0} of {1}"}
	fileGame    = text.Message{FR: "{0}, problème {1}", EN: "{0}, puzzle {1}"}
	named       = text.Message{FR: "{0} ({1})", EN: "{0} ({1})"}
	skipped     = text.Message{FR: "{0} : {1} Ce problème est ignoré.", EN: "{0}: {1} This puzzle is skipped."}
	moreSkipped = text.Message{FR: "{0} : {1} {1|autre problème est ignoré|autres problèmes sont ignorés}.", EN: "{0}: {1} more {1|puzzle is|puzzles are} skipped."}
	noPosition  = text.Message{FR: "il manque la position (FEN).", EN: "the position (FEN) is missing."}
	noSolution  = text.Message{
		FR: "la solution manque ou est incomplète (les coups ; en EPD, bm ou pv).",
		EN: "the solution is missing or cut short (the moves; in EPD, bm or pv).",
	}
	badRating = text.Message{
		FR: "« {0} » n'est pas une difficulté : il faut un nombre de 1 à 4000, ou rien.",
		EN: "\"{0}\" is not a rating: it must be a number from 1 to 4000, or nothing.",
	}
	missingColumns = text.Message{
		FR: "l'en-tête de {0} doit nommer les colonnes FEN et Moves, comme celui de Lichess.",
		EN: "the header of {0} must name the columns FEN and Moves, as Lichess's does.",
	}
	noPuzzleInFile = text.Message{
		FR: "{0} ne contient aucun problème : il faut un CSV de Lichess (colonnes FEN et Moves), un PGN avec des en-têtes FEN, ou un EPD.",
		EN: "{0} holds no puzzle: it must be Lichess's CSV (columns FEN and Moves), PGN with FEN tags, or EPD.",
	}
)

// Solving a puzzle.
var (
	newHeading   = text.Message{FR: "Tactique · votre classement : {0}", EN: "Tactics · your rating: {0}"}
	againHeading = text.Message{FR: "Tactique · un problème à revoir", EN: "Tactics · a puzzle to go over"}
	ownHeading   = text.Message{FR: "Tactique · une de vos parties", EN: "Tactics · one of your games"}
	winGoal      = text.Message{FR: "Les {0} jouent et gagnent.", EN: "{0} to play and win."}
	mateGoal     = text.Message{FR: "Les {0} jouent et font mat en {1} {1|coup|coups}.", EN: "{0} to play and mate in {1}."}
	drawGoal     = text.Message{FR: "Les {0} jouent et font partie nulle.", EN: "{0} to play and draw."}
	bestMoveGoal = text.Message{FR: "Les {0} jouent : trouvez le meilleur coup.", EN: "{0} to play: find the best move."}
	ownGoal      = text.Message{FR: "Vous aviez {0}, et vous avez fait une gaffe. Trouvez mieux.", EN: "You had {0}, and blundered here. Find a better move."}
	youPlayed    = text.Message{FR: "Vous aviez {0}, et vous avez joué {1}.", EN: "You had {0}, and played {1}."}
	findBetter   = text.Message{FR: "Trouvez mieux.", EN: "Find a better move."}
	goOn         = text.Message{FR: "Trouvez la suite.", EN: "Find the next move."}
	firstTip     = text.Message{FR: "Tapez un coup, comme {0}, ou « indice », ou « aide ».", EN: "Type a move, such as {0}, or \"clue\", or \"help\"."}
	movePrompt   = text.Message{FR: "{0}, votre coup : ", EN: "{0}, your move: "}
	rightMove    = text.Message{FR: "{0} : c'est le bon coup !", EN: "{0}: that is the move!"}
	tryAgain     = text.Message{FR: "Essayez encore, ou tapez « solution ».", EN: "Try again, or type \"solution\"."}
	progressLine = text.Message{FR: "avec {0}, coup {1}", EN: "as {0}, move {1}"}
)

// Help.
var (
	boardUsage = text.Message{FR: "plateau", EN: "board"}
	boardHelp  = text.Message{FR: "revoir l'échiquier", EN: "show the board again"}
	rules      = text.Message{
		FR: "Trouvez le seul coup qui gagne, à chaque tour ; le robot se défend. Tout mat est accepté. Votre classement choisit le problème suivant, et ceux que vous manquez reviennent.",
		EN: "Find the one move that wins, at each turn; the robot defends. Any mate will do. Your rating picks the next puzzle, and those that you miss come back.",
	}
	themesHelp = text.Message{FR: "Au menu, « TA fourchette » choisit un thème : {0}.", EN: "At the menu, \"TA fork\" chooses a theme: {0}."}
	filesHelp  = text.Message{
		FR: "« TA 1200-1600 » choisit la difficulté, et « TA FICHIER » pose vos propres problèmes.",
		EN: "\"TA 1200-1600\" chooses the ratings, and \"TA FILE\" sets your own puzzles.",
	}
)

// The end of a puzzle.
var (
	solutionLine = text.Message{FR: "Solution : {0}", EN: "Solution: {0}"}
	inYourGame   = text.Message{FR: "Dans votre partie, {0}", EN: "In your game, {0}"}
	themesLine   = text.Message{FR: "Thème : {0} · difficulté {1}", EN: "Theme: {0} · difficulty {1}"}
	solved       = text.Message{FR: "Problème résolu !", EN: "Puzzle solved!"}
	helped       = text.Message{FR: "Problème résolu avec un indice : il reviendra plus tard.", EN: "Puzzle solved with a clue: it will come back later."}
	missed       = text.Message{FR: "Problème manqué : il reviendra plus tard.", EN: "Puzzle missed: it will come back later."}
	ratingLine   = text.Message{FR: "Votre classement : {0} → {1}", EN: "Your rating: {0} → {1}"}
)

// The themes. The words after the first two are other spellings, and those of Lichess.
var motifs = [...]namedMotif{
	{coach.Hangs, "prise hanging en-prise hangingpiece", text.Message{FR: "pièce en prise", EN: "hanging piece"}},
	{coach.Fork, "fourchette fork", text.Message{FR: "fourchette", EN: "fork"}},
	{coach.Pin, "clouage pin", text.Message{FR: "clouage", EN: "pin"}},
	{coach.Skewer, "enfilade skewer", text.Message{FR: "enfilade", EN: "skewer"}},
	{coach.DiscoveredAttack, "decouverte discovery attaque-a-la-decouverte discoveredattack", text.Message{FR: "attaque à la découverte", EN: "discovered attack"}},
	{coach.DoubleCheck, "echec-double double-check doublecheck", text.Message{FR: "échec double", EN: "double check"}},
	{coach.RemovesDefender, "defenseur defender capturingdefender", text.Message{FR: "élimination du défenseur", EN: "removing the defender"}},
	{coach.Deflection, "deviation deflection", text.Message{FR: "déviation", EN: "deflection"}},
	{coach.Attraction, "attraction attraction", text.Message{FR: "attraction", EN: "attraction"}},
	{coach.Sacrifice, "sacrifice sacrifice", text.Message{FR: "sacrifice", EN: "sacrifice"}},
	{coach.TrappedPiece, "piege trap trappedpiece", text.Message{FR: "pièce enfermée", EN: "trapped piece"}},
	{coach.Promotion, "promotion promotion", text.Message{FR: "promotion", EN: "promotion"}},
	{coach.LosesMaterial, "combinaison combination", text.Message{FR: "combinaison", EN: "combination"}},
	{coach.Stalemate, "pat stalemate", text.Message{FR: "pat", EN: "stalemate"}},
	{coach.BackRank, "couloir back-rank mat-du-couloir backrankmate", text.Message{FR: "mat du couloir", EN: "back-rank mate"}},
	{coach.SmotheredMate, "mat-etouffe smothered-mate mat-a-l'etouffee smotheredmate", text.Message{FR: "mat à l'étouffée", EN: "smothered mate"}},
	{coach.AllowsMate, "mat mate", text.Message{FR: "mat", EN: "mate"}},
}

// The reasoning behind a solution.
var (
	sentence            = text.Message{FR: "{0}.", EN: "{0}."}
	moveClause          = text.Message{FR: "{0} {1}", EN: "{0} {1}"}
	both                = text.Message{FR: "{0} et {1}", EN: "{0} and {1}"}
	afterDefence        = text.Message{FR: "Après {0}, {1}.", EN: "After {0}, {1}."}
	onlyDefence         = text.Message{FR: "{0} est la seule réponse, et {1}.", EN: "{0} is the only reply, and {1}."}
	sacrifices          = text.Message{FR: "sacrifie {0}", EN: "gives up {0}"}
	offers              = text.Message{FR: "offre {0}", EN: "offers {0}"}
	promotes            = text.Message{FR: "change le pion en {0}", EN: "turns the pawn into a {0}"}
	pieceOn             = text.Message{FR: "{0} en {1}", EN: "{0} on {1}"}
	theSquare           = text.Message{FR: "la case {0}", EN: "the square {0}"}
	offerDeflects       = text.Message{FR: "{0} pour éloigner {1}, qui garde {2}", EN: "{0} to draw away {1}, which guards {2}"}
	forksKing           = text.Message{FR: "attaque à la fois le roi et {0} : il faut d'abord sauver le roi", EN: "attacks the king and {0} at once: the king must be saved first"}
	forksPair           = text.Message{FR: "attaque deux {0} à la fois : impossible de tout sauver", EN: "attacks two {0} at once: they cannot both be saved"}
	discoversAndAttacks = text.Message{
		FR: "attaque {2}, tout en démasquant {0}, qui attaque {1} : deux menaces à la fois",
		EN: "attacks {2}, while uncovering {0}, which attacks {1}: two threats at once",
	}
	attacksAndThreatensMate = text.Message{
		FR: "attaque {0}, tout en menaçant du mat par {1} : il faut d'abord parer le mat",
		EN: "attacks {0}, while threatening mate by {1}: the mate must be stopped first",
	}
	discoversAndChecks = text.Message{FR: "fait échec, tout en démasquant {0}, qui attaque {1}", EN: "gives check, while uncovering {0}, which attacks {1}"}
	attacksSecond      = text.Message{FR: "attaque {0}, alors que {1} est déjà en danger : deux menaces à la fois", EN: "attacks {0}, while {1} is already in danger: two threats at once"}
	anotherAttacker    = text.Message{FR: "un autre attaquant", EN: "another attacker"}
	stalemates         = text.Message{
		FR: "offre {0} : après {1}, {2} n'ont plus aucun coup à jouer. C'est pat, et la partie est nulle",
		EN: "offers {0}: after {1}, {2} has no move left. That is stalemate, and the game is drawn",
	}
)

// ideaClauses take the pieces of their step. Those of an offer take what it costs, a piece and a square.
var ideaClauses = [...]text.Message{
	puzzle.Improves:         {FR: "est le meilleur coup", EN: "is the best move"},
	puzzle.Takes:            {FR: "prend {0}", EN: "takes {0}"},
	puzzle.TakesUndefended:  {FR: "prend {0}, que rien ne défend", EN: "takes {0}, which nothing defends"},
	puzzle.TakesDearer:      {FR: "prend {0}, qui vaut plus que {1}", EN: "takes {0}, which is worth more than {1}"},
	puzzle.TakesByPin:       {FR: "prend {0} : {1} ne peut pas reprendre sans exposer son roi", EN: "takes {0}: {1} cannot take back without exposing its king"},
	puzzle.TakesOutnumbered: {FR: "prend {0}, qui a plus d'attaquants que de défenseurs", EN: "takes {0}, which has more attackers than defenders"},
	puzzle.Attacks:          {FR: "attaque {0}", EN: "attacks {0}"},
	puzzle.Forks:            {FR: "attaque à la fois {0} et {1} : impossible de tout sauver", EN: "attacks {0} and {1} at once: they cannot both be saved"},
	puzzle.Pins:             {FR: "cloue {0}, qui ne peut pas s'écarter sans exposer {1}", EN: "pins {0}, which cannot step aside without exposing {1}"},
	puzzle.AttacksPinned:    {FR: "attaque {0}, qui ne peut pas s'écarter sans exposer {1}", EN: "attacks {0}, which cannot step aside without exposing {1}"},
	puzzle.Skewers:          {FR: "attaque {0}, qui en s'écartant laisse prendre {1} derrière", EN: "attacks {0}, which in stepping aside gives up {1} behind it"},
	puzzle.Discovers:        {FR: "démasque {0}, qui attaque {1}", EN: "uncovers {0}, which attacks {1}"},
	puzzle.Traps:            {FR: "attaque {0}, qui n'a aucune case sûre où fuir", EN: "attacks {0}, which has no safe square to go to"},
	puzzle.Checks:           {FR: "fait échec", EN: "gives check"},
	puzzle.DrivesKing:       {FR: "chasse le roi par un échec", EN: "drives the king away with a check"},
	puzzle.CornersKing:      {FR: "fait échec à un roi qui ne peut pas bouger", EN: "checks a king that cannot move"},
	puzzle.ChecksTwice:      {FR: "fait échec avec deux pièces à la fois : le roi doit bouger", EN: "checks with two pieces at once: the king must move"},
	puzzle.ThreatensMate:    {FR: "menace du mat par {0}", EN: "threatens mate by {0}"},
	puzzle.Prepares:         {FR: "prépare {0}", EN: "prepares {0}"},
	puzzle.RunsToPromote:    {FR: "mène le pion vers la promotion", EN: "takes the pawn towards promotion"},
	puzzle.EscapesCheck:     {FR: "pare l'échec", EN: "gets out of check"},
	puzzle.RemovesGuard:     {FR: "élimine {0}, qui gardait {1}", EN: "removes {0}, which guarded {1}"},
	puzzle.Deflects:         {FR: "force {0} à ne plus garder {1}", EN: "forces {0} to stop guarding {1}"},
	puzzle.Attracts:         {FR: "{0} pour attirer {1} en {2}", EN: "{0} to lure {1} to {2}"},
	puzzle.Clears:           {FR: "{0} pour ouvrir le passage : {1} va en profiter", EN: "{0} to open the way for {1}"},
	puzzle.Blocks:           {FR: "{0} pour que {1} vienne boucher la case {2}, à côté du roi", EN: "{0} so that {1} comes to block {2}, beside the king"},
	puzzle.Outnumbers:       {FR: "{0}, car {1} vise aussi la case {2}", EN: "{0}, because {1} aims at {2} as well"},
	puzzle.Mates: {
		FR: "fait mat : le roi n'a aucune case où fuir, et rien ne pare l'échec",
		EN: "is mate: the king has no square to flee to, and nothing stops the check",
	},
	puzzle.MatesProtected: {FR: "fait mat : le roi ne peut ni fuir ni prendre {0}, que protège {1}", EN: "is mate: the king can neither flee nor take {0}, which {1} protects"},
	puzzle.MatesByPin:     {FR: "fait mat : le roi ne peut pas fuir, et un clouage empêche {0} de prendre", EN: "is mate: the king cannot flee, and a pin stops {0} from taking"},
	puzzle.MatesOnBackRank: {
		FR: "fait mat : le roi est bloqué sur sa rangée, derrière ses propres pièces",
		EN: "is mate: the king is stuck on its back rank, behind its own pieces",
	},
	puzzle.MatesSmothered: {
		FR: "fait mat : ses propres pièces entourent le roi, et le cavalier saute par-dessus",
		EN: "is mate: its own pieces surround the king, and the knight jumps over them",
	},
	puzzle.MatesByDoubleCheck: {FR: "fait mat : deux pièces font échec à la fois, et le roi ne peut pas fuir", EN: "is mate: two pieces check at once, and the king cannot flee"},
}
