package contest

import "example.com/game/cmd/game/internal/text"

// The messages of turn.go.
var (
	secretPrompt = text.Message{FR: "Votre combinaison secrète : ", EN: "Your secret: "}
	secretTip    = text.Message{
		FR: "Tapez votre combinaison, ou Entrée seule pour la garder en tête.",
		EN: "Type your secret, or Enter alone to keep it in your head.",
	}
	proposalLine = text.Message{FR: "Essai {0}/{1} - L'ordinateur propose : {2}", EN: "Attempt {0}/{1} - The computer guesses: {2}"}
	answerGiven  = text.Message{FR: "Réponse : {0}", EN: "Answer: {0}"}
	undone       = text.Message{FR: "Retour à l'essai {0}.", EN: "Back to attempt {0}."}
	answerAdvice = text.Message{
		FR: "Conseil : répondez {0}, d'après votre combinaison {1}.",
		EN: "Hint: answer {0}, going by your secret {1}.",
	}
	secretAdvice = text.Message{
		FR: "Conseil : tirez-la au hasard, comme {0}.",
		EN: "Hint: pick it at random, such as {0}.",
	}
	contradicts = text.Message{
		FR: "cette réponse contredit {0} : {1}. Corrigez-la, ou revenez en arrière avec « annuler {2} ».",
		EN: "this answer contradicts {0}: {1}. Correct it, or go back with \"undo {2}\".",
	}
	attemptNumbers = text.Message{FR: "{0|l'essai|les essais} {1}", EN: "{0|attempt|attempts} {1}"}
	noDigitLeft    = text.Message{FR: "aucun chiffre ne convient en position {0}", EN: "no digit fits at position {0}"}
	computerIsOut  = text.Message{FR: "L'ordinateur n'a plus d'essai : à vous de finir !", EN: "The computer has no attempt left: it is all yours!"}
	undoUsage      = text.Message{FR: "annuler", EN: "undo"}
	undoHelp       = text.Message{
		FR: "reprendre une réponse ; « annuler 2 » revient à l'essai 2",
		EN: "take an answer back; \"undo 2\" goes back to attempt 2",
	}
	defenderPoints = text.Message{
		FR: "Vous gagnez s'il ne la trouve pas. Chacun de ses essais vous rapporte 1 point.",
		EN: "You win if it does not find it. Each of its attempts earns you 1 point.",
	}
)
