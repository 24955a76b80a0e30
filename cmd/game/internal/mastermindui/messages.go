package mastermindui

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// The messages that several screens share.
var (
	gameName        = text.Message{FR: "Mastermind", EN: "Mastermind"}
	rulesEntry      = text.Message{FR: "Règles du Jeu", EN: "Rules of the Game"}
	dailyEntry      = text.Message{FR: "Défi du jour", EN: "Daily challenge"}
	gameOverTitle   = text.Message{FR: "Partie Terminée", EN: "Game Over"}
	historyLine     = text.Message{FR: "{0}. {1} - {2}", EN: "{0}. {1} - {2}"}
	noRepeatsRule   = text.Message{FR: "Aucune couleur n'est en double dans le secret.", EN: "No colour is twice in the secret."}
	twoCountsNeeded = text.Message{
		FR: "il faut deux nombres : les bien placés, puis les mal placés.",
		EN: "two numbers are needed: the well placed, then the misplaced.",
	}
	reviewTitle = text.Message{FR: "Analyse de vos tentatives :", EN: "Review of your attempts:"}
	secretsLeft = text.Message{FR: "{0} {0|combinaison possible|combinaisons possibles}.", EN: "{0} {0|secret is|secrets are} possible."}
	bestGuess   = text.Message{FR: "Meilleure tentative : {0}", EN: "Best guess: {0}"}
)

// Assistant view messages.
var (
	assistantIntro = text.Message{
		FR: "Jouez sur votre plateau ({0} pions) et tapez chaque tentative, puis ses bien placés et ses mal placés : {1}",
		EN: "Play on your board ({0} pegs) and type each guess, then its well placed and misplaced counts: {1}",
	}
	assistantTip = text.Message{
		FR: "Si vous suivez le conseil, « 1 0 » suffit. Autres couleurs ? Tapez « plateau ».",
		EN: "If you follow the advice, \"1 0\" is enough. Other colours? Type \"board\".",
	}
	assistantPrompt = text.Message{FR: "Tentative et réponse : ", EN: "Guess and answer: "}
	lineRemoved     = text.Message{FR: "Ligne {0} retirée.", EN: "Line {0} removed."}
	linesConflict   = text.Message{
		FR: "les lignes {0} se contredisent : l'une d'elles est fausse. Retapez la ligne {1}, ou retirez-en une autre avec « annuler {2} ».",
		EN: "lines {0} contradict each other: one of them is wrong. Type line {1} again, or remove another with \"undo {2}\".",
	}
	assistantFound = text.Message{FR: "Trouvé en {0} {0|tentative|tentatives} !", EN: "Found in {0} {0|attempt|attempts}!"}

	boardExample = text.Message{FR: "plateau 4 rouge vert bleu jaune blanc noir", EN: "board 4 red green blue yellow white black"}
	boardNeeded  = text.Message{
		FR: "Tapez le nombre de pions puis les couleurs de votre plateau ; il sera retenu :\n  {0}\n« plateau défaut » revient aux réglages du jeu.",
		EN: "Type your board's number of pegs, then its colours; it will be remembered:\n  {0}\n\"board default\" goes back to the game's settings.",
	}
	eraseLines = text.Message{
		FR: "Changer de plateau efface {0} {0|ligne|lignes}. Continuer ? (O/N) : ",
		EN: "Changing the board erases {0} {0|line|lines}. Go on? (Y/N): ",
	}

	listUsage   = text.Message{FR: "liste", EN: "list"}
	listHelp    = text.Message{FR: "les combinaisons encore possibles", EN: "the secrets that are still possible"}
	boardUsage  = text.Message{FR: "plateau", EN: "board"}
	boardHelp   = text.Message{FR: "donner les pions et les couleurs de votre plateau", EN: "give the pegs and the colours of your board"}
	removeUsage = text.Message{FR: "annuler", EN: "undo"}
	removeHelp  = text.Message{FR: "retirer la dernière ligne ; « annuler 2 » retire la ligne 2", EN: "remove the last line; \"undo 2\" removes line 2"}
	repeatUsage = text.Message{FR: "conseil", EN: "hint"}
	repeatHelp  = text.Message{FR: "redire le conseil", EN: "repeat the advice"}
	finishHelp  = text.Message{FR: "terminer", EN: "finish"}
)

// Classic messages.
var (
	guessTitle = text.Message{FR: "Devinez la combinaison", EN: "Guess the secret"}
	devilRule  = text.Message{
		FR: "Le diable change de secret, mais ne ment jamais.",
		EN: "The devil changes its secret, but never lies.",
	}
	developerNoSecret = text.Message{
		FR: "(Mode développeur) Pas encore de solution : le diable n'en a fixé aucune.",
		EN: "(Developer mode) No solution yet: the devil has not fixed one.",
	}
	sameForAll   = text.Message{FR: "le défi est le même pour tous.", EN: "the challenge is the same for everyone."}
	attemptsRule = text.Message{FR: "Vous avez {0} tentatives pour la trouver.", EN: "You have {0} attempts to find it."}
)

// The messages of clue.go.
var (
	// colorWords are the colours as adjectives, and after "pas".
	colorWords = [mastermind.MaxColors]struct{ one, several, some text.Message }{
		{text.Message{FR: "rouge", EN: "red"}, text.Message{FR: "rouges", EN: "red"}, text.Message{FR: "de rouge", EN: "red"}},
		{text.Message{FR: "vert", EN: "green"}, text.Message{FR: "verts", EN: "green"}, text.Message{FR: "de vert", EN: "green"}},
		{text.Message{FR: "bleu", EN: "blue"}, text.Message{FR: "bleus", EN: "blue"}, text.Message{FR: "de bleu", EN: "blue"}},
		{text.Message{FR: "jaune", EN: "yellow"}, text.Message{FR: "jaunes", EN: "yellow"}, text.Message{FR: "de jaune", EN: "yellow"}},
		{text.Message{FR: "orange", EN: "orange"}, text.Message{FR: "orange", EN: "orange"}, text.Message{FR: "d'orange", EN: "orange"}},
		{text.Message{FR: "violet", EN: "purple"}, text.Message{FR: "violets", EN: "purple"}, text.Message{FR: "de violet", EN: "purple"}},
		{text.Message{FR: "cyan", EN: "cyan"}, text.Message{FR: "cyan", EN: "cyan"}, text.Message{FR: "de cyan", EN: "cyan"}},
		{text.Message{FR: "marron", EN: "brown"}, text.Message{FR: "marron", EN: "brown"}, text.Message{FR: "de marron", EN: "brown"}},
	}
	ordinalWords = [mastermind.MaxPegs]text.Message{
		{FR: "1er", EN: "1st"}, {FR: "2e", EN: "2nd"}, {FR: "3e", EN: "3rd"}, {FR: "4e", EN: "4th"}, {FR: "5e", EN: "5th"}, {FR: "6e", EN: "6th"},
	}
	// numberWords start at two.
	numberWords = [mastermind.MaxPegs - 1]text.Message{
		{FR: "deux", EN: "two"}, {FR: "trois", EN: "three"}, {FR: "quatre", EN: "four"}, {FR: "cinq", EN: "five"}, {FR: "six", EN: "six"},
	}
	onePeg      = text.Message{FR: "un pion {0}", EN: "one {0} peg"}
	severalPegs = text.Message{FR: "{0} pions {1}", EN: "{0} {1} pegs"}

	colorAbsent  = text.Message{FR: "il n'y a pas {0}", EN: "there is no {0}"}
	colorsAbsent = text.Message{FR: "il n'y a {0}", EN: "there is no {0}"}
	pegIs        = text.Message{FR: "le {0} pion est {1}", EN: "the {0} peg is {1}"}
	pegIsNot     = text.Message{FR: "le {0} pion n'est pas {1}", EN: "the {0} peg is not {1}"}
	norPeg       = text.Message{FR: "le {0} pas {1}", EN: "the {0} not {1}"}
	pegIsNeither = text.Message{FR: "le {0} pion n'est {1}", EN: "the {0} peg is not {1}"}
	countClauses = [...]text.Message{
		deduce.Exactly: {FR: "il y a exactement {0}", EN: "the secret has exactly {0}"},
		deduce.AtLeast: {FR: "il y a au moins {0}", EN: "the secret has at least {0}"},
		deduce.AtMost:  {FR: "il y a au plus {0}", EN: "the secret has at most {0}"},
	}

	semicolon        = text.Message{FR: "{0} ; {1}", EN: "{0}; {1}"}
	byElimination    = text.Message{FR: "Avec les indices déjà donnés, c'est la seule possibilité.", EN: "With the clues so far, nothing else is possible."}
	withEarlierClues = text.Message{FR: "Avec les indices déjà donnés, il suffit de relire {0}.", EN: "With the clues so far, you need only look at {0}."}
	withReminder     = text.Message{
		FR: "Souvenez-vous : {0}. Il suffit alors de relire {1}.",
		EN: "Remember: {0}. Then you need only look at {1}.",
	}
	supposeOtherwise = text.Message{FR: "Supposez le contraire : le compte n'y serait plus.", EN: "Suppose otherwise: the answers would not add up."}
	noneMatched      = text.Message{FR: "Aucun de ses pions n'a une bonne couleur.", EN: "None of its pegs has a right colour."}
	noneExact        = text.Message{FR: "Aucun de ses pions n'est bien placé.", EN: "None of its pegs is well placed."}
	countMatched     = text.Message{
		FR: "Comptez : sur ses {1} pions, {0} {0|est bien ou mal placé|sont bien ou mal placés}.",
		EN: "Count: of its {1} pegs, {0} {0|is|are} well placed or misplaced.",
	}
	nothingMore = text.Message{
		FR: "Rien de plus n'est sûr pour l'instant : {0} combinaisons restent possibles. À vous de jouer !",
		EN: "Nothing more is certain for now: {0} secrets are still possible. Your move!",
	}
)

// The messages of coach.go.
var (
	pegsAdvice = text.Message{
		FR: "Conseil : {0}. Il reste {1} combinaisons possibles ; après {3}, {2} au plus.",
		EN: "Hint: {0}. {1} secrets are still possible; after {3}, {2} at most.",
	}
	thisGuess        = text.Message{FR: "cet essai", EN: "this guess"}
	thisAttempt      = text.Message{FR: "cette tentative", EN: "this guess"}
	onlySecretAdvice = text.Message{FR: "Conseil : {0}, la seule combinaison encore possible.", EN: "Hint: {0}, the only secret still possible."}
	probeAdvice      = text.Message{
		FR: "{0} Ce n'est pas le secret, mais sa réponse vous en dira plus.",
		EN: "{0} It is not the secret, but it tells more.",
	}
	noAttemptToReview = text.Message{FR: "Aucune tentative à analyser.", EN: "No attempt to review."}
	reviewLeft        = text.Message{
		FR: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		EN: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	reviewBetter = text.Message{
		FR: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		EN: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	reviewCouldWin   = text.Message{FR: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", EN: "   Better: {0}, as useful, and it could have won."}
	reviewMissed     = text.Message{FR: "   Mieux : {0}, la seule encore possible.", EN: "   Better: {0}, the only one still possible."}
	reviewNearlyBest = text.Message{FR: "   Bon choix, tout près du meilleur.", EN: "   A good choice, very near the best."}
	reviewGoodProbe  = text.Message{FR: "   Bon choix malgré tout : sa réponse en disait long.", EN: "   A good choice all the same: its answer told a lot."}
)

// Commands messages.
var (
	mastermindShort = text.Message{FR: "Outils de Mastermind : prochain essai, stratégie complète, énigmes", EN: "Mastermind tools: the next guess, a whole strategy, puzzles"}
	flagPegs        = text.Message{FR: "`N` pions, de 2 à 6", EN: "`N` pegs, from 2 to 6"}
	flagColors      = text.Message{FR: "`N` couleurs, de 2 à 8", EN: "`N` colours, from 2 to 8"}
	flagNoRepeats   = text.Message{FR: "aucune couleur en double dans le secret", EN: "no colour twice in the secret"}
	noRepeatsColors = text.Message{FR: "--no-repeats demande au moins autant de couleurs que de pions ({0}).", EN: "--no-repeats needs at least as many colours as pegs ({0})."}
)

// Daily messages.
var (
	dailyTitle    = text.Message{FR: "Défi du jour {0}", EN: "Daily challenge {0}"}
	notScored     = text.Message{FR: "{0} (hors scores)", EN: "{0} (not scored)"}
	dailyAssisted = text.Message{FR: "{0} (avec aide)", EN: "{0} (assisted)"}
	dailyShare    = text.Message{FR: "Défi du jour {0} : {1}/{2}", EN: "Daily challenge {0}: {1}/{2}"}
	dailyTips     = text.Message{
		FR: "Tapez « analyse » pour revoir la partie, ou O pour jouer un autre jour.",
		EN: "Type \"analyse\" to review the game, or Y to play another day.",
	}
)

// Daily setup messages.
var (
	dailyInDeveloperMode = text.Message{
		FR: "le défi du jour n'est pas proposé en mode développeur.",
		EN: "the daily challenge is not offered in developer mode.",
	}
	dailyDone = text.Message{
		FR: "Vous avez déjà joué le défi du jour. Revenez demain !",
		EN: "You have already played today's challenge. Come back tomorrow!",
	}
	otherDaysTip = text.Message{FR: "Au menu, « DJ autre » rattrape un jour passé.", EN: "At the menu, \"DJ another\" catches up on a past day."}
	aPastDay     = text.Message{FR: "une date comme {0}, « hier » ou « autre »", EN: "a date such as {0}, \"yesterday\" or \"another\""}
	dayToCome    = text.Message{FR: "le défi du {0} n'est pas encore ouvert.", EN: "the challenge of {0} is not open yet."}
)

// Entries messages.
var (
	newGameEntry   = text.Message{FR: "Nouvelle Partie", EN: "New Game"}
	matchEntry     = text.Message{FR: "Manches", EN: "Rounds"}
	assistantEntry = text.Message{FR: "Assistant", EN: "Assistant"}
)

// Faults messages.
var (
	colorCount = text.Message{FR: "il faut {0} couleurs, pas {1}.", EN: "{0} colours are needed, not {1}."}
	notAColor  = text.Message{
		FR: "« {0} », en position {1}, n'est pas une couleur de cette partie.",
		EN: "\"{0}\", at position {1}, is not a colour of this game.",
	}
	colorsAre        = text.Message{FR: "{0} Couleurs : {1}.", EN: "{0} Colours: {1}."}
	countsImpossible = text.Message{
		FR: "{0} {0|bien placé|bien placés} et {1} {1|mal placé|mal placés}, c'est impossible avec {2} pions.",
		EN: "{0} well placed and {1} misplaced is impossible with {2} pegs.",
	}
)

// The messages of mastermind.go.
var (
	countsPrompt = text.Message{FR: "Votre réponse (bien placés, mal placés) : ", EN: "Your answer (well placed, misplaced): "}
	settingsLine = text.Message{FR: "Combinaison de {0} couleurs, {1}.", EN: "A secret of {0} colours, {1}."}
	pegsHelp     = text.Message{
		FR: "Tapez {0} couleurs : lettres ({1}), noms ou chiffres (1 pour R).",
		EN: "Type {0} colours: letters ({1}), names or digits (1 for R).",
	}
	colorRepeated = text.Message{
		FR: "la couleur {0} est en double, ce que mastermind.doublons=false interdit dans un secret.",
		EN: "the colour {0} is repeated, which mastermind.doublons=false forbids in a secret.",
	}
	wrongCounts = text.Message{
		FR: "face à votre combinaison {0}, {1} a {2} {2|bien placé|bien placés} et {3} {3|mal placé|mal placés}.",
		EN: "against your secret {0}, {1} has {2} well placed and {3} misplaced.",
	}
	pegsRule = text.Message{
		FR: "Bien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		EN: "Well placed: right colour, right place. Misplaced: right colour, another place.",
	}
	countedRule = text.Message{
		FR: "Les indices disent combien, mais pas lesquels. Un pion ne compte qu'une fois.",
		EN: "The hints say how many, but not which ones. A peg counts only once.",
	}
	placedRule = text.Message{
		FR: "Chaque pion reçoit son indice, dans l'ordre. Un pion ne compte qu'une fois.",
		EN: "Each peg gets its own hint, in order. A peg counts only once.",
	}
	secretRule  = text.Message{FR: "La combinaison secrète a {0} couleurs, parmi {1}.", EN: "The secret has {0} colours, out of {1}."}
	repeatsRule = text.Message{FR: "Une couleur peut y revenir plusieurs fois.", EN: "A colour may be in it more than once."}
	countsHelp  = text.Message{
		FR: "Tapez deux nombres : les pions bien placés, puis les mal placés, comme 2 1.",
		EN: "Type two numbers: the well placed pegs, then the misplaced ones, such as 2 1.",
	}
	validSecret  = text.Message{FR: "{0} couleurs parmi {1}", EN: "{0} colours out of {1}"}
	allDifferent = text.Message{FR: "{0}, toutes différentes", EN: "{0}, all different"}

	essaiCount       = text.Message{FR: "{0} {0|essai|essais}", EN: "{0} {0|attempt|attempts}"}
	tentativeCount   = text.Message{FR: "{0} {0|tentative|tentatives}", EN: "{0} {0|attempt|attempts}"}
	tentativeNumbers = text.Message{FR: "{0|la tentative|les tentatives} {1}", EN: "{0|attempt|attempts} {1}"}
	tentativesPlayed = text.Message{FR: "{0} {0|tentative jouée|tentatives jouées}", EN: "{0} {0|attempt|attempts} played"}
	tentativeWord    = text.Message{FR: "tentative", EN: "attempt"}
	tentativesWord   = text.Message{FR: "tentatives", EN: "attempts"}
	tentativesChart  = text.Message{FR: "  Victoires par nombre de tentatives :", EN: "  Wins by number of attempts:"}
)

// The messages of match.go.
var (
	runningScore = text.Message{FR: "Score : {0}", EN: "Score: {0}"}
	draftLine    = text.Message{FR: "Brouillon : {0}", EN: "Draft: {0}"}
	draftReady   = text.Message{FR: "Tapez « valider » pour le jouer, ou « effacer ».", EN: "Type \"confirm\" to play it, or \"clear\"."}
	draftCleared = text.Message{FR: "Brouillon effacé.", EN: "Draft cleared."}
	draftFull    = text.Message{
		FR: "le brouillon dépasserait {0} pions ; « valider » le joue, « effacer » le vide.",
		EN: "the draft would go past {0} pegs; \"confirm\" plays it, \"clear\" empties it.",
	}
	draftShort = text.Message{FR: "le brouillon a {0} {0|pion|pions} sur {1}.", EN: "the draft has {0} of {1} pegs."}
	roundWon   = text.Message{FR: "Manche gagnée !", EN: "Round won!"}
	roundLost  = text.Message{FR: "Manche perdue.", EN: "Round lost."}
	roundScore = text.Message{FR: "Score de la manche : {0}", EN: "Score of the round: {0}"}
	playerLine = text.Message{FR: "Joueur : {0}", EN: "Player: {0}"}
	roundFound = text.Message{
		FR: "Manche {0} : {1}, trouvée en {2} {2|tentative|tentatives}, {3} {3|point|points}",
		EN: "Round {0}: {1}, found in {2} {2|attempt|attempts}, {3} {3|point|points}",
	}
	roundMissed = text.Message{FR: "Manche {0} : {1}, non trouvée, {2} {2|point|points}", EN: "Round {0}: {1}, not found, {2} {2|point|points}"}
	totalScore  = text.Message{FR: "Score total : {0}", EN: "Total score: {0}"}
	matchGoal   = text.Message{FR: "Trouvez plus de la moitié des combinaisons.", EN: "Find more than half of the secrets."}
	matchPoints = text.Message{
		FR: "La dernière tentative d'une manche rapporte 3 points par bien placé, 1 par mal placé, et 4 de plus avec les indices classiques.",
		EN: "A round's last attempt earns 3 points for each well placed peg, 1 for each misplaced one, and 4 more with classic hints.",
	}
	draftHelp          = text.Message{FR: "Une ligne incomplète s'ajoute au brouillon.", EN: "A short line adds to the draft."}
	confirmUsage       = text.Message{FR: "valider", EN: "confirm"}
	confirmHelp        = text.Message{FR: "jouer le brouillon", EN: "play the draft"}
	clearUsage         = text.Message{FR: "effacer", EN: "clear"}
	clearHelp          = text.Message{FR: "vider le brouillon", EN: "empty the draft"}
	nextRoundHelp      = text.Message{FR: "passer à la manche suivante", EN: "go on to the next round"}
	tentativesPerRound = text.Message{FR: "tentatives par manche", EN: "attempts a round"}
)

// The messages of match_setup.go.
var (
	matchTitle     = text.Message{FR: "Mastermind en manches", EN: "Mastermind in rounds"}
	namePrompt     = text.Message{FR: "Nom du joueur [{0}] : ", EN: "Player's name [{0}]: "}
	roundsPrompt   = text.Message{FR: "Nombre de manches ({0}-{1}) [{2}] : ", EN: "Number of rounds ({0}-{1}) [{2}]: "}
	colorsPrompt   = text.Message{FR: "Nombre de couleurs ({0}-{1}) [{2}] : ", EN: "Number of colours ({0}-{1}) [{2}]: "}
	pegsPrompt     = text.Message{FR: "Nombre de pions ({0}-{1}) [{2}] : ", EN: "Number of pegs ({0}-{1}) [{2}]: "}
	attemptsPrompt = text.Message{FR: "Nombre de tentatives ({0}-{1}) [{2}] : ", EN: "Number of attempts ({0}-{1}) [{2}]: "}
	hintsPrompt    = text.Message{FR: "Indices (facile, classique, numérique) [{0}] : ", EN: "Hints (easy, classic, numeric) [{0}]: "}
	easyHints      = text.Message{FR: "facile", EN: "easy"}
	classicHints   = text.Message{FR: "classique", EN: "classic"}
	numericHints   = text.Message{FR: "numérique", EN: "numeric"}
)

// Pegs messages.
var (
	// colorNames names the colours of Mastermind, in their order.
	colorNames = [...]text.Message{
		{FR: "Rouge", EN: "Red"}, {FR: "Vert", EN: "Green"}, {FR: "Bleu", EN: "Blue"}, {FR: "Jaune", EN: "Yellow"},
		{FR: "Orange", EN: "Orange"}, {FR: "Violet", EN: "Purple"}, {FR: "Cyan", EN: "Cyan"}, {FR: "Marron", EN: "Brown"},
	}
	colorLetters = [...]text.Message{
		{FR: "R", EN: "R"}, {FR: "V", EN: "G"}, {FR: "B", EN: "B"}, {FR: "J", EN: "Y"},
		{FR: "O", EN: "O"}, {FR: "P", EN: "P"}, {FR: "C", EN: "C"}, {FR: "M", EN: "N"},
	}
	longCounts    = text.Message{FR: "Bien placés : {0}, Mal placés : {1}", EN: "Well placed: {0}, Misplaced: {1}"}
	shortCounts   = text.Message{FR: "Bien : {0}, Mal : {1}", EN: "Well: {0}, Misplaced: {1}"}
	markExact     = text.Message{FR: "bien placé", EN: "well placed"}
	markMisplaced = text.Message{FR: "mal placé", EN: "misplaced"}
	markAbsent    = text.Message{FR: "absent", EN: "absent"}
)

// Puzzle command messages.
var (
	puzzleShort     = text.Message{FR: "Écrire des énigmes à imprimer, avec leurs solutions à la fin", EN: "Write puzzles to print, with their solutions last"}
	flagPuzzleLevel = text.Message{FR: "niveau `N`, de {0} à {1}", EN: "level `N`, from {0} to {1}"}
	flagPuzzleCount = text.Message{FR: "`N` énigmes", EN: "`N` puzzles"}
	sheetRules      = text.Message{
		FR: "Bien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		EN: "Well placed: right colour, right place. Misplaced: right colour, another place.",
	}
	sheetTitle     = text.Message{FR: "Énigme {0} (niveau {1})", EN: "Puzzle {0} (level {1})"}
	solutionsTitle = text.Message{FR: "Solutions", EN: "Solutions"}
	sheetSolution  = text.Message{FR: "Énigme {0} : {1}", EN: "Puzzle {0}: {1}"}
)

// Puzzle view messages.
var (
	puzzlesEntry = text.Message{FR: "Énigmes", EN: "Puzzles"}
	levelName    = text.Message{FR: "niveau {0}", EN: "level {0}"}
	puzzleTitle  = text.Message{FR: "Énigme de niveau {0}", EN: "Level {0} puzzle"}
	puzzleTask   = text.Message{
		FR: "Une seule combinaison de {0} pions donne toutes ces réponses. Laquelle ?\nUne couleur peut y figurer plusieurs fois.",
		EN: "Only one secret of {0} pegs gives all these answers. Which?\nA colour may be in it more than once.",
	}
	puzzleTip      = text.Message{FR: "Besoin d'un coup de pouce ? Tapez « indice ».", EN: "Need a nudge? Type \"clue\"."}
	solutionPrompt = text.Message{FR: "Votre solution : ", EN: "Your solution: "}
	puzzleHelp     = text.Message{
		FR: "Chaque ligne est un essai, avec la réponse qu'il a reçue : déduisez-en la combinaison.\nVotre niveau monte avec les énigmes résolues sans indice. Au menu, « EN {0} » choisit le niveau {0}.",
		EN: "Each line is an attempt, with the answer that it got: work out the secret.\nYour level rises as you solve puzzles without a clue. On the menu, \"EN {0}\" picks level {0}.",
	}
	clueUsage      = text.Message{FR: "indice", EN: "clue"}
	puzzleClueHelp = text.Message{FR: "un petit pas vers la solution, avec sa preuve", EN: "a small step towards the solution, with its proof"}
	giveUpHelp     = text.Message{FR: "voir la solution", EN: "see the solution"}

	countsInWords = text.Message{FR: "{0} {0|bien placé|bien placés} et {1} {1|mal placé|mal placés}", EN: "{0} well placed and {1} misplaced"}
	breaksClue    = text.Message{
		FR: "Ce n'est pas {0} : l'essai {1} aurait alors {2}, au lieu de {3}.",
		EN: "It is not {0}: attempt {1} would then have {2}, instead of {3}.",
	}
	alreadyProposed = text.Message{FR: "vous avez déjà proposé {0}.", EN: "you have already tried {0}."}
	puzzleState     = text.Message{
		FR: "{0}, {1} {1|erreur|erreurs}, {2} {2|indice|indices}",
		EN: "{0}, {1} {1|mistake|mistakes}, {2} {2|clue|clues}",
	}

	reasoningTip   = text.Message{FR: "Tapez « analyse » pour voir tout le raisonnement.", EN: "Type \"analyse\" to see the whole reasoning."}
	reasoningTitle = text.Message{FR: "Le raisonnement, pas à pas :", EN: "The reasoning, step by step:"}
	levelReached   = text.Message{FR: "Bravo, vous passez au niveau {0} !", EN: "Well done, you reach level {0}!"}
	levelAhead     = text.Message{
		FR: "Encore {0} {0|énigme|énigmes} de niveau {1} sans indice, et vous passez au niveau {2}.",
		EN: "Solve {0} more level {1} {0|puzzle|puzzles} without a clue to reach level {2}.",
	}
)

// Real board messages.
var (
	pegsLabel        = text.Message{FR: "pions", EN: "pegs"}
	colorsLabel      = text.Message{FR: "couleurs", EN: "colours"}
	colorNamesNeeded = text.Message{FR: "il faut de {0} à {1} couleurs, pas {2}.", EN: "{0} to {1} colours are needed, not {2}."}
	badColorName     = text.Message{
		FR: "« {0} » n'est pas un nom de couleur : il faut un mot de {1} lettres au plus, comme bleu-clair.",
		EN: "\"{0}\" is not a colour's name: it takes one word of {1} letters at most, such as light-blue.",
	}
	colorNamedTwice = text.Message{FR: "la couleur « {0} » est donnée deux fois.", EN: "the colour \"{0}\" is given twice."}
	notOnTheBoard   = text.Message{
		FR: "« {0} » n'est pas une couleur de votre plateau. Couleurs : {1}.",
		EN: "\"{0}\" is not a colour of your board. Colours: {1}.",
	}
	ambiguousColor = text.Message{FR: "« {0} » peut être {1}.", EN: "\"{0}\" could be {1}."}
)

// Round view messages.
var (
	attemptsLeft  = text.Message{FR: "Tentatives restantes : {0}", EN: "Attempts left: {0}"}
	historyTitle  = text.Message{FR: "Historique :", EN: "History:"}
	attemptPrompt = text.Message{FR: "Votre tentative ({0}) : ", EN: "Your attempt ({0}): "}
	firstGuessTip = text.Message{FR: "Tapez {0} couleurs, comme {1}, ou « aide ».", EN: "Type {0} colours, such as {1}, or \"help\"."}
)

// Rules messages.
var (
	rulesText = text.Message{
		FR: `1. Une combinaison de {0} couleurs est générée aléatoirement.
2. Les couleurs disponibles sont :
{1}
3. Après chaque tentative, vous recevrez des indices :
   - Bien placés : Nombre de couleurs à la bonne position.
   - Mal placés : Nombre de couleurs correctes mais mal positionnées.
4. Vous avez {2} tentatives pour deviner la combinaison.`,
		EN: `1. A secret of {0} colours is drawn at random.
2. The colours are:
{1}
3. After each attempt, you get hints:
   - Well placed: the number of colours in the right position.
   - Misplaced: the number of right colours in a wrong position.
4. You have {2} attempts to find the secret.`,
	}
)

// Solve messages.
var (
	solveUse      = text.Message{FR: "solve [ESSAI=BIEN,MAL]...", EN: "solve [GUESS=WELL,MISPLACED]..."}
	solveShort    = text.Message{FR: "Compter les secrets encore possibles et donner le meilleur essai", EN: "Count the secrets still possible and give the best guess"}
	flagList      = text.Message{FR: "écrire aussi les secrets encore possibles, un par ligne", EN: "also write the secrets still possible, one a line"}
	solveLineForm = text.Message{FR: "un essai, =, puis ses bien placés et ses mal placés, comme {0}=1,0", EN: "a guess, =, then its well placed and misplaced counts, such as {0}=1,0"}
	solveConflict = text.Message{
		FR: "les lignes {0} se contredisent ({1}) : l'une d'elles est fausse.",
		EN: "lines {0} contradict each other ({1}): one of them is wrong.",
	}
	solveImpossible = text.Message{FR: "la ligne {0} est impossible ({1}) : aucune combinaison ne convient.", EN: "line {0} is impossible ({1}): no secret fits."}
)

// Strategy messages.
var (
	strategyShort = text.Message{FR: "Construire tout l'arbre de décision d'une méthode", EN: "Build the whole decision tree of a method"}
	flagMethod    = text.Message{FR: "`MÉTHODE` : {0}", EN: "`METHOD`: {0}"}
	flagFirst     = text.Message{FR: "imposer ce premier essai (`CODE`)", EN: "start with this guess (`CODE`)"}
	flagThreads   = text.Message{FR: "calculer sur `N` fils d'exécution", EN: "work on `N` threads"}
	flagTree      = text.Message{FR: "écrire l'arbre en JSON dans ce `FICHIER`", EN: "write the tree as JSON to this `FILE`"}
	methodNeeded  = text.Message{FR: "il manque --method : {0}.", EN: "--method is missing: {0}."}
	strategyFound = text.Message{
		FR: "Méthode {0}, {1} secrets, premier essai {2}\nTotal : {3} essais, {4} en moyenne, {5} au plus",
		EN: "Method {0}, {1} secrets, first guess {2}\nTotal: {3} guesses, {4} on average, {5} at most",
	}
	proofStopped     = text.Message{FR: "Recherche interrompue.", EN: "The search was stopped."}
	bestTotal        = text.Message{FR: "Meilleur total trouvé : {0} essais", EN: "Best total found: {0} guesses"}
	lowerBound       = text.Message{FR: "Borne inférieure prouvée : {0} essais", EN: "Lower bound proved: {0} guesses"}
	strategyProgress = text.Message{FR: "{0} %, {1} positions, {2}", EN: "{0}%, {1} positions, {2}"}
)

var notATree = text.Message{
	FR: "ce fichier existe et n'est pas un arbre ; choisissez un autre nom",
	EN: "this file exists and is not a tree; choose another name",
}
