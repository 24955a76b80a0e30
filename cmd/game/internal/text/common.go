package text

// Errors and warnings, wherever they arise. A cause starts in lower case and
// ends with a full stop.
var (
	Error       = Message{fr: "Erreur : {0}", en: "Error: {0}"}
	Warning     = Message{fr: "Attention : {0}", en: "Warning: {0}"}
	WithExample = Message{fr: "{0} Exemple : {1}", en: "{0} Example: {1}"}
	Labelled    = Message{fr: "{0} : {1}", en: "{0}: {1}"}
	FileLine    = Message{fr: "{0}, ligne {1}", en: "{0}, line {1}"}
	CannotRead  = Message{fr: "impossible de lire {0} : {1}.", en: "cannot read {0}: {1}."}
	CannotWrite = Message{fr: "impossible d'écrire {0} : {1}.", en: "cannot write {0}: {1}."}
	FileTooBig  = Message{fr: "le fichier dépasse 1 Mio", en: "the file is over 1 MiB"}
	NotTextFile = Message{fr: "ce n'est pas un fichier texte", en: "it is not a text file"}
	NoHome      = Message{
		fr: "pas de dossier personnel : les parties, les scores et le journal ne seront pas enregistrés. Définissez HOME pour les garder.",
		en: "no home folder: games, scores and the log will not be stored. Set HOME to keep them.",
	}
	Crashed = Message{
		fr: "erreur interne ({0}). Relancez le jeu : RP reprend la partie.",
		en: "internal error ({0}). Start the game again: RP resumes it.",
	}
)

// What every prompt may answer.
var (
	LineTooLong = Message{fr: "la ligne dépasse {0} octets.", en: "the line is over {0} bytes."}
	EmptyLine   = Message{fr: "la ligne est vide.", en: "the line is empty."}
	UseShift    = Message{
		fr: "pour taper des chiffres sur un clavier français, maintenez la touche Maj (Shift).",
		en: "to type digits on a French keyboard, hold the Shift key.",
	}
	NotExpected   = Message{fr: "« {0} » ne convient pas : il faut {1}.", en: "\"{0}\" will not do: it must be {1}."}
	NumberRange   = Message{fr: "un nombre entier dans l'intervalle {0}-{1}", en: "a whole number in the range {0}-{1}"}
	NotUnderstood = Message{fr: "« {0} » n'est pas compris.", en: "\"{0}\" is not understood."}
	WordNotNow    = Message{fr: "« {0} » ne sert pas à cette question.", en: "\"{0}\" is of no use at this prompt."}
	DidYouMean    = Message{fr: "{0} Vouliez-vous dire « {1} » ?", en: "{0} Did you mean \"{1}\"?"}
	YesOrNo       = Message{fr: "O ou N", en: "Y or N"}
	Yes           = Message{fr: "O", en: "Y"}
	PressKey      = Message{fr: "Appuyez sur une touche pour continuer.", en: "Press any key to continue."}
	PressKeyFor   = Message{
		fr: "Appuyez sur une touche pour revenir au menu principal.",
		en: "Press any key to return to the main menu.",
	}
)

// The start and the end of every game.
var (
	DeveloperSecret = Message{fr: "(Mode développeur) Solution : {0}", en: "(Developer mode) Solution: {0}"}
	YouWon          = Message{fr: "Vous avez gagné !", en: "You won!"}
	YouLost         = Message{fr: "Vous avez perdu.", en: "You lost."}
	Draw            = Message{fr: "Match nul.", en: "It is a draw."}
	SecretWas       = Message{fr: "La combinaison était : {0}", en: "The secret was: {0}"}
	PlayAgain       = Message{fr: "Rejouer ? (O/N) : ", en: "Play again? (Y/N): "}
	ReplayHelp      = Message{
		fr: "O rejoue, N revient au menu, QU quitte.",
		en: "Y plays again, N goes back to the menu, QU quits.",
	}
	ReviewTip = Message{fr: "Tapez « analyse » pour revoir la partie.", en: "Type \"analyse\" to review the game."}
	HelpTip   = Message{fr: "Tapez « aide » à tout moment.", en: "Type \"help\" at any time."}
	SetUpHelp = Message{fr: "Répondez à la question ; Entrée seule prend la valeur entre crochets.", en: "Answer the question; Enter alone takes the value in brackets."}
	Goodbye   = Message{fr: "À bientôt !", en: "See you soon!"}
	// CommonWords closes the help of every mode.
	CommonWords = Message{
		fr: "  aide     cette aide (ou ?)\n  menu     revenir au menu ; la partie reste enregistrée\n  quitter  quitter le jeu",
		en: "  help     this help (or ?)\n  menu     back to the menu; the game stays saved\n  quit     leave the program",
	}
	DefaultPlayer = Message{fr: "Joueur", en: "Player"}
)
