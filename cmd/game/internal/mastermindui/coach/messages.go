package coach

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// Advice.
var (
	guessAdvice = text.Message{
		FR: "Conseil : {0}. Il reste {1} combinaisons possibles ; après cette tentative, {2} au plus.",
		EN: "Hint: {0}. {1} secrets are still possible; after this guess, {2} at most.",
	}
	onlySecretAdvice = text.Message{FR: "Conseil : {0}, la seule combinaison encore possible.", EN: "Hint: {0}, the only secret still possible."}
	probeAdvice      = text.Message{
		FR: "{0} Ce n'est pas le secret, mais sa réponse vous en dira plus.",
		EN: "{0} It is not the secret, but it tells more.",
	}
)

// The review.
var (
	secretsLeft = text.Message{
		FR: "   {0} {0|combinaison possible|combinaisons possibles} avant, {1} après.",
		EN: "   {0} {0|secret|secrets} possible before, {1} after.",
	}
	betterGuess = text.Message{
		FR: "   Mieux : {0}, qui en laissait {1} au pire (contre {2}).",
		EN: "   Better: {0}, which left {1} at worst (against {2}).",
	}
	couldHaveWon    = text.Message{FR: "   Mieux : {0}, aussi utile, et qui pouvait gagner.", EN: "   Better: {0}, as useful, and it could have won."}
	onlyOneLeft     = text.Message{FR: "   Mieux : {0}, la seule encore possible.", EN: "   Better: {0}, the only one still possible."}
	veryNearTheBest = text.Message{FR: "   Bon choix, tout près du meilleur.", EN: "   A good choice, very near the best."}
	goodProbe       = text.Message{FR: "   Bon choix malgré tout : sa réponse en disait long.", EN: "   A good choice all the same: its answer told a lot."}
)

// Clues.
var (
	// colorWords are the colours as adjectives, and after "pas".
	colorWords = [mastermind.MaxSymbols]struct{ one, several, some text.Message }{
		{text.Message{FR: "rouge", EN: "red"}, text.Message{FR: "rouges", EN: "red"}, text.Message{FR: "de rouge", EN: "red"}},
		{text.Message{FR: "vert", EN: "green"}, text.Message{FR: "verts", EN: "green"}, text.Message{FR: "de vert", EN: "green"}},
		{text.Message{FR: "bleu", EN: "blue"}, text.Message{FR: "bleus", EN: "blue"}, text.Message{FR: "de bleu", EN: "blue"}},
		{text.Message{FR: "jaune", EN: "yellow"}, text.Message{FR: "jaunes", EN: "yellow"}, text.Message{FR: "de jaune", EN: "yellow"}},
		{text.Message{FR: "orange", EN: "orange"}, text.Message{FR: "orange", EN: "orange"}, text.Message{FR: "d'orange", EN: "orange"}},
		{text.Message{FR: "violet", EN: "purple"}, text.Message{FR: "violets", EN: "purple"}, text.Message{FR: "de violet", EN: "purple"}},
		{text.Message{FR: "cyan", EN: "cyan"}, text.Message{FR: "cyan", EN: "cyan"}, text.Message{FR: "de cyan", EN: "cyan"}},
		{text.Message{FR: "marron", EN: "brown"}, text.Message{FR: "marron", EN: "brown"}, text.Message{FR: "de marron", EN: "brown"}},
	}
	ordinalWords = [mastermind.MaxPegs]text.Message{
		{FR: "1er", EN: "1st"}, {FR: "2e", EN: "2nd"}, {FR: "3e", EN: "3rd"}, {FR: "4e", EN: "4th"}, {FR: "5e", EN: "5th"}, {FR: "6e", EN: "6th"},
	}
	// numberWords start at two.
	numberWords = [mastermind.MaxPegs - 1]text.Message{
		{FR: "deux", EN: "two"}, {FR: "trois", EN: "three"}, {FR: "quatre", EN: "four"}, {FR: "cinq", EN: "five"}, {FR: "six", EN: "six"},
	}
	onePeg      = text.Message{FR: "un pion {0}", EN: "one {0} peg"}
	severalPegs = text.Message{FR: "{0} pions {1}", EN: "{0} {1} pegs"}

	colorAbsent  = text.Message{FR: "il n'y a pas {0}", EN: "there is no {0}"}
	colorsAbsent = text.Message{FR: "il n'y a {0}", EN: "there is no {0}"}
	pegIs        = text.Message{FR: "le {0} pion est {1}", EN: "the {0} peg is {1}"}
	pegIsNot     = text.Message{FR: "le {0} pion n'est pas {1}", EN: "the {0} peg is not {1}"}
	norPeg       = text.Message{FR: "le {0} pas {1}", EN: "the {0} not {1}"}
	pegIsNeither = text.Message{FR: "le {0} pion n'est {1}", EN: "the {0} peg is not {1}"}
	countClauses = [...]text.Message{
		deduce.Exactly: {FR: "il y a exactement {0}", EN: "the secret has exactly {0}"},
		deduce.AtLeast: {FR: "il y a au moins {0}", EN: "the secret has at least {0}"},
		deduce.AtMost:  {FR: "il y a au plus {0}", EN: "the secret has at most {0}"},
	}

	semicolon        = text.Message{FR: "{0} ; {1}", EN: "{0}; {1}"}
	byElimination    = text.Message{FR: "Avec les indices déjà donnés, c'est la seule possibilité.", EN: "With the clues so far, nothing else is possible."}
	withEarlierClues = text.Message{FR: "Avec les indices déjà donnés, il suffit de relire {0}.", EN: "With the clues so far, you need only look at {0}."}
	withReminder     = text.Message{
		FR: "Souvenez-vous : {0}. Il suffit alors de relire {1}.",
		EN: "Remember: {0}. Then you need only look at {1}.",
	}
	supposeOtherwise = text.Message{FR: "Supposez le contraire : le compte n'y serait plus.", EN: "Suppose otherwise: the answers would not add up."}
	noneMatched      = text.Message{FR: "Aucun de ses pions n'a une bonne couleur.", EN: "None of its pegs has a right colour."}
	noneExact        = text.Message{FR: "Aucun de ses pions n'est bien placé.", EN: "None of its pegs is well placed."}
	countMatched     = text.Message{
		FR: "Comptez : sur ses {1} pions, {0} {0|est bien ou mal placé|sont bien ou mal placés}.",
		EN: "Count: of its {1} pegs, {0} {0|is|are} well placed or misplaced.",
	}
	nothingMore = text.Message{
		FR: "Rien de plus n'est sûr pour l'instant : {0} combinaisons restent possibles. À vous de jouer !",
		EN: "Nothing more is certain for now: {0} secrets are still possible. Your move!",
	}
)
