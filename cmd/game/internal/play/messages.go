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

// Why a line is refused.
var (
	withExample   = text.Message{FR: "{0} Exemple : {1}", EN: "{0} Example: {1}"}
	emptyLine     = text.Message{FR: "la ligne est vide.", EN: "the line is empty."}
	notUnderstood = text.Message{FR: "« {0} » n'est pas compris.", EN: "\"{0}\" is not understood."}
	wordNotNow    = text.Message{FR: "« {0} » ne sert pas à cette question.", EN: "\"{0}\" is of no use at this prompt."}
	yesOrNo       = text.Message{FR: "O ou N", EN: "Y or N"}
)

// The end of a game.
var (
	youWon     = text.Message{FR: "Vous avez gagné !", EN: "You won!"}
	youLost    = text.Message{FR: "Vous avez perdu.", EN: "You lost."}
	drawnGame  = text.Message{FR: "Match nul.", EN: "It is a draw."}
	playAgain  = text.Message{FR: "Rejouer ? (O/N) : ", EN: "Play again? (Y/N): "}
	replayHelp = text.Message{
		FR: "O rejoue, N revient au menu, QU quitte.",
		EN: "Y plays again, N goes back to the menu, QU quits.",
	}
	defaultPlayerText = text.Message{FR: "Joueur", EN: "Player"}
)

// The lines that close the help of every mode.
var (
	helpUsage = text.Message{FR: "aide", EN: "help"}
	helpHelp  = text.Message{FR: "cette aide (ou ?)", EN: "this help (or ?)"}
	menuUsage = text.Message{FR: "menu", EN: "menu"}
	menuHelp  = text.Message{FR: "revenir au menu ; la partie reste enregistrée", EN: "back to the menu; the game stays saved"}
	quitUsage = text.Message{FR: "quitter", EN: "quit"}
	quitHelp  = text.Message{FR: "quitter le jeu", EN: "leave the program"}
)

// Between screens.
var (
	pressKeyFor = text.Message{
		FR: "Appuyez sur une touche pour revenir au menu principal.",
		EN: "Press any key to return to the main menu.",
	}
	playGoesOn = text.Message{FR: "{0} Le jeu continue sans enregistrer.", EN: "{0} Play goes on without saving."}
)

// Setting a game up.
var (
	setUpHelp = text.Message{FR: "Répondez à la question ; Entrée seule prend la valeur entre crochets.", EN: "Answer the question; Enter alone takes the value in brackets."}
)

// The line that sums a game up.
var (
	attemptCount  = text.Message{FR: "{0} {0|essai|essais}", EN: "{0} {0|attempt|attempts}"}
	points        = text.Message{FR: "{0} {0|point|points}", EN: "{0} {0|point|points}"}
	record        = text.Message{FR: "record {0}", EN: "record {0}"}
	newRecord     = text.Message{FR: "nouveau record !", EN: "new record!"}
	streak        = text.Message{FR: "série {0}", EN: "streak {0}"}
	assistedGame  = text.Message{FR: "avec aide, donc sans record", EN: "assisted, so no record"}
	notScored     = text.Message{FR: "hors scores", EN: "not scored"}
	alreadyScored = text.Message{FR: "partie déjà comptée", EN: "already scored"}
)
