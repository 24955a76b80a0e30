package text

// Challenger, Défenseur and Duel, in both code games.
var (
	GuessPrompt   = Message{FR: "Essai {0}/{1} - Votre proposition : ", EN: "Attempt {0}/{1} - Your guess: "}
	GuessAnswered = Message{FR: "Proposition : {0} -> Réponse : {1}", EN: "Guess: {0} -> Answer: {1}"}
	SecretPrompt  = Message{FR: "Votre combinaison secrète : ", EN: "Your secret: "}
	SecretTip     = Message{
		FR: "Tapez votre combinaison, ou Entrée seule pour la garder en tête.",
		EN: "Type your secret, or Enter alone to keep it in your head.",
	}
	SecretTyped    = Message{FR: "Votre combinaison : {0}", EN: "Your secret is {0}"}
	EnterAnswers   = Message{FR: "Entrée seule donne la bonne réponse.", EN: "Enter alone gives the right answer."}
	SecretInHead   = Message{FR: "En cas d'erreur, « annuler » reprend votre dernière réponse.", EN: "After a slip, \"undo\" takes your last answer back."}
	Proposal       = Message{FR: "Essai {0}/{1} - L'ordinateur propose : {2}", EN: "Attempt {0}/{1} - The computer guesses: {2}"}
	AnswerGiven    = Message{FR: "Réponse : {0}", EN: "Answer: {0}"}
	HistoryArrow   = Message{FR: "{0}. {1} -> {2}", EN: "{0}. {1} -> {2}"}
	YourAttempts   = Message{FR: "Vos essais :", EN: "Your attempts:"}
	TheirAttempts  = Message{FR: "Les essais de l'ordinateur :", EN: "The computer's attempts:"}
	ComputerFound  = Message{FR: "L'ordinateur a trouvé en {0} {0|essai|essais}.", EN: "The computer found it in {0} {0|attempt|attempts}."}
	AttemptsPlayed = Message{FR: "{0} {0|essai joué|essais joués}", EN: "{0} {0|attempt|attempts} played"}
	CannotLose     = Message{
		FR: "L'ordinateur ne peut pas perdre : il lui faut {0} essais au plus. Pour le battre, réglez {1} à {2} ou moins (OP).",
		EN: "The computer cannot lose: it needs {0} attempts at most. To beat it, set {1} to {2} or less (OP).",
	}
	AlwaysFinds = Message{
		FR: "L'ordinateur trouve toujours en {0} essais au plus : soyez plus rapide, ou changez {1} (OP).",
		EN: "The computer always finds the secret within {0} attempts: be quicker, or change {1} (OP).",
	}

	ChallengerHelp = Message{FR: "Trouvez la combinaison de l'ordinateur.", EN: "Find the computer's secret."}
	DefenderHelp   = Message{
		FR: "L'ordinateur cherche votre combinaison ; vous répondez à ses essais.",
		EN: "The computer looks for your secret; you answer its guesses.",
	}
	DuelHelp = Message{
		FR: "Chacun cherche la combinaison de l'autre, vous d'abord ; le premier qui trouve gagne.",
		EN: "Each side looks for the other's secret, you first; the first to find it wins.",
	}
	GuesserWords = Message{
		FR: "  conseil  l'avis de l'ordinateur\n  abandon  abandonner la partie",
		EN: "  hint     the computer's advice\n  resign   give the game up",
	}
	UndoWord = Message{
		FR: "  annuler  reprendre votre dernière réponse ; « annuler 2 » revient à l'essai 2",
		EN: "  undo     take your last answer back; \"undo 2\" goes back to attempt 2",
	}
	NothingToUndo = Message{FR: "il n'y a aucune réponse à annuler.", EN: "there is no answer to take back."}
	Undone        = Message{FR: "Retour à l'essai {0}.", EN: "Back to attempt {0}."}
	AnswerAdvice  = Message{
		FR: "Conseil : répondez {0}, d'après votre combinaison {1}.",
		EN: "Hint: answer {0}, going by your secret {1}.",
	}
	SecretAdvice = Message{
		FR: "Conseil : tirez-la au hasard, comme {0}.",
		EN: "Hint: pick it at random, such as {0}.",
	}
	Contradicts = Message{
		FR: "cette réponse contredit {0} : {1}. Corrigez-la, ou revenez en arrière avec « annuler {2} ».",
		EN: "this answer contradicts {0}: {1}. Correct it, or go back with \"undo {2}\".",
	}
	AnswerImpossible = Message{FR: "cette réponse est impossible : {0}.", EN: "this answer is impossible: {0}."}
	AttemptNumbers   = Message{FR: "{0|l'essai|les essais} {1}", EN: "{0|attempt|attempts} {1}"}
	NoDigitLeft      = Message{FR: "aucun chiffre ne convient en position {0}", EN: "no digit fits at position {0}"}
	NoSecretLeft     = Message{FR: "aucune combinaison ne convient", EN: "no secret fits"}
)

// Recherche +/-.
var (
	PlusMinusSettings = Message{
		FR: "Combinaison de {0} {0|chiffre|chiffres}, {1} {1|essai|essais}.",
		EN: "A secret of {0} {0|digit|digits}, {1} {1|attempt|attempts}.",
	}
	SignsLegend = Message{
		FR: "Le chiffre secret est : + plus grand, - plus petit, = le même.",
		EN: "The secret digit is: + greater, - smaller, = the same.",
	}
	SignsHelp = Message{
		FR: "Chaque chiffre proposé reçoit + si le chiffre secret est plus grand, - s'il est plus petit, = s'il est égal. Secret 1234, proposition 4278 : -=--",
		EN: "Each digit of a guess gets + if the secret digit is greater, - if it is smaller, = if it is equal. Secret 1234, guess 4278: -=--",
	}
	SignsPrompt = Message{FR: "Votre réponse (+, -, =) : ", EN: "Your answer (+, -, =): "}
	SignGreater = Message{FR: "plus grand", EN: "greater"}
	SignSmaller = Message{FR: "plus petit", EN: "smaller"}
	SignEqual   = Message{FR: "égal", EN: "equal"}

	DigitCount = Message{FR: "il faut {0} {0|chiffre|chiffres}, pas {1}.", EN: "{0} {0|digit is|digits are} needed, not {1}."}
	NotADigit  = Message{FR: "« {0} », en position {1}, n'est pas un chiffre.", EN: "\"{0}\", at position {1}, is not a digit."}
	SignCount  = Message{FR: "il faut {0} {0|signe|signes}, pas {1}.", EN: "{0} {0|sign is|signs are} needed, not {1}."}
	NotASign   = Message{FR: "« {0} », en position {1}, n'est ni +, ni -, ni =.", EN: "\"{0}\", at position {1}, is not +, - or =."}
	WrongSign  = Message{
		FR: "en position {0}, votre chiffre est {1} et l'ordinateur propose {2} : il faut répondre {3}.",
		EN: "at position {0}, your digit is {1} and the computer guesses {2}: the answer there is {3}.",
	}
	DigitsAdvice = Message{
		FR: "Conseil : {0}, le milieu de ce qui reste possible ({1}).",
		EN: "Hint: {0}, the middle of what is still possible ({1}).",
	}
	DigitRange = Message{FR: "{0} à {1}", EN: "{0} to {1}"}
)
