package text

// The commands and their flags.
var (
	RootUse   = Message{FR: "game [CHOIX]", EN: "game [CHOICE]"}
	RootShort = Message{FR: "Mastermind, Recherche +/- et échecs à la console", EN: "Mastermind, Search +/- and chess at the console"}
	RootLong  = Message{
		FR: "Mastermind, Recherche +/- et échecs à la console.\n\nSans argument, game ouvre son menu. CHOIX y entre directement :\n\n{0}",
		EN: "Mastermind, Search +/- and chess at the console.\n\nWith no argument, game opens its menu. CHOICE goes straight to an entry:\n\n{0}",
	}
	FlagConfig  = Message{FR: "lire les réglages dans ce `FICHIER`", EN: "read the settings from this `FILE`"}
	FlagLogging = Message{FR: "lire les réglages du journal dans ce `FICHIER`", EN: "read the log's settings from this `FILE`"}
	FlagDev     = Message{FR: "mode développeur : montrer la solution", EN: "developer mode: show the secret"}
	FlagSeed    = Message{FR: "graine du hasard : le même `N` rejoue la même partie", EN: "random seed: the same `N` gives the same game"}
	FlagLang    = Message{FR: "`LANGUE` du jeu : fr, en ou auto", EN: "`LANGUAGE` of the game: fr, en or auto"}
	FlagPlain   = Message{FR: "texte simple, pour un lecteur d'écran", EN: "plain text, for a screen reader"}
	FlagSet     = Message{FR: "changer un réglage pour cette fois (`clé=valeur`)", EN: "change a setting for this run (`key=value`)"}
	FlagHelp    = Message{FR: "afficher cette aide", EN: "show this help"}
	FlagJSON    = Message{FR: "écrire du JSON", EN: "write JSON"}
	FlagCSV     = Message{FR: "écrire du CSV", EN: "write CSV"}

	ConfigShort      = Message{FR: "Afficher, créer ou vérifier la configuration", EN: "Show, create or check the configuration"}
	ConfigShowShort  = Message{FR: "Afficher chaque réglage et son origine", EN: "Show each setting and where it comes from"}
	ConfigInitShort  = Message{FR: "Créer config.properties dans le dossier courant", EN: "Create config.properties in the current folder"}
	ConfigCheckShort = Message{FR: "Vérifier la configuration", EN: "Check the configuration"}
	ScoresShort      = Message{FR: "Afficher ou exporter les scores", EN: "Show or export the scores"}
	VersionShort     = Message{FR: "Afficher la version", EN: "Show the version"}
	CompletionShort  = Message{FR: "Écrire le script de complétion d'un shell", EN: "Write a shell's completion script"}

	UsageHeading       = Message{FR: "Utilisation :", EN: "Usage:"}
	ExamplesHeading    = Message{FR: "Exemples :", EN: "Examples:"}
	CommandsHeading    = Message{FR: "Commandes :", EN: "Commands:"}
	FlagsHeading       = Message{FR: "Options :", EN: "Flags:"}
	GlobalFlagsHeading = Message{FR: "Options communes :", EN: "Global flags:"}
	FlagDefault        = Message{FR: "(par défaut ", EN: "(default "}
)

// Bad usage.
var (
	SeeHelp        = Message{FR: "{0} Voir « {1} --help ».", EN: "{0} See \"{1} --help\"."}
	UnknownCommand = Message{FR: "« {0} » n'est ni une commande ni un choix du menu.", EN: "\"{0}\" is neither a command nor a menu entry."}
	CommandNeeded  = Message{FR: "il manque une commande : {0}.", EN: "a command is needed: {0}."}
	ExtraArgument  = Message{FR: "l'argument « {0} » est de trop.", EN: "the argument \"{0}\" is one too many."}
	ArgumentNeeded = Message{FR: "il manque un argument : {0}.", EN: "an argument is missing: {0}."}
	UnknownFlag    = Message{FR: "l'option {0} est inconnue.", EN: "the flag {0} is unknown."}
	FlagNeedsValue = Message{FR: "l'option {0} demande une valeur.", EN: "the flag {0} needs a value."}
	FlagsExclude   = Message{FR: "choisissez entre {0} et {1}.", EN: "choose between {0} and {1}."}
	WholeNumber    = Message{FR: "un nombre entier", EN: "a whole number"}
	TrueOrFalse    = Message{FR: "true ou false", EN: "true or false"}
)
