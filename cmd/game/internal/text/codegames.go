package text

// Challenger, Défenseur and Duel, in both code games.
var (
	GuessPrompt   = Message{fr: "Essai {0}/{1} - Votre proposition : ", en: "Attempt {0}/{1} - Your guess: "}
	GuessAnswered = Message{fr: "Proposition : {0} -> Réponse : {1}", en: "Guess: {0} -> Answer: {1}"}
	SecretPrompt  = Message{fr: "Votre combinaison secrète : ", en: "Your secret: "}
	SecretTip     = Message{
		fr: "Tapez votre combinaison, ou Entrée seule pour la garder en tête.",
		en: "Type your secret, or Enter alone to keep it in your head.",
	}
	SecretTyped    = Message{fr: "Votre combinaison : {0}", en: "Your secret is {0}"}
	EnterAnswers   = Message{fr: "Entrée seule donne la bonne réponse.", en: "Enter alone gives the right answer."}
	SecretInHead   = Message{fr: "En cas d'erreur, « annuler » reprend votre dernière réponse.", en: "After a slip, \"undo\" takes your last answer back."}
	Proposal       = Message{fr: "Essai {0}/{1} - L'ordinateur propose : {2}", en: "Attempt {0}/{1} - The computer guesses: {2}"}
	AnswerGiven    = Message{fr: "Réponse : {0}", en: "Answer: {0}"}
	HistoryArrow   = Message{fr: "{0}. {1} -> {2}", en: "{0}. {1} -> {2}"}
	YourAttempts   = Message{fr: "Vos essais :", en: "Your attempts:"}
	TheirAttempts  = Message{fr: "Les essais de l'ordinateur :", en: "The computer's attempts:"}
	ComputerFound  = Message{fr: "L'ordinateur a trouvé en {0} {0|essai|essais}.", en: "The computer found it in {0} {0|attempt|attempts}."}
	AttemptsPlayed = Message{fr: "{0} {0|essai joué|essais joués}", en: "{0} {0|attempt|attempts} played"}
	CannotLose     = Message{
		fr: "L'ordinateur ne peut pas perdre : il lui faut {0} essais au plus. Pour le battre, réglez {1} à {2} ou moins (OP).",
		en: "The computer cannot lose: it needs {0} attempts at most. To beat it, set {1} to {2} or less (OP).",
	}
	AlwaysFinds = Message{
		fr: "L'ordinateur trouve toujours en {0} essais au plus : soyez plus rapide, ou changez {1} (OP).",
		en: "The computer always finds the secret within {0} attempts: be quicker, or change {1} (OP).",
	}

	ChallengerHelp = Message{fr: "Trouvez la combinaison de l'ordinateur.", en: "Find the computer's secret."}
	DefenderHelp   = Message{
		fr: "L'ordinateur cherche votre combinaison ; vous répondez à ses essais.",
		en: "The computer looks for your secret; you answer its guesses.",
	}
	DuelHelp = Message{
		fr: "Chacun cherche la combinaison de l'autre, vous d'abord ; le premier qui trouve gagne.",
		en: "Each side looks for the other's secret, you first; the first to find it wins.",
	}
	GuesserWords = Message{
		fr: "  conseil  l'avis de l'ordinateur\n  abandon  abandonner la partie",
		en: "  hint     the computer's advice\n  resign   give the game up",
	}
	UndoWord = Message{
		fr: "  annuler  reprendre votre dernière réponse ; « annuler 2 » revient à l'essai 2",
		en: "  undo     take your last answer back; \"undo 2\" goes back to attempt 2",
	}
	NothingToUndo = Message{fr: "il n'y a aucune réponse à annuler.", en: "there is no answer to take back."}
	Undone        = Message{fr: "Retour à l'essai {0}.", en: "Back to attempt {0}."}
	AnswerAdvice  = Message{
		fr: "Conseil : répondez {0}, d'après votre combinaison {1}.",
		en: "Hint: answer {0}, going by your secret {1}.",
	}
	SecretAdvice = Message{
		fr: "Conseil : tirez-la au hasard, comme {0}.",
		en: "Hint: pick it at random, such as {0}.",
	}
	Contradicts = Message{
		fr: "cette réponse contredit {0} : {1}. Corrigez-la, ou revenez en arrière avec « annuler {2} ».",
		en: "this answer contradicts {0}: {1}. Correct it, or go back with \"undo {2}\".",
	}
	AnswerImpossible = Message{fr: "cette réponse est impossible : {0}.", en: "this answer is impossible: {0}."}
	AttemptNumbers   = Message{fr: "{0|l'essai|les essais} {1}", en: "{0|attempt|attempts} {1}"}
	NoDigitLeft      = Message{fr: "aucun chiffre ne convient en position {0}", en: "no digit fits at position {0}"}
	NoSecretLeft     = Message{fr: "aucune combinaison ne convient", en: "no secret fits"}
)

// Recherche +/-.
var (
	PlusMinusSettings = Message{
		fr: "Combinaison de {0} {0|chiffre|chiffres}, {1} {1|essai|essais}.",
		en: "A secret of {0} {0|digit|digits}, {1} {1|attempt|attempts}.",
	}
	SignsLegend = Message{
		fr: "Le chiffre secret est : + plus grand, - plus petit, = le même.",
		en: "The secret digit is: + greater, - smaller, = the same.",
	}
	SignsHelp = Message{
		fr: "Chaque chiffre proposé reçoit + si le chiffre secret est plus grand, - s'il est plus petit, = s'il est égal. Secret 1234, proposition 4278 : -=--",
		en: "Each digit of a guess gets + if the secret digit is greater, - if it is smaller, = if it is equal. Secret 1234, guess 4278: -=--",
	}
	SignsPrompt = Message{fr: "Votre réponse (+, -, =) : ", en: "Your answer (+, -, =): "}
	SignGreater = Message{fr: "plus grand", en: "greater"}
	SignSmaller = Message{fr: "plus petit", en: "smaller"}
	SignEqual   = Message{fr: "égal", en: "equal"}

	DigitCount = Message{fr: "il faut {0} {0|chiffre|chiffres}, pas {1}.", en: "{0} {0|digit is|digits are} needed, not {1}."}
	NotADigit  = Message{fr: "« {0} », en position {1}, n'est pas un chiffre.", en: "\"{0}\", at position {1}, is not a digit."}
	SignCount  = Message{fr: "il faut {0} {0|signe|signes}, pas {1}.", en: "{0} {0|sign is|signs are} needed, not {1}."}
	NotASign   = Message{fr: "« {0} », en position {1}, n'est ni +, ni -, ni =.", en: "\"{0}\", at position {1}, is not +, - or =."}
	WrongSign  = Message{
		fr: "en position {0}, votre chiffre est {1} et l'ordinateur propose {2} : il faut répondre {3}.",
		en: "at position {0}, your digit is {1} and the computer guesses {2}: the answer there is {3}.",
	}
	DigitsAdvice = Message{
		fr: "Conseil : {0}, le milieu de ce qui reste possible ({1}).",
		en: "Hint: {0}, the middle of what is still possible ({1}).",
	}
	DigitRange = Message{fr: "{0} à {1}", en: "{0} to {1}"}
)
