package contest

import "example.com/game/cmd/game/internal/text"

// The messages of view.go.
var (
	secretTyped   = text.Message{FR: "Votre combinaison : {0}", EN: "Your secret is {0}"}
	enterAnswers  = text.Message{FR: "Entrée seule donne la bonne réponse.", EN: "Enter alone gives the right answer."}
	secretInHead  = text.Message{FR: "En cas d'erreur, « annuler » reprend votre dernière réponse.", EN: "After a slip, \"undo\" takes your last answer back."}
	historyArrow  = text.Message{FR: "{0}. {1} -> {2}", EN: "{0}. {1} -> {2}"}
	yourAttempts  = text.Message{FR: "Vos essais :", EN: "Your attempts:"}
	theirAttempts = text.Message{FR: "Les essais de l'ordinateur :", EN: "The computer's attempts:"}
	computerFound = text.Message{FR: "L'ordinateur a trouvé en {0} {0|essai|essais}.", EN: "The computer found it in {0} {0|attempt|attempts}."}
	cannotLose    = text.Message{
		FR: "L'ordinateur ne peut pas perdre : il lui faut {0} essais au plus. Pour le battre, réglez {1} à {2} ou moins (OP).",
		EN: "The computer cannot lose: it needs {0} attempts at most. To beat it, set {1} to {2} or less (OP).",
	}
	alwaysFinds = text.Message{
		FR: "L'ordinateur trouve toujours en {0} essais au plus : soyez plus rapide, ou changez {1} (OP).",
		EN: "The computer always finds the secret within {0} attempts: be quicker, or change {1} (OP).",
	}
	defenderHelp = text.Message{
		FR: "L'ordinateur cherche votre combinaison ; vous répondez à ses essais.",
		EN: "The computer looks for your secret; you answer its guesses.",
	}
	duelHelp = text.Message{
		FR: "Chacun cherche la combinaison de l'autre, vous d'abord ; le premier qui trouve gagne.",
		EN: "Each side looks for the other's secret, you first; the first to find it wins.",
	}
	undoHelp = text.Message{
		FR: "  annuler  reprendre votre dernière réponse ; « annuler 2 » revient à l'essai 2",
		EN: "  undo     take your last answer back; \"undo 2\" goes back to attempt 2",
	}
	helpTip = text.Message{FR: "Tapez « aide » à tout moment.", EN: "Type \"help\" at any time."}
)
