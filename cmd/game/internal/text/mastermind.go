package text

// ColorNames names the colours of Mastermind, in their order.
var ColorNames = [...]Message{
	{fr: "Rouge", en: "Red"}, {fr: "Vert", en: "Green"}, {fr: "Bleu", en: "Blue"}, {fr: "Jaune", en: "Yellow"},
	{fr: "Orange", en: "Orange"}, {fr: "Violet", en: "Purple"}, {fr: "Cyan", en: "Cyan"}, {fr: "Marron", en: "Brown"},
}

// The Mastermind board.
var (
	GuessTitle    = Message{fr: "Devinez la combinaison", en: "Guess the secret"}
	GameOverTitle = Message{fr: "Partie Terminée", en: "Game Over"}
	AttemptsLeft  = Message{fr: "Tentatives restantes : {0}", en: "Attempts left: {0}"}
	History       = Message{fr: "Historique :", en: "History:"}
	HistoryLine   = Message{fr: "{0}. {1} - {2}", en: "{0}. {1} - {2}"}
	Counts        = Message{fr: "Bien placés : {0}, Mal placés : {1}", en: "Well placed: {0}, Misplaced: {1}"}
	ShortCounts   = Message{fr: "Bien : {0}, Mal : {1}", en: "Well: {0}, Misplaced: {1}"}
	MarksLegend   = Message{fr: "● bien placé, ○ mal placé, · absent", en: "● well placed, ○ misplaced, · absent"}
	MarkExact     = Message{fr: "bien placé", en: "well placed"}
	MarkMisplaced = Message{fr: "mal placé", en: "misplaced"}
	MarkAbsent    = Message{fr: "absent", en: "absent"}
	AttemptPrompt = Message{fr: "Votre tentative ({0}) : ", en: "Your attempt ({0}): "}
	CountsPrompt  = Message{fr: "Votre réponse (bien placés, mal placés) : ", en: "Your answer (well placed, misplaced): "}

	MastermindSettings = Message{fr: "Combinaison de {0} couleurs, {1} essais.", en: "A secret of {0} colours, {1} attempts."}
	NoRepeatsRule      = Message{fr: "Aucune couleur n'est en double dans le secret.", en: "No colour is twice in the secret."}
	MastermindHelp     = Message{
		fr: "Tapez {0} couleurs : lettres ({1}), noms ou chiffres (1 pour R).\nBien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		en: "Type {0} colours: letters ({1}), names or digits (1 for R).\nWell placed: right colour, right place. Misplaced: right colour, another place.",
	}
	FirstGuessTip = Message{fr: "Tapez {0} couleurs, comme {1}, ou « aide ».", en: "Type {0} colours, such as {1}, or \"help\"."}
	DevilRule     = Message{
		fr: "Le diable change de secret, mais ne ment jamais.",
		en: "The devil changes its secret, but never lies.",
	}
	DeveloperNoSecret = Message{
		fr: "(Mode développeur) Pas encore de solution : le diable n'en a fixé aucune.",
		en: "(Developer mode) No solution yet: the devil has not fixed one.",
	}
)

// Refusals in Mastermind.
var (
	colorCount = Message{fr: "il faut {0} couleurs, pas {1}.", en: "{0} colours are needed, not {1}."}
	notAColor  = Message{
		fr: "« {0} », en position {1}, n'est pas une couleur de cette partie.",
		en: "\"{0}\", at position {1}, is not a colour of this game.",
	}
	colorsAre     = Message{fr: "{0} Couleurs : {1}.", en: "{0} Colours: {1}."}
	ColorRepeated = Message{
		fr: "la couleur {0} est en double, ce que mastermind.doublons=false interdit dans un secret.",
		en: "the colour {0} is repeated, which mastermind.doublons=false forbids in a secret.",
	}
	TwoCountsNeeded = Message{
		fr: "il faut deux nombres : les bien placés, puis les mal placés.",
		en: "two numbers are needed: the well placed, then the misplaced.",
	}
	countsImpossible = Message{
		fr: "{0} {0|bien placé|bien placés} et {1} {1|mal placé|mal placés}, c'est impossible avec {2} pions.",
		en: "{0} well placed and {1} misplaced is impossible with {2} pegs.",
	}
	WrongCounts = Message{
		fr: "face à votre combinaison {0}, {1} a {2} {2|bien placé|bien placés} et {3} {3|mal placé|mal placés}.",
		en: "against your secret {0}, {1} has {2} well placed and {3} misplaced.",
	}
)

// Advice and the coach.
var (
	PegsAdvice = Message{
		fr: "Conseil : {0}. Il reste {1} combinaisons possibles ; après cet essai, {2} au plus.",
		en: "Hint: {0}. {1} secrets are still possible; after this guess, {2} at most.",
	}
	OnlySecretAdvice = Message{fr: "Conseil : {0}, la seule combinaison encore possible.", en: "Hint: {0}, the only secret still possible."}
	ProbeAdvice      = Message{
		fr: "{0} Ce n'est pas le secret, mais il en apprend davantage.",
		en: "{0} It is not the secret, but it tells more.",
	}
	ReviewTitle   = Message{fr: "Analyse de vos essais :", en: "Review of your attempts:"}
	ReviewTheirs  = Message{fr: "Analyse des essais de l'ordinateur :", en: "Review of the computer's attempts:"}
	ReviewNothing = Message{fr: "Aucun essai à analyser.", en: "No attempt to review."}
	ReviewLeft    = Message{
		fr: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		en: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	ReviewIgnored = Message{fr: "   Ne pouvait pas être le secret, d'après {0}.", en: "   Could not be the secret, going by {0}."}
	ReviewBetter  = Message{
		fr: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		en: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	ReviewCouldWin = Message{fr: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", en: "   Better: {0}, as useful, and it could have won."}
	ReviewMissed   = Message{fr: "   Mieux : {0}, la seule encore possible.", en: "   Better: {0}, the only one still possible."}
	ReviewGood     = Message{fr: "   Bon choix.", en: "   A good choice."}
)

// Manches.
var (
	NamePrompt     = Message{fr: "Nom du joueur [{0}] : ", en: "Player's name [{0}]: "}
	RoundsPrompt   = Message{fr: "Nombre de manches ({0}-{1}) [{2}] : ", en: "Number of rounds ({0}-{1}) [{2}]: "}
	ColorsPrompt   = Message{fr: "Nombre de couleurs ({0}-{1}) [{2}] : ", en: "Number of colours ({0}-{1}) [{2}]: "}
	PegsPrompt     = Message{fr: "Nombre de pions ({0}-{1}) [{2}] : ", en: "Number of pegs ({0}-{1}) [{2}]: "}
	AttemptsPrompt = Message{fr: "Nombre de tentatives ({0}-{1}) [{2}] : ", en: "Number of attempts ({0}-{1}) [{2}]: "}
	HintsPrompt    = Message{fr: "Indices (facile, classique, numérique) [{0}] : ", en: "Hints (easy, classic, numeric) [{0}]: "}
	EasyHints      = Message{fr: "facile", en: "easy"}
	ClassicHints   = Message{fr: "classique", en: "classic"}
	NumericHints   = Message{fr: "numérique", en: "numeric"}

	RoundTitle   = Message{fr: "Manche {0}/{1}", en: "Round {0}/{1}"}
	RunningScore = Message{fr: "Score : {0}", en: "Score: {0}"}
	Draft        = Message{fr: "Brouillon : {0}", en: "Draft: {0}"}
	DraftReady   = Message{fr: "Tapez « valider » pour le jouer, ou « effacer ».", en: "Type \"confirm\" to play it, or \"clear\"."}
	DraftCleared = Message{fr: "Brouillon effacé.", en: "Draft cleared."}
	DraftFull    = Message{
		fr: "le brouillon dépasserait {0} pions ; « valider » le joue, « effacer » le vide.",
		en: "the draft would go past {0} pegs; \"confirm\" plays it, \"clear\" empties it.",
	}
	DraftShort = Message{fr: "le brouillon a {0} {0|pion|pions} sur {1}.", en: "the draft has {0} of {1} pegs."}
	RoundWon   = Message{fr: "Manche gagnée !", en: "Round won!"}
	RoundLost  = Message{fr: "Manche perdue.", en: "Round lost."}
	RoundScore = Message{fr: "Score de la manche : {0}", en: "Score of the round: {0}"}
	PlayerLine = Message{fr: "Joueur : {0}", en: "Player: {0}"}
	RoundFound = Message{
		fr: "Manche {0} : {1}, trouvée en {2} {2|tentative|tentatives}, {3} {3|point|points}",
		en: "Round {0}: {1}, found in {2} {2|attempt|attempts}, {3} {3|point|points}",
	}
	RoundMissed = Message{fr: "Manche {0} : {1}, non trouvée, {2} {2|point|points}", en: "Round {0}: {1}, not found, {2} {2|point|points}"}
	TotalScore  = Message{fr: "Score total : {0}", en: "Total score: {0}"}
	MatchHelp   = Message{
		fr: `Trouvez plus de la moitié des combinaisons. La dernière tentative d'une manche rapporte 3 points par bien placé, 1 par mal placé, et 4 de plus en mode classique.
Une ligne incomplète s'ajoute au brouillon.
  valider  jouer le brouillon
  effacer  vider le brouillon
  conseil  l'avis de l'ordinateur
  abandon  passer à la manche suivante`,
		en: `Find more than half of the secrets. A round's last attempt earns 3 points for each well placed peg, 1 for each misplaced one, and 4 more with classic hints.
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
		fr: "Jouez sur votre plateau ({0} pions) et tapez chaque tentative, puis ses bien placés et ses mal placés : {1}",
		en: "Play on your board ({0} pegs) and type each guess, then its well placed and misplaced counts: {1}",
	}
	AssistantPrompt = Message{fr: "Tentative et réponse : ", en: "Guess and answer: "}
	AssistantWords  = Message{
		fr: "  annuler  retirer la dernière ligne ; « annuler 2 » retire la ligne 2\n  conseil  redire le conseil\n  abandon  terminer",
		en: "  undo     remove the last line; \"undo 2\" removes line 2\n  hint     repeat the advice\n  resign   finish",
	}
	SecretsLeft   = Message{fr: "{0} {0|combinaison possible|combinaisons possibles}.", en: "{0} {0|secret is|secrets are} possible."}
	BestGuess     = Message{fr: "Meilleure tentative : {0}", en: "Best guess: {0}"}
	LineRemoved   = Message{fr: "Ligne {0} retirée.", en: "Line {0} removed."}
	LinesConflict = Message{
		fr: "les lignes {0} se contredisent : l'une d'elles est fausse. Retapez la ligne {1}, ou retirez-en une autre avec « annuler {2} ».",
		en: "lines {0} contradict each other: one of them is wrong. Type line {1} again, or remove another with \"undo {2}\".",
	}
	AssistantFound = Message{fr: "Trouvé en {0} {0|tentative|tentatives} !", en: "Found in {0} {0|attempt|attempts}!"}
)
