package arena

import "example.com/game/cmd/game/internal/text"

// The command and its flags.
var (
	matchUse   = text.Message{FR: "match MOTEUR1 MOTEUR2", EN: "match ENGINE1 ENGINE2"}
	matchShort = text.Message{FR: "Faire jouer deux moteurs l'un contre l'autre", EN: "Play two engines against each other"}
	matchLong  = text.Message{
		FR: "Fait jouer deux moteurs, chaque ouverture avec les deux couleurs, et donne le score du premier.\n\n" +
			"Un moteur est robot, robot:NIVEAU, robot:ELO, random ou la commande d'un moteur UCI. Sauf option contraire,\n" +
			"un moteur UCI joue sans bibliothèque d'ouvertures, sur un cœur, avec 16 Mio.",
		EN: "Plays two engines, each opening with both colours, and gives the score of the first.\n\n" +
			"An engine is robot, robot:LEVEL, robot:ELO, random or the command of a UCI engine. Unless an option says\n" +
			"otherwise, a UCI engine plays with no opening book, on one core, with 16 MiB.",
	}
	flagGames       = text.Message{FR: "jouer `N` parties", EN: "play `N` games"}
	flagControl     = text.Message{FR: "`CADENCE` en secondes, base+incrément (2+0.02 sans --nodes)", EN: "`CLOCK` in seconds, base+increment (2+0.02 without --nodes)"}
	flagMargin      = text.Message{FR: "tolérer un dépassement de ce nombre de `SECONDES` (1 avec --movetime)", EN: "let the time be overrun by this many `SECONDS` (1 with --movetime)"}
	flagConcurrency = text.Message{FR: "jouer `N` parties à la fois", EN: "play `N` games at once"}
	flagOption      = text.Message{FR: "option UCI du moteur {0} (`nom=valeur`)", EN: "UCI option of engine {0} (`name=value`)"}
	flagOpenings    = text.Message{FR: "prendre les ouvertures dans ce `FICHIER` (PGN, EPD ou FEN)", EN: "take the openings from this `FILE` (PGN, EPD or FEN)"}
	flagRecord      = text.Message{
		FR: "enregistrer les parties dans ce `FICHIER`, et reprendre le match s'il existe",
		EN: "record the games in this `FILE`, and resume the match if it exists",
	}
	flagMoveTime = text.Message{FR: "donner ce nombre de `SECONDES` à chaque coup", EN: "give each move this many `SECONDS`"}
	flagSPRT     = text.Message{
		FR: "s'arrêter dès qu'un test séquentiel tranche entre deux écarts `ELO0,ELO1`",
		EN: "stop once a sequential test decides between two differences, `ELO0,ELO1`",
	}
	flagAdjudicate   = text.Message{FR: "arrêter une partie que les deux moteurs jugent gagnée ou nulle", EN: "end a game that both engines find won or drawn"}
	flagChess960     = text.Message{FR: "partir de positions de Chess960", EN: "start from positions of Chess960"}
	moveTimeTooShort = text.Message{FR: "--movetime demande au moins 0.001 seconde.", EN: "--movetime takes at least 0.001 seconds."}
	matchProgress    = text.Message{FR: "{0}/{1} : +{2} ={3} -{4}", EN: "{0}/{1}: +{2} ={3} -{4}"}
)

// What a flag expects.
var (
	controlForm = text.Message{FR: "des secondes, base+incrément, comme 2+0.02", EN: "seconds, base+increment, such as 2+0.02"}
	sprtForm    = text.Message{
		FR: "deux écarts Elo croissants, comme 0,10, puis au besoin deux risques entre 0 et 0.5, comme 0,10,0.05,0.05",
		EN: "two rising Elo differences, such as 0,10, then if need be two risks between 0 and 0.5, such as 0,10,0.05,0.05",
	}
)

// The report.
var (
	matchResult = text.Message{
		FR: "{0} contre {1} : +{2} ={3} -{4} en {5} {5|partie|parties}",
		EN: "{0} against {1}: +{2} ={3} -{4} in {5} {5|game|games}",
	}
	matchScore    = text.Message{FR: "Score : {0} % ± {1} (confiance de 95 %)", EN: "Score: {0}% ± {1} (95% confidence)"}
	matchElo      = text.Message{FR: "Elo : {0} (de {1} à {2})", EN: "Elo: {0} (from {1} to {2})"}
	matchForfeits = text.Message{
		FR: "{0} : {1} {1|chute|chutes} de drapeau, {2} {2|coup illégal|coups illégaux}, {3} {3|plantage|plantages}",
		EN: "{0}: {1} {1|flag fall|flag falls}, {2} illegal {2|move|moves}, {3} {3|crash|crashes}",
	}
	matchRepeated = text.Message{
		FR: "{0} {0|partie en répète|parties en répètent} une autre coup pour coup et ne {0|compte|comptent} pas. Donnez plus d'ouvertures, ou retirez --openings.",
		EN: "{0} repeated {0|game is|games are} not counted: the same moves say nothing new. Give more openings, or leave out --openings.",
	}
	matchAdjudicated = text.Message{FR: "{0} {0|partie arbitrée|parties arbitrées}", EN: "{0} {0|game|games} adjudicated"}
	sprtLine         = text.Message{FR: "SPRT : {0} (LLR {1}, bornes {2} et {3})", EN: "SPRT: {0} (LLR {1}, bounds {2} and {3})"}
	sprtAccepts      = text.Message{FR: "{0} acceptée, {1} Elo plutôt que {2}", EN: "{0} accepted, {1} Elo rather than {2}"}
	sprtUndecided    = text.Message{FR: "pas encore de verdict", EN: "no verdict yet"}
	matchTime        = text.Message{
		FR: "{0}, {1} {1|dépassement toléré|dépassements tolérés}, {2} s de réflexion par partie",
		EN: "{0}, {1} tolerated {1|overrun|overruns}, {2} s of thought a game",
	}
)
