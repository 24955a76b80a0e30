package escapeui

import "example.com/game/cmd/game/internal/text"

// The commands.
var (
	escapeShort     = text.Message{FR: "Escape game : des cadenas décrits dans un fichier", EN: "Escape game: locks described in a file"}
	initUse         = text.Message{FR: "init [FICHIER]", EN: "init [FILE]"}
	initShort       = text.Message{FR: "Écrire un exemple commenté, escape.properties", EN: "Write a commented example, escape.properties"}
	checkUse        = text.Message{FR: "check [FICHIER]", EN: "check [FILE]"}
	checkShort      = text.Message{FR: "Vérifier que chaque cadenas peut s'ouvrir", EN: "Check that every lock can be opened"}
	playUse         = text.Message{FR: "play [FICHIER]", EN: "play [FILE]"}
	playShort       = text.Message{FR: "Jouer, ou reprendre la partie de ce fichier", EN: "Play, or resume this file's game"}
	flagEvents      = text.Message{FR: "ajouter à ce `FICHIER` une ligne JSON par événement", EN: "append a line of JSON to this `FILE` for each event"}
	flagReset       = text.Message{FR: "recommencer, pour une nouvelle équipe", EN: "start again, for a new team"}
	written         = text.Message{FR: "{0} est écrit. Pour y jouer : game escape play {0}", EN: "{0} is written. To play it: game escape play {0}"}
	fileIsValid     = text.Message{FR: "{0} est prêt à jouer : {1} cadenas.", EN: "{0} is ready to play: {1} {1|lock|locks}."}
	isTheGameFile   = text.Message{FR: "c'est le fichier du jeu", EN: "it is the game's own file"}
	eventNotWritten = text.Message{FR: "un événement n'a pas pu être écrit : {0}.", EN: "an event could not be written: {0}."}
)

// What is wrong with a file.
var (
	noLock = text.Message{
		FR: "il n'y a aucun cadenas. Chacun commence par son nom entre crochets ; « game escape init » écrit un exemple.",
		EN: "there is no lock. Each one starts with its name in brackets; \"game escape init\" writes an example.",
	}
	missingKey = text.Message{
		FR: "il manque la clé « {1} » sous [{0}]. Ajoutez par exemple : {1}={2}",
		EN: "the key \"{1}\" is missing under [{0}]. Add, for example: {1}={2}",
	}
	repeatedKey = text.Message{
		FR: "la clé « {0} » est déjà à la ligne {1}. Gardez-en une, ou ouvrez un autre cadenas par son [nom].",
		EN: "the key \"{0}\" is already on line {1}. Keep one, or start another lock with its [name].",
	}
	repeatedName  = text.Message{FR: "un autre cadenas s'appelle déjà [{0}] : donnez à chacun son nom.", EN: "another lock is already named [{0}]: give each its own name."}
	knownKeys     = text.Message{FR: "{0} Les clés possibles ici sont {1}.", EN: "{0} The keys that may stand here are {1}."}
	belongsInLock = text.Message{
		FR: "la clé « {0} » décrit un cadenas : écrivez d'abord son nom entre crochets, comme [Le coffre].",
		EN: "the key \"{0}\" describes a lock: first write its name in brackets, such as [The safe].",
	}
	belongsAtTop = text.Message{
		FR: "la clé « {0} » vaut pour tout le jeu : placez-la en haut du fichier, avant le premier cadenas.",
		EN: "the key \"{0}\" is for the whole game: move it to the top of the file, before the first lock.",
	}
)

// A lock's screen.
var (
	lockTitle     = text.Message{FR: "Cadenas {0}/{1} : {2}", EN: "Lock {0}/{1}: {2}"}
	solutionIs    = text.Message{FR: "(Solution : {0})", EN: "(Solution: {0})"}
	duration      = text.Message{FR: "{0} min {1} s", EN: "{0} min {1} s"}
	timeLeft      = text.Message{FR: "Temps restant : {0}.", EN: "Time left: {0}."}
	timeUsed      = text.Message{FR: "Temps écoulé : {0}.", EN: "Time used: {0}."}
	cluesLeft     = text.Message{FR: "Il vous reste {0} {0|aide|aides} : tapez « indice ».", EN: "You have {0} {0|clue|clues} left: type \"clue\"."}
	penaltyRule   = text.Message{FR: "Un échec coûte {0} min.", EN: "A failure costs {0} min."}
	passwordUsage = text.Message{FR: "motdepasse", EN: "password"}
	passwordHelp  = text.Message{FR: "pour le maître du jeu", EN: "for the game master"}
	timeUsage     = text.Message{FR: "temps", EN: "time"}
	timeHelp      = text.Message{FR: "où en est le chronomètre", EN: "what the clock says"}
	boardUsage    = text.Message{FR: "plateau", EN: "board"}
	boardHelp     = text.Message{FR: "revoir le cadenas et les récompenses", EN: "show the lock and the rewards again"}
)

// Why a word is refused.
var (
	noClueHere     = text.Message{FR: "ce cadenas ne donne aucun indice.", EN: "this lock gives no clue."}
	noClueLeft     = text.Message{FR: "vous avez pris tous les indices de ce cadenas.", EN: "you have had all of this lock's clues."}
	notInThisGame  = text.Message{FR: "ce mot ne sert pas dans ce jeu.", EN: "that word is of no use in this game."}
	passwordLeaves = text.Message{FR: "seul le mot de passe du maître du jeu permet de sortir.", EN: "only the game master's password leaves."}
)

// News, and the end.
var (
	lockOpened    = text.Message{FR: "Le cadenas « {0} » s'ouvre !", EN: "The lock \"{0}\" opens!"}
	startsAgain   = text.Message{FR: "Raté ! Le cadenas repart de zéro.", EN: "Missed! The lock starts again."}
	startsAgainAt = text.Message{
		FR: "Raté ! Le cadenas repart de zéro, et vous perdez {0} {0|minute|minutes}.",
		EN: "Missed! The lock starts again, and you lose {0} {0|minute|minutes}.",
	}
	fileChanged    = text.Message{FR: "Les cadenas du fichier ont changé : la partie recommence.", EN: "The file's locks have changed: the game starts again."}
	alreadyOver    = text.Message{FR: "Cette partie est finie. Pour une nouvelle équipe, ajoutez --reset.", EN: "This game is over. For a new team, add --reset."}
	allOpen        = text.Message{FR: "Vous avez gagné ! Tout est ouvert, en {0}.", EN: "You won! Everything is open, in {0}."}
	outOfAttempts  = text.Message{FR: "Vous avez perdu. Le cadenas « {0} » reste fermé.", EN: "You lost. The lock \"{0}\" stays closed."}
	timeIsUp       = text.Message{FR: "Vous avez perdu. Le temps est écoulé.", EN: "You lost. The time is up."}
	locksOpened    = text.Message{FR: "Cadenas ouverts : {0} sur {1}.", EN: "Locks opened: {0} of {1}."}
	passwordPrompt = text.Message{FR: "Mot de passe du maître du jeu : ", EN: "Game master's password: "}
)

// template opens the file that "escape init" writes; each kind of lock adds its example.
var template = text.Message{
	FR: `# Un escape game : des cadenas à ouvrir dans l'ordre. Modifiez ce fichier, puis :
#   game escape check escape.properties          vérifie les cadenas
#   game escape play escape.properties           joue, ou reprend la partie
#   game escape play escape.properties --reset   accueille une nouvelle équipe
# Il contient les solutions : gardez-le hors de vue des joueurs.

titre=Le laboratoire

# La durée. Sans cette ligne, le temps n'est pas limité.
minutes=45

# Retirez le # ci-dessous : seule cette phrase permettra de quitter le jeu.
# motDePasse=sésame 42

# Chaque cadenas commence par son [nom]. Seuls « jeu » et son secret (ou sa
# position) sont obligatoires. Tous acceptent aussi :
#   texte        ce que les joueurs lisent devant le cadenas
#   recompense   ce qu'ils lisent une fois qu'il est ouvert
#   essais       le nombre d'essais (10 sans cette ligne)
#   aides        le nombre d'indices permis (aucun sans cette ligne)
#   penalite     les minutes perdues pour recommencer quand il n'y a plus
#                d'essai (sans cette ligne, la partie est perdue)`,
	EN: `# An escape game: locks to open in order. Edit this file, then:
#   game escape check escape.properties          checks the locks
#   game escape play escape.properties           plays, or resumes the game
#   game escape play escape.properties --reset   starts a new team
# It holds the solutions: keep it out of the players' sight.

title=The laboratory
language=en

# The length of the game. Without this line there is no limit.
minutes=45

# Remove the # below, and only this phrase will leave the game.
# password=sesame 42

# Each lock starts with its [name]. Only "game" and its secret (or its position)
# are required. They all also take:
#   text       what the players read in front of the lock
#   reward     what they read once it is open
#   attempts   the number of attempts (10 without this line)
#   clues      the number of clues allowed (none without this line)
#   penalty    the minutes that it costs to start again when no attempt is
#              left (without this line, the game is lost)`,
}
