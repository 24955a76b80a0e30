package text

// game mastermind solve and strategy.
var (
	MastermindShort = Message{FR: "Outils de Mastermind : prochain essai, stratégie complète", EN: "Mastermind tools: the next guess, a whole strategy"}
	FlagPegs        = Message{FR: "`N` pions, de 2 à 6", EN: "`N` pegs, from 2 to 6"}
	FlagColors      = Message{FR: "`N` couleurs, de 2 à 8", EN: "`N` colours, from 2 to 8"}
	FlagNoRepeats   = Message{FR: "aucune couleur en double dans le secret", EN: "no colour twice in the secret"}
	NoRepeatsColors = Message{FR: "--no-repeats demande au moins autant de couleurs que de pions ({0}).", EN: "--no-repeats needs at least as many colours as pegs ({0})."}

	SolveUse      = Message{FR: "solve [ESSAI=BIEN,MAL]...", EN: "solve [GUESS=WELL,MISPLACED]..."}
	SolveShort    = Message{FR: "Compter les secrets encore possibles et donner le meilleur essai", EN: "Count the secrets still possible and give the best guess"}
	SolveLineForm = Message{FR: "un essai, =, puis ses bien placés et ses mal placés, comme {0}=1,0", EN: "a guess, =, then its well placed and misplaced counts, such as {0}=1,0"}
	SolveConflict = Message{
		FR: "les lignes {0} se contredisent ({1}) : l'une d'elles est fausse.",
		EN: "lines {0} contradict each other ({1}): one of them is wrong.",
	}
	SolveImpossible = Message{FR: "la ligne {0} est impossible ({1}) : aucune combinaison ne convient.", EN: "line {0} is impossible ({1}): no secret fits."}

	StrategyShort = Message{FR: "Construire tout l'arbre de décision d'une méthode", EN: "Build the whole decision tree of a method"}
	FlagMethod    = Message{FR: "`MÉTHODE` : {0}", EN: "`METHOD`: {0}"}
	FlagFirst     = Message{FR: "imposer ce premier essai (`CODE`)", EN: "start with this guess (`CODE`)"}
	FlagThreads   = Message{FR: "calculer sur `N` fils d'exécution", EN: "work on `N` threads"}
	FlagTree      = Message{FR: "écrire l'arbre en JSON dans ce `FICHIER`", EN: "write the tree as JSON to this `FILE`"}
	MethodNeeded  = Message{FR: "il manque --method : {0}.", EN: "--method is missing: {0}."}
	StrategyFound = Message{
		FR: "Méthode {0}, {1} secrets, premier essai {2}\nTotal : {3} essais, {4} en moyenne, {5} au plus",
		EN: "Method {0}, {1} secrets, first guess {2}\nTotal: {3} guesses, {4} on average, {5} at most",
	}
	StrategyProgress = Message{FR: "{0} %, {1} positions, {2}", EN: "{0}%, {1} positions, {2}"}
)
