package cli

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	flagHelp       = text.Message{FR: "afficher cette aide", EN: "show this help"}
	unknownCommand = text.Message{FR: "« {0} » n'est ni une commande ni un choix du menu.", EN: "\"{0}\" is neither a command nor a menu entry."}
)

// A crash.
var (
	crashed = text.Message{
		FR: "erreur interne ({0}). Relancez le jeu : RP reprend la partie.",
		EN: "internal error ({0}). Start the game again: RP resumes it.",
	}
)

// The config command.
var (
	configShort      = text.Message{FR: "Afficher, créer ou vérifier la configuration", EN: "Show, create or check the configuration"}
	configShowShort  = text.Message{FR: "Afficher chaque réglage et son origine", EN: "Show each setting and where it comes from"}
	configInitShort  = text.Message{FR: "Créer config.properties dans le dossier courant", EN: "Create config.properties in the current folder"}
	configCheckShort = text.Message{FR: "Vérifier la configuration", EN: "Check the configuration"}
	configWritten    = text.Message{FR: "{0} a été créé.", EN: "{0} was created."}
	configValid      = text.Message{FR: "{0} : configuration valide. {1}.", EN: "{0}: the configuration is valid. {1}."}
	configUnderstood = text.Message{FR: "{0} {0|réglage compris|réglages compris}", EN: "{0} {0|setting|settings} understood"}
	configIgnored    = text.Message{FR: "{0}, {1} {1|clé ignorée|clés ignorées}", EN: "{0}, {1} {1|key|keys} ignored"}
	configForeign    = text.Message{
		FR: "{0} : {1}. Ce fichier ne change rien ; « game config show » donne les clés connues.",
		EN: "{0}: {1}. This file changes nothing; \"game config show\" lists the known keys.",
	}
	configAbsent = text.Message{
		FR: "Aucun fichier de configuration : les valeurs par défaut s'appliquent.",
		EN: "No configuration file: the defaults apply.",
	}
)

// The messages of flags.go.
var (
	flagConfig     = text.Message{FR: "lire les réglages dans ce `FICHIER`", EN: "read the settings from this `FILE`"}
	flagLogging    = text.Message{FR: "lire les réglages du journal dans ce `FICHIER`", EN: "read the log's settings from this `FILE`"}
	flagDev        = text.Message{FR: "mode développeur : montrer la solution", EN: "developer mode: show the secret"}
	flagSeed       = text.Message{FR: "graine du hasard : le même `N` rejoue la même partie", EN: "random seed: the same `N` gives the same game"}
	flagLang       = text.Message{FR: "`LANGUE` du jeu : fr, en ou auto", EN: "`LANGUAGE` of the game: fr, en or auto"}
	flagPlain      = text.Message{FR: "texte simple, pour un lecteur d'écran", EN: "plain text, for a screen reader"}
	flagSet        = text.Message{FR: "changer un réglage pour cette fois (`clé=valeur`)", EN: "change a setting for this run (`key=value`)"}
	unknownFlag    = text.Message{FR: "l'option {0} est inconnue.", EN: "the flag {0} is unknown."}
	flagNeedsValue = text.Message{FR: "l'option {0} demande une valeur.", EN: "the flag {0} needs a value."}
	wholeNumber    = text.Message{FR: "un nombre entier", EN: "a whole number"}
	trueOrFalse    = text.Message{FR: "true ou false", EN: "true or false"}
)

// The rules screen.
var (
	rulesOtherGames = text.Message{
		FR: `Recherche +/- (CH) : trouvez {0} {0|chiffre|chiffres}. Chacun reçoit + si le chiffre secret est plus grand, - s'il est plus petit, = s'il est juste.
Défenseur (DE, MD) : vous cachez la combinaison, et l'ordinateur la cherche.
Duel (DU, MU) : chacun cherche celle de l'autre ; le premier qui trouve gagne.
Énigmes (EN) : les tentatives sont déjà jouées ; déduisez-en la combinaison.
Échecs (EC) : attaquez le roi adverse sans qu'il puisse s'en sortir : c'est mat. Tapez la case de départ puis celle d'arrivée, comme e2e4.
AP apprend chaque jeu pas à pas, et PL les présente tous.`,
		EN: `Search +/- (CH): find {0} {0|digit|digits}. Each one gets + if the secret digit is greater, - if it is smaller, = if it is right.
Defender (DE, MD): you hide the secret, and the computer looks for it.
Duel (DU, MU): each side looks for the other's; the first to find it wins.
Puzzles (EN): the guesses are already played; work out the secret from them.
Chess (EC): attack the other king so that it cannot get away: that is mate. Type the square a piece leaves, then the one it goes to, such as e2e4.
AP teaches each game step by step, and PL presents them all.`,
	}
)

// Starting to play.
var (
	noHome = text.Message{
		FR: "pas de dossier personnel : les parties, les scores et le journal ne seront pas enregistrés. Définissez HOME pour les garder.",
		EN: "no home folder: games, scores and the log will not be stored. Set HOME to keep them.",
	}
)

// The root command.
var (
	rootUse   = text.Message{FR: "game [CHOIX]", EN: "game [CHOICE]"}
	rootShort = text.Message{FR: "Mastermind, Recherche +/- et échecs à la console", EN: "Mastermind, Search +/- and chess at the console"}
	rootLong  = text.Message{
		FR: "Mastermind, Recherche +/- et échecs à la console.\n\nSans argument, game ouvre son menu. CHOIX y entre directement :\n\n{0}",
		EN: "Mastermind, Search +/- and chess at the console.\n\nWith no argument, game opens its menu. CHOICE goes straight to an entry:\n\n{0}",
	}
	completionShort = text.Message{FR: "Écrire le script de complétion d'un shell", EN: "Write a shell's completion script"}
)

// The scores command.
var (
	flagExcel   = text.Message{FR: "avec --csv : pour un Excel français (BOM, points-virgules, CRLF)", EN: "with --csv: for a French Excel (BOM, semicolons, CRLF)"}
	flagCSV     = text.Message{FR: "écrire du CSV", EN: "write CSV"}
	scoresShort = text.Message{FR: "Afficher ou exporter les scores", EN: "Show or export the scores"}
)

// The help of a command.
var (
	usageHeading       = text.Message{FR: "Utilisation :", EN: "Usage:"}
	examplesHeading    = text.Message{FR: "Exemples :", EN: "Examples:"}
	commandsHeading    = text.Message{FR: "Commandes :", EN: "Commands:"}
	flagsHeading       = text.Message{FR: "Options :", EN: "Flags:"}
	globalFlagsHeading = text.Message{FR: "Options communes :", EN: "Global flags:"}
	flagDefault        = text.Message{FR: "(par défaut ", EN: "(default "}
)

// The version command.
var (
	versionShort = text.Message{FR: "Afficher la version", EN: "Show the version"}
)
