package rules

import "example.com/game/cmd/game/internal/text"

// Answering the computer's guesses.
var (
	countsPrompt = text.Message{FR: "Votre réponse (bien placés, mal placés) : ", EN: "Your answer (well placed, misplaced): "}
	countsHelp   = text.Message{
		FR: "Tapez deux nombres : les pions bien placés, puis les mal placés, comme 2 1.",
		EN: "Type two numbers: the well placed pegs, then the misplaced ones, such as 2 1.",
	}
	answerMethod = text.Message{
		FR: "Comptez les places où sa tentative et votre combinaison ont le même pion : ce sont les bien placés. Cachez-les. Avec les pions qui restent, faites des paires de pions pareils, un de chaque côté : chaque paire est un mal placé.",
		EN: "Count the places where its guess and your secret have the same peg: those are well placed. Cover them. With the pegs that are left, make pairs of like pegs, one from each side: each pair is one misplaced.",
	}
	wrongCounts = text.Message{FR: "face à votre combinaison {0}, {1} a {2}.", EN: "against your secret {0}, {1} has {2}."}
)

// The words that may follow a mode's code.
var (
	digitsOption    = text.Message{FR: "chiffres", EN: "digits"}
	digitsHelp      = text.Message{FR: "les dix chiffres à la place des couleurs", EN: "the ten digits instead of colours"}
	bullsOption     = text.Message{FR: "taureaux", EN: "bulls"}
	bullsHelp       = text.Message{FR: "4 chiffres tous différents, dans les tentatives aussi", EN: "4 different digits, in guesses too (Bulls and Cows)"}
	noRepeatsOption = text.Message{FR: "sans doublons", EN: "no repeats"}
	noRepeatsHelp   = text.Message{FR: "aucune couleur n'est deux fois dans le secret", EN: "no colour is twice in the secret"}
	strictOption    = text.Message{FR: "strict", EN: "strict"}
	strictHelp      = text.Message{FR: "chaque tentative doit tenir compte des réponses", EN: "each guess must fit the answers so far"}
)
