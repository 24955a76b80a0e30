package plusminusui

import "example.com/game/cmd/game/internal/text"

// Coach messages.
var (
	firstDigit     = text.Message{FR: "Le 1er chiffre", EN: "Digit 1"}
	nthDigit       = text.Message{FR: "Le {0}e chiffre", EN: "Digit {0}"}
	digitIs        = text.Message{FR: "{0} est un {1}", EN: "{0} is {1}"}
	digitIsEither  = text.Message{FR: "{0} est un {1} ou un {2}", EN: "{0} is {1} or {2}"}
	digitIsBelow   = text.Message{FR: "{0} est plus petit que {1}", EN: "{0} is smaller than {1}"}
	digitIsAbove   = text.Message{FR: "{0} est plus grand que {1}", EN: "{0} is greater than {1}"}
	digitIsBetween = text.Message{FR: "{0} va de {1} à {2}", EN: "{0} is from {1} to {2}"}
	nothingMore    = text.Message{
		FR: "Vous savez tout ce que disent les réponses : {0}. À vous de jouer : visez le milieu !",
		EN: "You know all that the answers tell: {0}. Your move: aim for the middle!",
	}

	reviewedTurn   = text.Message{FR: "{0}. {1} -> {2}", EN: "{0}. {1} -> {2}"}
	digitsLeft     = text.Message{FR: "   Chiffres encore possibles : {0}.", EN: "   Digits still possible: {0}."}
	onlyOneLeft    = text.Message{FR: "   Mieux : {0}, la seule combinaison encore possible.", EN: "   Better: {0}, the only secret still possible."}
	couldHaveWon   = text.Message{FR: "   Mieux : {0}, qui pouvait gagner.", EN: "   Better: {0}, which could have won."}
	aimAtTheMiddle = text.Message{
		FR: "   Mieux : {0}, au milieu ; au pire, il fallait ensuite {1} {1|essai|essais} et non {2}.",
		EN: "   Better: {0}, in the middle; at worst it then took {1} more, not {2}.",
	}
)

// Entries messages.
var (
	gameName = text.Message{FR: "Recherche +/-", EN: "Search +/-"}
)

// The messages of plusminus.go.
var (
	settingsLine = text.Message{
		FR: "Combinaison de {0} {0|chiffre|chiffres}, {1} {1|essai|essais}.",
		EN: "A secret of {0} {0|digit|digits}, {1} {1|attempt|attempts}.",
	}
	signsLegend = text.Message{
		FR: "Un + veut dire que le chiffre secret est plus grand, un - qu'il est plus petit.",
		EN: "A + means that the secret digit is greater, a - that it is smaller.",
	}
	signsRule = text.Message{
		FR: "Chaque chiffre proposé reçoit + si le chiffre secret est plus grand, - s'il est plus petit, = s'il est égal. Avec le secret 1234, 4278 reçoit -=--",
		EN: "Each digit of a guess gets + if the secret digit is greater, - if it is smaller, = if it is equal. With the secret 1234, 4278 gets -=--",
	}
	digitsHelp = text.Message{FR: "Tapez {0} {0|chiffre|chiffres}, comme {1}.", EN: "Type {0} {0|digit|digits}, such as {1}."}
	signsHelp  = text.Message{
		FR: "Tapez {0} {0|signe|signes}, un pour chaque chiffre que l'ordinateur propose.",
		EN: "Type {0} {0|sign|signs}, one for each digit that the computer guesses.",
	}
	validSecret = text.Message{FR: "{0} {0|chiffre|chiffres}", EN: "{0} {0|digit|digits}"}
	signsPrompt = text.Message{FR: "Votre réponse (+, -, =) : ", EN: "Your answer (+, -, =): "}
	signGreater = text.Message{FR: "plus grand", EN: "greater"}
	signSmaller = text.Message{FR: "plus petit", EN: "smaller"}
	signEqual   = text.Message{FR: "égal", EN: "equal"}
	digitCount  = text.Message{FR: "il faut {0} {0|chiffre|chiffres}, pas {1}.", EN: "{0} {0|digit is|digits are} needed, not {1}."}
	notADigit   = text.Message{FR: "« {0} », en position {1}, n'est pas un chiffre.", EN: "\"{0}\", at position {1}, is not a digit."}
	signCount   = text.Message{FR: "il faut {0} {0|signe|signes}, pas {1}.", EN: "{0} {0|sign is|signs are} needed, not {1}."}
	notASign    = text.Message{FR: "« {0} », en position {1}, n'est ni +, ni -, ni =.", EN: "\"{0}\", at position {1}, is not +, - or =."}
	wrongSign   = text.Message{
		FR: "en position {0}, votre chiffre est {1} et l'ordinateur propose {2} : il faut répondre {3}.",
		EN: "at position {0}, your digit is {1} and the computer guesses {2}: the answer there is {3}.",
	}
	digitsAdvice = text.Message{
		FR: "Conseil : {0}, le milieu de ce qui reste possible ({1}).",
		EN: "Hint: {0}, the middle of what is still possible ({1}).",
	}
	digitRange = text.Message{FR: "{0} à {1}", EN: "{0} to {1}"}
)
