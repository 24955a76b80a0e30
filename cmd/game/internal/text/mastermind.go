package text

// ColorNames names the colours of Mastermind, in their order.
var ColorNames = [...]Message{
	{FR: "Rouge", EN: "Red"}, {FR: "Vert", EN: "Green"}, {FR: "Bleu", EN: "Blue"}, {FR: "Jaune", EN: "Yellow"},
	{FR: "Orange", EN: "Orange"}, {FR: "Violet", EN: "Purple"}, {FR: "Cyan", EN: "Cyan"}, {FR: "Marron", EN: "Brown"},
}

// The Mastermind board.
var (
	GuessTitle    = Message{FR: "Devinez la combinaison", EN: "Guess the secret"}
	GameOverTitle = Message{FR: "Partie Terminée", EN: "Game Over"}
	AttemptsLeft  = Message{FR: "Tentatives restantes : {0}", EN: "Attempts left: {0}"}
	History       = Message{FR: "Historique :", EN: "History:"}
	HistoryLine   = Message{FR: "{0}. {1} - {2}", EN: "{0}. {1} - {2}"}
	Counts        = Message{FR: "Bien placés : {0}, Mal placés : {1}", EN: "Well placed: {0}, Misplaced: {1}"}
	ShortCounts   = Message{FR: "Bien : {0}, Mal : {1}", EN: "Well: {0}, Misplaced: {1}"}
	MarksLegend   = Message{FR: "● bien placé, ○ mal placé, · absent", EN: "● well placed, ○ misplaced, · absent"}
	MarkExact     = Message{FR: "bien placé", EN: "well placed"}
	MarkMisplaced = Message{FR: "mal placé", EN: "misplaced"}
	MarkAbsent    = Message{FR: "absent", EN: "absent"}
	AttemptPrompt = Message{FR: "Votre tentative ({0}) : ", EN: "Your attempt ({0}): "}
	CountsPrompt  = Message{FR: "Votre réponse (bien placés, mal placés) : ", EN: "Your answer (well placed, misplaced): "}

	MastermindSettings = Message{FR: "Combinaison de {0} couleurs, {1} essais.", EN: "A secret of {0} colours, {1} attempts."}
	NoRepeatsRule      = Message{FR: "Aucune couleur n'est en double dans le secret.", EN: "No colour is twice in the secret."}
	MastermindHelp     = Message{
		FR: "Tapez {0} couleurs : lettres ({1}), noms ou chiffres (1 pour R).\nBien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		EN: "Type {0} colours: letters ({1}), names or digits (1 for R).\nWell placed: right colour, right place. Misplaced: right colour, another place.",
	}
	FirstGuessTip = Message{FR: "Tapez {0} couleurs, comme {1}, ou « aide ».", EN: "Type {0} colours, such as {1}, or \"help\"."}
	DevilRule     = Message{
		FR: "Le diable change de secret, mais ne ment jamais.",
		EN: "The devil changes its secret, but never lies.",
	}
	DeveloperNoSecret = Message{
		FR: "(Mode développeur) Pas encore de solution : le diable n'en a fixé aucune.",
		EN: "(Developer mode) No solution yet: the devil has not fixed one.",
	}
)

// Refusals in Mastermind.
var (
	colorCount = Message{FR: "il faut {0} couleurs, pas {1}.", EN: "{0} colours are needed, not {1}."}
	notAColor  = Message{
		FR: "« {0} », en position {1}, n'est pas une couleur de cette partie.",
		EN: "\"{0}\", at position {1}, is not a colour of this game.",
	}
	colorsAre     = Message{FR: "{0} Couleurs : {1}.", EN: "{0} Colours: {1}."}
	ColorRepeated = Message{
		FR: "la couleur {0} est en double, ce que mastermind.doublons=false interdit dans un secret.",
		EN: "the colour {0} is repeated, which mastermind.doublons=false forbids in a secret.",
	}
	TwoCountsNeeded = Message{
		FR: "il faut deux nombres : les bien placés, puis les mal placés.",
		EN: "two numbers are needed: the well placed, then the misplaced.",
	}
	countsImpossible = Message{
		FR: "{0} {0|bien placé|bien placés} et {1} {1|mal placé|mal placés}, c'est impossible avec {2} pions.",
		EN: "{0} well placed and {1} misplaced is impossible with {2} pegs.",
	}
	WrongCounts = Message{
		FR: "face à votre combinaison {0}, {1} a {2} {2|bien placé|bien placés} et {3} {3|mal placé|mal placés}.",
		EN: "against your secret {0}, {1} has {2} well placed and {3} misplaced.",
	}
)

// Advice and the coach.
var (
	PegsAdvice = Message{
		FR: "Conseil : {0}. Il reste {1} combinaisons possibles ; après cet essai, {2} au plus.",
		EN: "Hint: {0}. {1} secrets are still possible; after this guess, {2} at most.",
	}
	OnlySecretAdvice = Message{FR: "Conseil : {0}, la seule combinaison encore possible.", EN: "Hint: {0}, the only secret still possible."}
	ProbeAdvice      = Message{
		FR: "{0} Ce n'est pas le secret, mais il en apprend davantage.",
		EN: "{0} It is not the secret, but it tells more.",
	}
	ReviewTitle   = Message{FR: "Analyse de vos essais :", EN: "Review of your attempts:"}
	ReviewTheirs  = Message{FR: "Analyse des essais de l'ordinateur :", EN: "Review of the computer's attempts:"}
	ReviewNothing = Message{FR: "Aucun essai à analyser.", EN: "No attempt to review."}
	ReviewLeft    = Message{
		FR: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		EN: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	ReviewIgnored = Message{FR: "   Ne pouvait pas être le secret, d'après {0}.", EN: "   Could not be the secret, going by {0}."}
	ReviewBetter  = Message{
		FR: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		EN: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	ReviewCouldWin = Message{FR: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", EN: "   Better: {0}, as useful, and it could have won."}
	ReviewMissed   = Message{FR: "   Mieux : {0}, la seule encore possible.", EN: "   Better: {0}, the only one still possible."}
	ReviewGood     = Message{FR: "   Bon choix.", EN: "   A good choice."}
)

// Manches.
var (
	NamePrompt     = Message{FR: "Nom du joueur [{0}] : ", EN: "Player's name [{0}]: "}
	RoundsPrompt   = Message{FR: "Nombre de manches ({0}-{1}) [{2}] : ", EN: "Number of rounds ({0}-{1}) [{2}]: "}
	ColorsPrompt   = Message{FR: "Nombre de couleurs ({0}-{1}) [{2}] : ", EN: "Number of colours ({0}-{1}) [{2}]: "}
	PegsPrompt     = Message{FR: "Nombre de pions ({0}-{1}) [{2}] : ", EN: "Number of pegs ({0}-{1}) [{2}]: "}
	AttemptsPrompt = Message{FR: "Nombre de tentatives ({0}-{1}) [{2}] : ", EN: "Number of attempts ({0}-{1}) [{2}]: "}
	HintsPrompt    = Message{FR: "Indices (facile, classique, numérique) [{0}] : ", EN: "Hints (easy, classic, numeric) [{0}]: "}
	EasyHints      = Message{FR: "facile", EN: "easy"}
	ClassicHints   = Message{FR: "classique", EN: "classic"}
	NumericHints   = Message{FR: "numérique", EN: "numeric"}

	RoundTitle   = Message{FR: "Manche {0}/{1}", EN: "Round {0}/{1}"}
	RunningScore = Message{FR: "Score : {0}", EN: "Score: {0}"}
	Draft        = Message{FR: "Brouillon : {0}", EN: "Draft: {0}"}
	DraftReady   = Message{FR: "Tapez « valider » pour le jouer, ou « effacer ».", EN: "Type \"confirm\" to play it, or \"clear\"."}
	DraftCleared = Message{FR: "Brouillon effacé.", EN: "Draft cleared."}
	DraftFull    = Message{
		FR: "le brouillon dépasserait {0} pions ; « valider » le joue, « effacer » le vide.",
		EN: "the draft would go past {0} pegs; \"confirm\" plays it, \"clear\" empties it.",
	}
	DraftShort = Message{FR: "le brouillon a {0} {0|pion|pions} sur {1}.", EN: "the draft has {0} of {1} pegs."}
	RoundWon   = Message{FR: "Manche gagnée !", EN: "Round won!"}
	RoundLost  = Message{FR: "Manche perdue.", EN: "Round lost."}
	RoundScore = Message{FR: "Score de la manche : {0}", EN: "Score of the round: {0}"}
	PlayerLine = Message{FR: "Joueur : {0}", EN: "Player: {0}"}
	RoundFound = Message{
		FR: "Manche {0} : {1}, trouvée en {2} {2|tentative|tentatives}, {3} {3|point|points}",
		EN: "Round {0}: {1}, found in {2} {2|attempt|attempts}, {3} {3|point|points}",
	}
	RoundMissed = Message{FR: "Manche {0} : {1}, non trouvée, {2} {2|point|points}", EN: "Round {0}: {1}, not found, {2} {2|point|points}"}
	TotalScore  = Message{FR: "Score total : {0}", EN: "Total score: {0}"}
	MatchHelp   = Message{
		FR: `Trouvez plus de la moitié des combinaisons. La dernière tentative d'une manche rapporte 3 points par bien placé, 1 par mal placé, et 4 de plus en mode classique.
Une ligne incomplète s'ajoute au brouillon.
  valider  jouer le brouillon
  effacer  vider le brouillon
  conseil  l'avis de l'ordinateur
  abandon  passer à la manche suivante`,
		EN: `Find more than half of the secrets. A round's last attempt earns 3 points for each well placed peg, 1 for each misplaced one, and 4 more with classic hints.
A short line adds to the draft.
  confirm  play the draft
  clear    empty the draft
  hint     the computer's advice
  resign   go on to the next round`,
	}
)

// The Assistant.
var (
	AssistantIntro = Message{
		FR: "Jouez sur votre plateau ({0} pions) et tapez chaque tentative, puis ses bien placés et ses mal placés : {1}",
		EN: "Play on your board ({0} pegs) and type each guess, then its well placed and misplaced counts: {1}",
	}
	AssistantPrompt = Message{FR: "Tentative et réponse : ", EN: "Guess and answer: "}
	AssistantWords  = Message{
		FR: "  annuler  retirer la dernière ligne ; « annuler 2 » retire la ligne 2\n  conseil  redire le conseil\n  abandon  terminer",
		EN: "  undo     remove the last line; \"undo 2\" removes line 2\n  hint     repeat the advice\n  resign   finish",
	}
	SecretsLeft   = Message{FR: "{0} {0|combinaison possible|combinaisons possibles}.", EN: "{0} {0|secret is|secrets are} possible."}
	BestGuess     = Message{FR: "Meilleure tentative : {0}", EN: "Best guess: {0}"}
	LineRemoved   = Message{FR: "Ligne {0} retirée.", EN: "Line {0} removed."}
	LinesConflict = Message{
		FR: "les lignes {0} se contredisent : l'une d'elles est fausse. Retapez la ligne {1}, ou retirez-en une autre avec « annuler {2} ».",
		EN: "lines {0} contradict each other: one of them is wrong. Type line {1} again, or remove another with \"undo {2}\".",
	}
	AssistantFound = Message{FR: "Trouvé en {0} {0|tentative|tentatives} !", EN: "Found in {0} {0|attempt|attempts}!"}
)
