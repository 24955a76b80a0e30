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
	defenderHelp  = text.Message{
		FR: "L'ordinateur cherche votre combinaison ; vous répondez à ses essais.",
		EN: "The computer looks for your secret; you answer its guesses.",
	}
	duelHelp = text.Message{
		FR: "Chacun cherche la combinaison de l'autre, vous d'abord ; le premier qui trouve gagne.",
		EN: "Each side looks for the other's secret, you first; the first to find it wins.",
	}
	cannotLose = text.Message{
		FR: "L'ordinateur ne peut pas perdre : il lui faut {0} essais au plus. Pour avoir votre chance, tapez « difficulte facile ».",
		EN: "The computer cannot lose: it needs {0} attempts at most. To have a chance, type \"difficulty easy\".",
	}
	alwaysFinds = text.Message{
		FR: "L'ordinateur trouve toujours en {0} essais au plus : soyez plus rapide, ou baissez son niveau avec « difficulte facile ».",
		EN: "The computer always finds the secret within {0} attempts: be quicker, or lower its level with \"difficulty easy\".",
	}
	computerTerms = text.Message{
		FR: "L'ordinateur, de niveau {0}, a {1} {1|essai|essais}.",
		EN: "The computer, at level {0}, has {1} {1|attempt|attempts}.",
	}
	levelNames     = [...]text.Message{{FR: "facile", EN: "easy"}, {FR: "moyen", EN: "medium"}, {FR: "expert", EN: "expert"}}
	computerMissed = text.Message{FR: "L'ordinateur n'a pas trouvé en {0} {0|essai|essais}.", EN: "The computer did not find it in {0} {0|attempt|attempts}."}
	youSeek        = text.Message{FR: "Vous cherchez", EN: "You seek"}
	computerSeeks  = text.Message{FR: "L'ordinateur cherche", EN: "The computer seeks"}
	decimal        = text.Message{FR: "{0},{1}", EN: "{0}.{1}"}
	bestPlay       = text.Message{
		FR: "Le meilleur jeu de l'ordinateur : {0} {1} en moyenne.",
		EN: "The computer's best play: {0} {1} on average.",
	}
)
