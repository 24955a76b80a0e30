package text

// The commands uci and analyse.
var (
	RobotUCIShort     = Message{FR: "Prêter le robot d'échecs à une interface UCI", EN: "Lend the chess robot to a UCI interface"}
	RobotAnalyseUse   = Message{FR: "analyse [FICHIER]", EN: "analyse [FILE]"}
	RobotAnalyseShort = Message{FR: "Analyser une position, ou les parties d'un fichier PGN", EN: "Analyse a position, or the games of a PGN file"}
	RobotFlagFEN      = Message{FR: "analyser cette `POSITION` (FEN ou liste)", EN: "analyse this `POSITION` (FEN or list)"}
	RobotFlagDepth    = Message{FR: "chercher sur `N` demi-coups", EN: "search `N` half-moves deep"}
	RobotFlagNodes    = Message{FR: "examiner `N` positions par coup", EN: "look at `N` positions a move"}
	RobotFlagTime     = Message{FR: "réfléchir ce nombre de `SECONDES` par position", EN: "think this many `SECONDS` a position"}
	RobotFlagLines    = Message{FR: "montrer les `N` meilleurs coups d'une position", EN: "show the `N` best moves of a position"}
	RobotFlagThreads  = Message{FR: "chercher sur `N` cœurs", EN: "search on `N` cores"}
	RobotFlagHash     = Message{FR: "donner `N` Mio de mémoire à la recherche", EN: "give the search `N` MiB of memory"}
	RobotFlagGame     = Message{FR: "n'analyser que la partie numéro `N`", EN: "analyse only game number `N`"}
	RobotFlagExport   = Message{FR: "n'écrire que le PGN annoté", EN: "write only the annotated PGN"}
	RobotNeedsInput   = Message{FR: "donnez soit un fichier PGN (- pour l'entrée standard), soit --fen.", EN: "give either a PGN file (- for standard input) or --fen."}
	RobotTooFewGames  = Message{FR: "{0} ne contient que {1} {1|partie|parties}.", EN: "{0} holds only {1} {1|game|games}."}
	RobotSeconds      = Message{FR: "un nombre de secondes, comme 2 ou 0.5", EN: "a number of seconds, such as 2 or 0.5"}
)

// The command match.
var (
	RobotMatchUse   = Message{FR: "match MOTEUR1 MOTEUR2", EN: "match ENGINE1 ENGINE2"}
	RobotMatchShort = Message{FR: "Faire jouer deux moteurs l'un contre l'autre", EN: "Play two engines against each other"}
	RobotMatchLong  = Message{
		FR: "Fait jouer deux moteurs, chaque ouverture avec les deux couleurs, et donne le score du premier.\n\n" +
			"Un moteur est robot, robot:NIVEAU, random ou la commande d'un moteur UCI. Sauf option contraire,\n" +
			"un moteur UCI joue sans bibliothèque d'ouvertures, sur un cœur, avec 16 Mio.",
		EN: "Plays two engines, each opening with both colours, and gives the score of the first.\n\n" +
			"An engine is robot, robot:LEVEL, random or the command of a UCI engine. Unless an option says\n" +
			"otherwise, a UCI engine plays with no opening book, on one core, with 16 MiB.",
	}
	RobotFlagGames       = Message{FR: "jouer `N` parties", EN: "play `N` games"}
	RobotFlagControl     = Message{FR: "`CADENCE` en secondes, base+incrément (2+0.02 sans --nodes)", EN: "`CLOCK` in seconds, base+increment (2+0.02 without --nodes)"}
	RobotFlagMargin      = Message{FR: "tolérer un dépassement de ce nombre de `SECONDES`", EN: "let a clock be overrun by this many `SECONDS`"}
	RobotFlagConcurrency = Message{FR: "jouer `N` parties à la fois", EN: "play `N` games at once"}
	RobotFlagOption      = Message{FR: "option UCI du moteur {0} (`nom=valeur`)", EN: "UCI option of engine {0} (`name=value`)"}
	RobotFlagOpenings    = Message{FR: "prendre les ouvertures dans ce `FICHIER` PGN", EN: "take the openings from this PGN `FILE`"}
	RobotFlagRecord      = Message{
		FR: "enregistrer les parties dans ce `FICHIER`, et reprendre le match s'il existe",
		EN: "record the games in this `FILE`, and resume the match if it exists",
	}
	RobotControl = Message{FR: "des secondes, base+incrément, comme 2+0.02", EN: "seconds, base+increment, such as 2+0.02"}

	RobotCannotRun = Message{
		FR: "impossible de lancer « {0} » : {1}. Un moteur est robot, robot:NIVEAU, random ou la commande d'un moteur UCI.",
		EN: "cannot run \"{0}\": {1}. An engine is robot, robot:LEVEL, random or the command of a UCI engine.",
	}
	RobotNoProgram = Message{FR: "programme introuvable", EN: "no such program"}
	RobotNotUCI    = Message{
		FR: "« {0} » ne répond pas comme un moteur UCI. Certains demandent une option, comme « gnuchess --uci ».",
		EN: "\"{0}\" does not answer as a UCI engine. Some need a flag, such as \"gnuchess --uci\".",
	}
	RobotLevels    = Message{FR: "un niveau de robot:1 à robot:8", EN: "a level from robot:1 to robot:8"}
	RobotBadOption = Message{
		FR: "« {0} » n'accepte pas l'option « {1} » : il faut nom=valeur, avec un nom que le moteur annonce.",
		EN: "\"{0}\" does not take the option \"{1}\": it must be name=value, with a name that the engine lists.",
	}
	RobotOtherMatch = Message{
		FR: "la partie {1} de {0} vient d'un autre match (sa balise {2} diffère). Choisissez un autre fichier.",
		EN: "game {1} of {0} is from another match (its tag {2} differs). Choose another file.",
	}

	RobotMatchProgress = Message{FR: "{0}/{1} : +{2} ={3} -{4}", EN: "{0}/{1}: +{2} ={3} -{4}"}
	RobotMatchResult   = Message{
		FR: "{0} contre {1} : +{2} ={3} -{4} en {5} {5|partie|parties}",
		EN: "{0} against {1}: +{2} ={3} -{4} in {5} {5|game|games}",
	}
	RobotMatchScore = Message{FR: "Score : {0} % ± {1} (confiance de 95 %)", EN: "Score: {0}% ± {1} (95% confidence)"}
	RobotMatchElo   = Message{FR: "Elo : {0} (de {1} à {2})", EN: "Elo: {0} (from {1} to {2})"}
	RobotMatchFault = Message{
		FR: "{0} : {1} {1|chute|chutes} de drapeau, {2} {2|coup illégal|coups illégaux}, {3} {3|plantage|plantages}",
		EN: "{0}: {1} {1|flag fall|flag falls}, {2} illegal {2|move|moves}, {3} {3|crash|crashes}",
	}
	RobotMatchTime = Message{
		FR: "{0}, {1} {1|dépassement toléré|dépassements tolérés}, {2} s de réflexion par partie",
		EN: "{0}, {1} tolerated {1|overrun|overruns}, {2} s of thought a game",
	}
)
