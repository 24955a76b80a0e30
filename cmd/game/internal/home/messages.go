package home

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	resumeEntry  = text.Message{FR: "Reprendre", EN: "Resume"}
	scoresEntry  = text.Message{FR: "Scores", EN: "Scores"}
	optionsEntry = text.Message{FR: "Options", EN: "Options"}
)

// Chart messages.
var (
	scoreTitle = text.Message{FR: "{0} - {1}", EN: "{0} - {1}"}
	scoreLine  = text.Message{
		FR: "  {0} {0|partie|parties}, {1} {1|victoire|victoires}, série {2} (record {3}), meilleur score {4}",
		EN: "  {0} {0|game|games}, {1} {1|win|wins}, streak {2} (best {3}), best score {4}",
	}
	chartTitle = text.Message{FR: "  Victoires par nombre d'essais :", EN: "  Wins by number of attempts:"}
	chartWords = text.Message{FR: "  En {0} : {1} {1|victoire|victoires}", EN: "  In {0}: {1} {1|win|wins}"}
)

// Entries messages.
var (
	quitEntry = text.Message{FR: "Quitter", EN: "Quit"}
)

// Home messages.
var (
	goodbye    = text.Message{FR: "À bientôt !", EN: "See you soon!"}
	homePrompt = text.Message{FR: "Votre choix : ", EN: "Your choice: "}
	homeHelp   = text.Message{
		FR: "Tapez un chiffre ou un code de deux lettres, puis Entrée : 1 lance une partie, 2 explique les jeux.",
		EN: "Type a digit or a two-letter code, then Enter: 1 starts a game, 2 explains the games.",
	}
)

// Menu messages.
var (
	gamesWaiting = text.Message{FR: "{0} {0|partie vous attend|parties vous attendent} ({1})", EN: "{0} {0|game is|games are} waiting ({1})"}
	notPlayedYet = text.Message{FR: "{0} pas encore joué ({1})", EN: "{0} not played yet ({1})"}
)

// Options messages.
var (
	optionPrompt  = text.Message{FR: "Réglage à modifier [retour] : ", EN: "Setting to change [back]: "}
	noValue       = text.Message{FR: "(aucun)", EN: "(none)"}
	optionValue   = text.Message{FR: "{0} [{1}] : ", EN: "{0} [{1}]: "}
	optionSaved   = text.Message{FR: "{0} = {1} : enregistré dans {2}.", EN: "{0} = {1}: saved in {2}."}
	optionUnsaved = text.Message{
		FR: "{0} Le réglage vaut jusqu'à la fermeture du jeu.",
		EN: "{0} The setting holds until the game is closed.",
	}
	optionsHelp = text.Message{
		FR: "Tapez le numéro ou la clé d'un réglage, puis sa valeur. Entrée seule ne change rien ; \"\" efface le nom.",
		EN: "Type a setting's number or key, then its value. Enter alone changes nothing; \"\" clears the name.",
	}
)

// Player messages.
var (
	playerUsage   = text.Message{FR: "joueur NOM", EN: "player NAME"}
	playerHelp    = text.Message{FR: "changer de joueur ; chacun a ses scores", EN: "change player; each has their own scores"}
	playerExample = text.Message{FR: "joueur Camille", EN: "player Camille"}
	nameNeeded    = text.Message{FR: "il manque le nom.", EN: "the name is missing."}
	hello         = text.Message{FR: "Bonjour, {0} !", EN: "Hello, {0}!"}
)

// Ranking messages.
var (
	rankingTitle = text.Message{FR: "Classement", EN: "Ranking"}
	rankingRow   = text.Message{
		FR: "{0}. {1} : {2} {2|victoire|victoires} en {3} {3|partie|parties}",
		EN: "{0}. {1}: {2} {2|win|wins} in {3} {3|game|games}",
	}
	rankingItem = text.Message{FR: "{0}. {1} ({2} {2|victoire|victoires})", EN: "{0}. {1} ({2} {2|win|wins})"}
)

// Resume messages.
var (
	noSaves        = text.Message{FR: "Aucune partie à reprendre.", EN: "There is no game to resume."}
	saveLine       = text.Message{FR: "{0}. {1} {2} ({3})", EN: "{0}. {1} {2} ({3})"}
	saveUnreadable = text.Message{FR: "illisible", EN: "unreadable"}
	resumePrompt   = text.Message{FR: "Partie à reprendre [1] : ", EN: "Game to resume [1]: "}
	resumeHelp     = text.Message{
		FR: "Tapez le numéro d'une partie ; Entrée seule reprend la plus récente.",
		EN: "Type the number of a game; Enter alone resumes the latest.",
	}
	lastMove      = text.Message{FR: "{0}, dernier : {1}", EN: "{0}, last: {1}"}
	today         = text.Message{FR: "à {0}", EN: "at {0}"}
	yesterday     = text.Message{FR: "hier à {0}", EN: "yesterday at {0}"}
	deleteTip     = text.Message{FR: "Pour effacer la partie 1 : supprimer 1", EN: "To remove game 1: delete 1"}
	deleteUsage   = text.Message{FR: "supprimer N", EN: "delete N"}
	deleteHelp    = text.Message{FR: "effacer la partie N", EN: "remove game N"}
	deleteExample = text.Message{FR: "supprimer 1", EN: "delete 1"}
	saveResigned  = text.Message{FR: "Elle ne se joue qu'une fois : c'est donc un abandon.", EN: "It is played only once, so this resigns it."}
	saveDeleted   = text.Message{FR: "Partie {0} supprimée.", EN: "Game {0} deleted."}
	saveBroken    = text.Message{
		FR: "cette partie ne peut pas être rejouée ({0}) ; elle reste enregistrée.",
		EN: "this game cannot be replayed ({0}); it stays saved.",
	}
)

// Scores messages.
var (
	noScores        = text.Message{FR: "Aucune partie terminée pour l'instant.", EN: "No finished game yet."}
	notModeOrPlayer = text.Message{
		FR: "« {0} » n'est ni un mode de jeu ni un joueur des scores.",
		EN: "\"{0}\" is neither a mode nor a player of the scores.",
	}
	chartTip     = text.Message{FR: "Le détail d'un mode : {0} {1}", EN: "One mode in detail: {0} {1}"}
	gamesColumn  = text.Message{FR: "Parties", EN: "Games"}
	winsColumn   = text.Message{FR: "Gagnées", EN: "Won"}
	meanColumn   = text.Message{FR: "Essais moy.", EN: "Mean attempts"}
	streakColumn = text.Message{FR: "Série", EN: "Streak"}
	recordColumn = text.Message{FR: "Record", EN: "Record"}
	winsShort    = text.Message{FR: "Gagn.", EN: "Won"}
	meanShort    = text.Message{FR: "Essais", EN: "Mean"}
	rowInWords   = text.Message{
		FR: "{0} {0|partie|parties}, {1} de victoires, moyenne {2}, série {3}, record {4}.",
		EN: "{0} {0|game|games}, {1} won, mean {2}, streak {3}, record {4}.",
	}
	percent = text.Message{FR: "{0} %", EN: "{0}%"}
	decimal = text.Message{FR: "{0},{1}", EN: "{0}.{1}"}
)
