package text

// game mastermind solve and strategy.
var (
	MastermindShort = Message{fr: "Outils de Mastermind : prochain essai, stratégie complète", en: "Mastermind tools: the next guess, a whole strategy"}
	FlagPegs        = Message{fr: "`N` pions, de 2 à 6", en: "`N` pegs, from 2 to 6"}
	FlagColors      = Message{fr: "`N` couleurs, de 2 à 8", en: "`N` colours, from 2 to 8"}
	FlagNoRepeats   = Message{fr: "aucune couleur en double dans le secret", en: "no colour twice in the secret"}
	NoRepeatsColors = Message{fr: "--no-repeats demande au moins autant de couleurs que de pions ({0}).", en: "--no-repeats needs at least as many colours as pegs ({0})."}

	SolveUse      = Message{fr: "solve [ESSAI=BIEN,MAL]...", en: "solve [GUESS=WELL,MISPLACED]..."}
	SolveShort    = Message{fr: "Compter les secrets encore possibles et donner le meilleur essai", en: "Count the secrets still possible and give the best guess"}
	SolveLineForm = Message{fr: "un essai, =, puis ses bien placés et ses mal placés, comme {0}=1,0", en: "a guess, =, then its well placed and misplaced counts, such as {0}=1,0"}
	SolveConflict = Message{
		fr: "les lignes {0} se contredisent ({1}) : l'une d'elles est fausse.",
		en: "lines {0} contradict each other ({1}): one of them is wrong.",
	}
	SolveImpossible = Message{fr: "la ligne {0} est impossible ({1}) : aucune combinaison ne convient.", en: "line {0} is impossible ({1}): no secret fits."}

	StrategyShort = Message{fr: "Construire tout l'arbre de décision d'une méthode", en: "Build the whole decision tree of a method"}
	FlagMethod    = Message{fr: "`MÉTHODE` : {0}", en: "`METHOD`: {0}"}
	FlagFirst     = Message{fr: "imposer ce premier essai (`CODE`)", en: "start with this guess (`CODE`)"}
	FlagThreads   = Message{fr: "calculer sur `N` fils d'exécution", en: "work on `N` threads"}
	FlagTree      = Message{fr: "écrire l'arbre en JSON dans ce `FICHIER`", en: "write the tree as JSON to this `FILE`"}
	MethodNeeded  = Message{fr: "il manque --method : {0}.", en: "--method is missing: {0}."}
	StrategyFound = Message{
		fr: "Méthode {0}, {1} secrets, premier essai {2}\nTotal : {3} essais, {4} en moyenne, {5} au plus",
		en: "Method {0}, {1} secrets, first guess {2}\nTotal: {3} guesses, {4} on average, {5} at most",
	}
	StrategyProgress = Message{fr: "{0} %, {1} positions, {2}", en: "{0}%, {1} positions, {2}"}
)
