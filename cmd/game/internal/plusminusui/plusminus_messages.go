package plusminusui

import "example.com/game/cmd/game/internal/text"

// The messages of plusminus.go.
var (
	settingsLine = text.Message{
		FR: "Combinaison de {0} {0|chiffre|chiffres}, {1} {1|essai|essais}.",
		EN: "A secret of {0} {0|digit|digits}, {1} {1|attempt|attempts}.",
	}
	signsLegend = text.Message{
		FR: "Le chiffre secret est : + plus grand, - plus petit, = le même.",
		EN: "The secret digit is: + greater, - smaller, = the same.",
	}
	signsHelp = text.Message{
		FR: "Chaque chiffre proposé reçoit + si le chiffre secret est plus grand, - s'il est plus petit, = s'il est égal. Secret 1234, proposition 4278 : -=--",
		EN: "Each digit of a guess gets + if the secret digit is greater, - if it is smaller, = if it is equal. Secret 1234, guess 4278: -=--",
	}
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
