package text

// The commands and their flags.
var (
	RootUse   = Message{fr: "game [CHOIX]", en: "game [CHOICE]"}
	RootShort = Message{fr: "Mastermind, Recherche +/- et échecs à la console", en: "Mastermind, Search +/- and chess at the console"}
	RootLong  = Message{
		fr: "Mastermind, Recherche +/- et échecs à la console.\n\nSans argument, game ouvre son menu. CHOIX y entre directement :\n\n{0}",
		en: "Mastermind, Search +/- and chess at the console.\n\nWith no argument, game opens its menu. CHOICE goes straight to an entry:\n\n{0}",
	}
	FlagConfig  = Message{fr: "lire les réglages dans ce `FICHIER`", en: "read the settings from this `FILE`"}
	FlagLogging = Message{fr: "lire les réglages du journal dans ce `FICHIER`", en: "read the log's settings from this `FILE`"}
	FlagDev     = Message{fr: "mode développeur : montrer la solution", en: "developer mode: show the secret"}
	FlagSeed    = Message{fr: "graine du hasard : le même `N` rejoue la même partie", en: "random seed: the same `N` gives the same game"}
	FlagLang    = Message{fr: "`LANGUE` du jeu : fr, en ou auto", en: "`LANGUAGE` of the game: fr, en or auto"}
	FlagPlain   = Message{fr: "texte simple, pour un lecteur d'écran", en: "plain text, for a screen reader"}
	FlagSet     = Message{fr: "changer un réglage pour cette fois (`clé=valeur`)", en: "change a setting for this run (`key=value`)"}
	FlagHelp    = Message{fr: "afficher cette aide", en: "show this help"}
	FlagJSON    = Message{fr: "écrire du JSON", en: "write JSON"}
	FlagCSV     = Message{fr: "écrire du CSV", en: "write CSV"}

	ConfigShort      = Message{fr: "Afficher, créer ou vérifier la configuration", en: "Show, create or check the configuration"}
	ConfigShowShort  = Message{fr: "Afficher chaque réglage et son origine", en: "Show each setting and where it comes from"}
	ConfigInitShort  = Message{fr: "Créer config.properties dans le dossier courant", en: "Create config.properties in the current folder"}
	ConfigCheckShort = Message{fr: "Vérifier la configuration", en: "Check the configuration"}
	ScoresShort      = Message{fr: "Afficher ou exporter les scores", en: "Show or export the scores"}
	VersionShort     = Message{fr: "Afficher la version", en: "Show the version"}
	CompletionShort  = Message{fr: "Écrire le script de complétion d'un shell", en: "Write a shell's completion script"}

	UsageHeading       = Message{fr: "Utilisation :", en: "Usage:"}
	ExamplesHeading    = Message{fr: "Exemples :", en: "Examples:"}
	CommandsHeading    = Message{fr: "Commandes :", en: "Commands:"}
	FlagsHeading       = Message{fr: "Options :", en: "Flags:"}
	GlobalFlagsHeading = Message{fr: "Options communes :", en: "Global flags:"}
	FlagDefault        = Message{fr: "(par défaut ", en: "(default "}
)

// Bad usage.
var (
	SeeHelp        = Message{fr: "{0} Voir « {1} --help ».", en: "{0} See \"{1} --help\"."}
	UnknownCommand = Message{fr: "« {0} » n'est ni une commande ni un choix du menu.", en: "\"{0}\" is neither a command nor a menu entry."}
	CommandNeeded  = Message{fr: "il manque une commande : {0}.", en: "a command is needed: {0}."}
	ExtraArgument  = Message{fr: "l'argument « {0} » est de trop.", en: "the argument \"{0}\" is one too many."}
	ArgumentNeeded = Message{fr: "il manque un argument : {0}.", en: "an argument is missing: {0}."}
	UnknownFlag    = Message{fr: "l'option {0} est inconnue.", en: "the flag {0} is unknown."}
	FlagNeedsValue = Message{fr: "l'option {0} demande une valeur.", en: "the flag {0} needs a value."}
	FlagsExclude   = Message{fr: "choisissez entre {0} et {1}.", en: "choose between {0} and {1}."}
	WholeNumber    = Message{fr: "un nombre entier", en: "a whole number"}
	TrueOrFalse    = Message{fr: "true ou false", en: "true or false"}
)
