package play

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	UseShift = text.Message{
		FR: "pour taper des chiffres sur un clavier français, maintenez la touche Maj (Shift).",
		EN: "to type digits on a French keyboard, hold the Shift key.",
	}
	yesLetter     = text.Message{FR: "O", EN: "Y"}
	PressKey      = text.Message{FR: "Appuyez sur une touche pour continuer.", EN: "Press any key to continue."}
	ReviewTip     = text.Message{FR: "Tapez « analyse » pour revoir la partie.", EN: "Type \"analyse\" to review the game."}
	OtherGroup    = text.Message{FR: "Et aussi", EN: "And also"}
	UnknownChoice = text.Message{FR: "« {0} » n'est pas au menu.", EN: "\"{0}\" is not on the menu."}
)
