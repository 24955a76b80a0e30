package home

import "example.com/game/cmd/game/internal/text"

// The entries of the menu.
var (
	quitEntry      = text.Message{FR: "Quitter", EN: "Quit"}
	quitSummary    = text.Message{FR: "Fermer le jeu ; vos parties sont gardées.", EN: "Close the program; your games are kept."}
	allEntry       = text.Message{FR: "Plus de jeux", EN: "More games"}
	allSummary     = text.Message{FR: "La liste de tout ce que propose le jeu.", EN: "The list of all that the program offers."}
	resumeEntry    = text.Message{FR: "Reprendre", EN: "Resume"}
	resumeSummary  = text.Message{FR: "Continuer une partie laissée en cours.", EN: "Carry on with an unfinished game."}
	scoresEntry    = text.Message{FR: "Scores", EN: "Scores"}
	scoresSummary  = text.Message{FR: "Vos victoires, vos records et le classement.", EN: "Your wins, your records and the ranking."}
	scoresOfMode   = text.Message{FR: "le détail d'un mode", EN: "one mode in detail"}
	scoresOfPlayer = text.Message{FR: "les scores d'un autre joueur", EN: "another player's scores"}
	optionsEntry   = text.Message{FR: "Options", EN: "Options"}
	optionsSummary = text.Message{FR: "Changer la langue et les réglages des jeux.", EN: "Change the language and the games' settings."}
)

// The list of entries, and the help on one.
var (
	listTip = text.Message{
		FR: "aide CODE : en savoir plus · joueur NOM · facile, normal ou difficile",
		EN: "help CODE: tell me more · player NAME · easy, normal or hard",
	}
	helpExample = text.Message{FR: "aide 1", EN: "help 1"}
	typeAlone   = text.Message{FR: "Tapez {0}, puis Entrée.", EN: "Type {0}, then Enter."}
	typeWith    = text.Message{FR: "Tapez {0} seul, ou par exemple :", EN: "Type {0} alone, or for example:"}
)

// The player's difficulty.
var (
	difficultyNeeded  = text.Message{FR: "il manque la difficulté : {0}.", EN: "the difficulty is missing: {0}."}
	difficultyExample = text.Message{FR: "difficulte facile", EN: "difficulty easy"}
	difficultySet     = text.Message{
		FR: "Difficulté de vos prochaines parties : {0}.",
		EN: "Difficulty of your next games: {0}.",
	}
)

// The chart of wins.
var (
	scoreTitle = text.Message{FR: "{0} - {1}", EN: "{0} - {1}"}
	scoreLine  = text.Message{
		FR: "  {0} {0|partie|parties}, {1} {1|victoire|victoires}, série {2} (record {3}), meilleur score {4}",
		EN: "  {0} {0|game|games}, {1} {1|win|wins}, streak {2} (best {3}), best score {4}",
	}
	chartTitle = text.Message{FR: "  Victoires par nombre d'essais :", EN: "  Wins by number of attempts:"}
	chartWords = text.Message{FR: "  En {0} : {1} {1|victoire|victoires}", EN: "  In {0}: {1} {1|win|wins}"}
)

// The menu.
var (
	goodbye      = text.Message{FR: "À bientôt !", EN: "See you soon!"}
	homePrompt   = text.Message{FR: "Votre choix : ", EN: "Your choice: "}
	gamesWaiting = text.Message{FR: "{0} {0|partie vous attend|parties vous attendent} ({1})", EN: "{0} {0|game is|games are} waiting ({1})"}
	notPlayedYet = text.Message{FR: "{0} pas encore joué ({1})", EN: "{0} not played yet ({1})"}
)

// The options.
var (
	optionPrompt  = text.Message{FR: "Réglage à modifier [retour] : ", EN: "Setting to change [back]: "}
	continued     = text.Message{FR: "{0} (suite)", EN: "{0} (continued)"}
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

// Changing player.
var (
	playerExample = text.Message{FR: "joueur Camille", EN: "player Camille"}
	nameNeeded    = text.Message{FR: "il manque le nom.", EN: "the name is missing."}
	hello         = text.Message{FR: "Bonjour, {0} !", EN: "Hello, {0}!"}
)

// The ranking.
var (
	rankingTitle = text.Message{FR: "Classement", EN: "Ranking"}
	rankingRow   = text.Message{
		FR: "{0}. {1} : {2} {2|victoire|victoires} en {3} {3|partie|parties}",
		EN: "{0}. {1}: {2} {2|win|wins} in {3} {3|game|games}",
	}
	rankingItem = text.Message{FR: "{0}. {1} ({2} {2|victoire|victoires})", EN: "{0}. {1} ({2} {2|win|wins})"}
)

// The list of saves.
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

// The table of scores.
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
