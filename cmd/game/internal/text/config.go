package text

// What each setting is for.
var (
	HelpDeveloper = Message{
		fr: "Montrer la solution dès le début ; ces parties ne comptent pas.",
		en: "Show the secret from the start; such games are not scored.",
	}
	HelpLanguage = Message{fr: "Langue du jeu ; auto suit celle du système.", en: "Language of the game; auto follows the system's."}
	HelpPlayer   = Message{fr: "Votre nom dans les scores.", en: "Your name in the scores."}
	HelpDigits   = Message{fr: "Nombre de chiffres de la combinaison.", en: "Number of digits in the secret."}
	HelpAttempts = Message{fr: "Nombre d'essais pour trouver la combinaison.", en: "Number of attempts to find the secret."}
	HelpLevel    = Message{fr: "Force de l'ordinateur quand il devine.", en: "Strength of the computer when it guesses."}
	HelpPegs     = Message{fr: "Nombre de pions de la combinaison.", en: "Number of pegs in the secret."}
	HelpColors   = Message{fr: "Nombre de couleurs en jeu.", en: "Number of colours in play."}
	HelpHints    = Message{
		fr: "Indices : une marque par pion à sa place, des marques triées, ou deux nombres.",
		en: "Hints: a mark at each peg's place, sorted marks, or two numbers.",
	}
	HelpRepeats = Message{
		fr: "Une couleur peut-elle revenir dans la combinaison secrète ?",
		en: "May a colour be twice in the secret?",
	}
	HelpDevil = Message{
		fr: "En Nouvelle Partie, le diable change de secret sans jamais mentir.",
		en: "In New Game, the devil changes the secret without ever lying.",
	}
	HelpRounds     = Message{fr: "Nombre de manches d'une partie.", en: "Number of rounds in a match."}
	HelpRobotLevel = Message{fr: "Niveau proposé pour le robot.", en: "Level offered for the robot."}
	HelpNotation   = Message{fr: "Lettres des pièces : fr (RDTFC) ou en (KQRBN).", en: "Piece letters: fr (RDTFC) or en (KQRBN)."}
)

// The configuration file.
var (
	TemplateHeader = Message{
		fr: "# Réglages de game : un « clé=valeur » par ligne.\n# « game config check » vérifie ce fichier ; OP, dans le menu, le modifie.\n",
		en: "# Settings of game: one \"key=value\" a line.\n# \"game config check\" checks this file; OP, in the menu, edits it.\n",
	}
	Accepted      = Message{fr: "Valeurs : {0}.", en: "Values: {0}."}
	DefaultOrigin = Message{fr: "valeur par défaut", en: "default"}
	NameRange     = Message{fr: "un nom de {0} caractères au plus", en: "a name of at most {0} characters"}
	UnknownKey    = Message{fr: "la clé « {0} » est inconnue.", en: "the key \"{0}\" is unknown."}
	RepeatedKey   = Message{
		fr: "{0} est déjà réglé ({1}) ; la dernière valeur l'emporte.",
		en: "{0} is already set ({1}); the last value wins.",
	}
	UnclosedQuote = Message{fr: "un guillemet n'est pas refermé.", en: "a quote is not closed."}
	NotAssignment = Message{
		fr: "« {0} » n'a pas la forme clé=valeur. Exemple : --set plusmoins.essais=7",
		en: "\"{0}\" is not of the form key=value. Example: --set plusmoins.essais=7",
	}
	TooFewColors = Message{
		fr: "avec mastermind.doublons=false, mastermind.pions ({0}) ne doit pas dépasser mastermind.couleurs ({1}).",
		en: "with mastermind.doublons=false, mastermind.pions ({0}) must not exceed mastermind.couleurs ({1}).",
	}
	NoPlaceForConfig = Message{
		fr: "aucun fichier de configuration ; « game config init » en crée un.",
		en: "there is no configuration file; \"game config init\" makes one.",
	}
	ConfigExists  = Message{fr: "{0} existe déjà ; il n'a pas été modifié.", en: "{0} already exists; it was left as it is."}
	ConfigWritten = Message{fr: "{0} a été créé.", en: "{0} was created."}
	ConfigValid   = Message{fr: "{0} : configuration valide.", en: "{0}: the configuration is valid."}
	ConfigAbsent  = Message{
		fr: "Aucun fichier de configuration : les valeurs par défaut s'appliquent.",
		en: "No configuration file: the defaults apply.",
	}
)

// The options screen.
var (
	OptionPrompt  = Message{fr: "Réglage à modifier [retour] : ", en: "Setting to change [back]: "}
	OptionValue   = Message{fr: "{0} [{1}] : ", en: "{0} [{1}]: "}
	OptionSaved   = Message{fr: "{0} = {1} : enregistré dans {2}.", en: "{0} = {1}: saved in {2}."}
	OptionUnsaved = Message{
		fr: "{0} Le réglage vaut jusqu'à la fermeture du jeu.",
		en: "{0} The setting holds until the game is closed.",
	}
	OptionsHelp = Message{
		fr: "Tapez le numéro ou la clé d'un réglage, puis sa valeur. Entrée seule ne change rien ; \"\" efface le nom.",
		en: "Type a setting's number or key, then its value. Enter alone changes nothing; \"\" clears the name.",
	}
)

// The logging file.
var (
	LogDefaults = Message{fr: "{0} Le journal garde ses réglages par défaut.", en: "{0} The log keeps its default settings."}
	LogBadYAML  = Message{
		fr: "ce n'est pas du YAML valide ({0}) ; indentez avec des espaces et mettez les chemins entre apostrophes.",
		en: "this is not valid YAML ({0}); indent with spaces and put paths in single quotes.",
	}
	LogKeysExpected = Message{fr: "il faut des lignes « clé: valeur ».", en: "\"key: value\" lines are expected."}
	LogPathsRange   = Message{fr: "une liste de chemins", en: "a list of paths"}
	LogUnwritable   = Message{
		fr: "impossible d'écrire le journal {0} : {1}. Le jeu continue sans lui.",
		en: "cannot write the log {0}: {1}. The game goes on without it.",
	}
)
