package text

// Errors and warnings, wherever they arise. A cause starts in lower case and
// ends with a full stop.
var (
	Error       = Message{FR: "Erreur : {0}", EN: "Error: {0}"}
	Warning     = Message{FR: "Attention : {0}", EN: "Warning: {0}"}
	WithExample = Message{FR: "{0} Exemple : {1}", EN: "{0} Example: {1}"}
	Labelled    = Message{FR: "{0} : {1}", EN: "{0}: {1}"}
	FileLine    = Message{FR: "{0}, ligne {1}", EN: "{0}, line {1}"}
	CannotRead  = Message{FR: "impossible de lire {0} : {1}.", EN: "cannot read {0}: {1}."}
	CannotWrite = Message{FR: "impossible d'écrire {0} : {1}.", EN: "cannot write {0}: {1}."}
	UnknownKey  = Message{FR: "la clé « {0} » est inconnue.", EN: "the key \"{0}\" is unknown."}
	NoHome      = Message{
		FR: "pas de dossier personnel : les parties, les scores et le journal ne seront pas enregistrés. Définissez HOME pour les garder.",
		EN: "no home folder: games, scores and the log will not be stored. Set HOME to keep them.",
	}
	Crashed = Message{
		FR: "erreur interne ({0}). Relancez le jeu : RP reprend la partie.",
		EN: "internal error ({0}). Start the game again: RP resumes it.",
	}
)

// What every prompt may answer.
var (
	EmptyLine = Message{FR: "la ligne est vide.", EN: "the line is empty."}
	UseShift  = Message{
		FR: "pour taper des chiffres sur un clavier français, maintenez la touche Maj (Shift).",
		EN: "to type digits on a French keyboard, hold the Shift key.",
	}
	NotExpected   = Message{FR: "« {0} » ne convient pas : il faut {1}.", EN: "\"{0}\" will not do: it must be {1}."}
	NumberRange   = Message{FR: "un nombre entier dans l'intervalle {0}-{1}", EN: "a whole number in the range {0}-{1}"}
	NotUnderstood = Message{FR: "« {0} » n'est pas compris.", EN: "\"{0}\" is not understood."}
	WordNotNow    = Message{FR: "« {0} » ne sert pas à cette question.", EN: "\"{0}\" is of no use at this prompt."}
	DidYouMean    = Message{FR: "{0} Vouliez-vous dire « {1} » ?", EN: "{0} Did you mean \"{1}\"?"}
	YesOrNo       = Message{FR: "O ou N", EN: "Y or N"}
	Yes           = Message{FR: "O", EN: "Y"}
	PressKey      = Message{FR: "Appuyez sur une touche pour continuer.", EN: "Press any key to continue."}
	PressKeyFor   = Message{
		FR: "Appuyez sur une touche pour revenir au menu principal.",
		EN: "Press any key to return to the main menu.",
	}
)

// The start and the end of every game.
var (
	DeveloperSecret = Message{FR: "(Mode développeur) Solution : {0}", EN: "(Developer mode) Solution: {0}"}
	YouWon          = Message{FR: "Vous avez gagné !", EN: "You won!"}
	YouLost         = Message{FR: "Vous avez perdu.", EN: "You lost."}
	Draw            = Message{FR: "Match nul.", EN: "It is a draw."}
	SecretWas       = Message{FR: "La combinaison était : {0}", EN: "The secret was: {0}"}
	PlayAgain       = Message{FR: "Rejouer ? (O/N) : ", EN: "Play again? (Y/N): "}
	ReplayHelp      = Message{
		FR: "O rejoue, N revient au menu, QU quitte.",
		EN: "Y plays again, N goes back to the menu, QU quits.",
	}
	ReviewTip = Message{FR: "Tapez « analyse » pour revoir la partie.", EN: "Type \"analyse\" to review the game."}
	HelpTip   = Message{FR: "Tapez « aide » à tout moment.", EN: "Type \"help\" at any time."}
	SetUpHelp = Message{FR: "Répondez à la question ; Entrée seule prend la valeur entre crochets.", EN: "Answer the question; Enter alone takes the value in brackets."}
	Goodbye   = Message{FR: "À bientôt !", EN: "See you soon!"}
	// CommonWords closes the help of every mode.
	CommonWords = Message{
		FR: "  aide     cette aide (ou ?)\n  menu     revenir au menu ; la partie reste enregistrée\n  quitter  quitter le jeu",
		EN: "  help     this help (or ?)\n  menu     back to the menu; the game stays saved\n  quit     leave the program",
	}
	DefaultPlayer = Message{FR: "Joueur", EN: "Player"}
)
