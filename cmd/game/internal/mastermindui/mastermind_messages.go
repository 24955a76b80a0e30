package mastermindui

import "example.com/game/cmd/game/internal/text"

// The messages of mastermind.go.
var (
	countsPrompt = text.Message{FR: "Votre réponse (bien placés, mal placés) : ", EN: "Your answer (well placed, misplaced): "}
	settingsLine = text.Message{FR: "Combinaison de {0} couleurs, {1}.", EN: "A secret of {0} colours, {1}."}
	pegsHelp     = text.Message{
		FR: "Tapez {0} couleurs : lettres ({1}), noms ou chiffres (1 pour R).",
		EN: "Type {0} colours: letters ({1}), names or digits (1 for R).",
	}
	colorRepeated = text.Message{
		FR: "la couleur {0} est en double, ce que mastermind.doublons=false interdit dans un secret.",
		EN: "the colour {0} is repeated, which mastermind.doublons=false forbids in a secret.",
	}
	wrongCounts = text.Message{
		FR: "face à votre combinaison {0}, {1} a {2} {2|bien placé|bien placés} et {3} {3|mal placé|mal placés}.",
		EN: "against your secret {0}, {1} has {2} well placed and {3} misplaced.",
	}
	pegsRule = text.Message{
		FR: "Bien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		EN: "Well placed: right colour, right place. Misplaced: right colour, another place.",
	}
	countedRule = text.Message{
		FR: "Les indices disent combien, mais pas lesquels. Un pion ne compte qu'une fois.",
		EN: "The hints say how many, but not which ones. A peg counts only once.",
	}
	placedRule = text.Message{
		FR: "Chaque pion reçoit son indice, dans l'ordre. Un pion ne compte qu'une fois.",
		EN: "Each peg gets its own hint, in order. A peg counts only once.",
	}
	secretRule  = text.Message{FR: "La combinaison secrète a {0} couleurs, parmi {1}.", EN: "The secret has {0} colours, out of {1}."}
	repeatsRule = text.Message{FR: "Une couleur peut y revenir plusieurs fois.", EN: "A colour may be in it more than once."}
	countsHelp  = text.Message{
		FR: "Tapez deux nombres : les pions bien placés, puis les mal placés, comme 2 1.",
		EN: "Type two numbers: the well placed pegs, then the misplaced ones, such as 2 1.",
	}
	validSecret  = text.Message{FR: "{0} couleurs parmi {1}", EN: "{0} colours out of {1}"}
	allDifferent = text.Message{FR: "{0}, toutes différentes", EN: "{0}, all different"}

	essaiCount       = text.Message{FR: "{0} {0|essai|essais}", EN: "{0} {0|attempt|attempts}"}
	tentativeCount   = text.Message{FR: "{0} {0|tentative|tentatives}", EN: "{0} {0|attempt|attempts}"}
	tentativeNumbers = text.Message{FR: "{0|la tentative|les tentatives} {1}", EN: "{0|attempt|attempts} {1}"}
	tentativesPlayed = text.Message{FR: "{0} {0|tentative jouée|tentatives jouées}", EN: "{0} {0|attempt|attempts} played"}
	tentativeWord    = text.Message{FR: "tentative", EN: "attempt"}
	tentativesWord   = text.Message{FR: "tentatives", EN: "attempts"}
	tentativesChart  = text.Message{FR: "  Victoires par nombre de tentatives :", EN: "  Wins by number of attempts:"}
)
