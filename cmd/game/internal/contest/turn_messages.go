package contest

import "example.com/game/cmd/game/internal/text"

// The messages of turn.go.
var (
	guessPrompt   = text.Message{FR: "Essai {0}/{1} - Votre proposition : ", EN: "Attempt {0}/{1} - Your guess: "}
	guessAnswered = text.Message{FR: "Proposition : {0} -> Réponse : {1}", EN: "Guess: {0} -> Answer: {1}"}
	secretPrompt  = text.Message{FR: "Votre combinaison secrète : ", EN: "Your secret: "}
	secretTip     = text.Message{
		FR: "Tapez votre combinaison, ou Entrée seule pour la garder en tête.",
		EN: "Type your secret, or Enter alone to keep it in your head.",
	}
	proposalLine  = text.Message{FR: "Essai {0}/{1} - L'ordinateur propose : {2}", EN: "Attempt {0}/{1} - The computer guesses: {2}"}
	answerGiven   = text.Message{FR: "Réponse : {0}", EN: "Answer: {0}"}
	nothingToUndo = text.Message{FR: "il n'y a aucune réponse à annuler.", EN: "there is no answer to take back."}
	undone        = text.Message{FR: "Retour à l'essai {0}.", EN: "Back to attempt {0}."}
	answerAdvice  = text.Message{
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
)
