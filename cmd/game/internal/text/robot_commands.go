package text

// The commands uci and analyse.
var (
	RobotUCIShort     = Message{fr: "Prêter le robot d'échecs à une interface UCI", en: "Lend the chess robot to a UCI interface"}
	RobotAnalyseUse   = Message{fr: "analyse [FICHIER]", en: "analyse [FILE]"}
	RobotAnalyseShort = Message{fr: "Analyser une position, ou les parties d'un fichier PGN", en: "Analyse a position, or the games of a PGN file"}
	RobotFlagFEN      = Message{fr: "analyser cette `POSITION` (FEN ou liste)", en: "analyse this `POSITION` (FEN or list)"}
	RobotFlagDepth    = Message{fr: "chercher sur `N` demi-coups", en: "search `N` half-moves deep"}
	RobotFlagNodes    = Message{fr: "examiner `N` positions par coup", en: "look at `N` positions a move"}
	RobotFlagTime     = Message{fr: "réfléchir ce nombre de `SECONDES` par position", en: "think this many `SECONDS` a position"}
	RobotFlagLines    = Message{fr: "montrer les `N` meilleurs coups d'une position", en: "show the `N` best moves of a position"}
	RobotFlagThreads  = Message{fr: "chercher sur `N` cœurs", en: "search on `N` cores"}
	RobotFlagHash     = Message{fr: "donner `N` Mio de mémoire à la recherche", en: "give the search `N` MiB of memory"}
	RobotFlagGame     = Message{fr: "n'analyser que la partie numéro `N`", en: "analyse only game number `N`"}
	RobotFlagExport   = Message{fr: "n'écrire que le PGN annoté", en: "write only the annotated PGN"}
	RobotNeedsInput   = Message{fr: "donnez soit un fichier PGN (- pour l'entrée standard), soit --fen.", en: "give either a PGN file (- for standard input) or --fen."}
	RobotTooFewGames  = Message{fr: "{0} ne contient que {1} {1|partie|parties}.", en: "{0} holds only {1} {1|game|games}."}
	RobotSeconds      = Message{fr: "un nombre de secondes, comme 2 ou 0.5", en: "a number of seconds, such as 2 or 0.5"}
)

// The command match.
var (
	RobotMatchUse   = Message{fr: "match MOTEUR1 MOTEUR2", en: "match ENGINE1 ENGINE2"}
	RobotMatchShort = Message{fr: "Faire jouer deux moteurs l'un contre l'autre", en: "Play two engines against each other"}
	RobotMatchLong  = Message{
		fr: "Fait jouer deux moteurs, chaque ouverture avec les deux couleurs, et donne le score du premier.\n\n" +
			"Un moteur est robot, robot:NIVEAU, random ou la commande d'un moteur UCI. Sauf option contraire,\n" +
			"un moteur UCI joue sans bibliothèque d'ouvertures, sur un cœur, avec 16 Mio.",
		en: "Plays two engines, each opening with both colours, and gives the score of the first.\n\n" +
			"An engine is robot, robot:LEVEL, random or the command of a UCI engine. Unless an option says\n" +
			"otherwise, a UCI engine plays with no opening book, on one core, with 16 MiB.",
	}
	RobotFlagGames       = Message{fr: "jouer `N` parties", en: "play `N` games"}
	RobotFlagControl     = Message{fr: "`CADENCE` en secondes, base+incrément (2+0.02 sans --nodes)", en: "`CLOCK` in seconds, base+increment (2+0.02 without --nodes)"}
	RobotFlagMargin      = Message{fr: "tolérer un dépassement de ce nombre de `SECONDES`", en: "let a clock be overrun by this many `SECONDS`"}
	RobotFlagConcurrency = Message{fr: "jouer `N` parties à la fois", en: "play `N` games at once"}
	RobotFlagOption      = Message{fr: "option UCI du moteur {0} (`nom=valeur`)", en: "UCI option of engine {0} (`name=value`)"}
	RobotFlagOpenings    = Message{fr: "prendre les ouvertures dans ce `FICHIER` PGN", en: "take the openings from this PGN `FILE`"}
	RobotFlagRecord      = Message{
		fr: "enregistrer les parties dans ce `FICHIER`, et reprendre le match s'il existe",
		en: "record the games in this `FILE`, and resume the match if it exists",
	}
	RobotControl = Message{fr: "des secondes, base+incrément, comme 2+0.02", en: "seconds, base+increment, such as 2+0.02"}

	RobotCannotRun = Message{
		fr: "impossible de lancer « {0} » : {1}. Un moteur est robot, robot:NIVEAU, random ou la commande d'un moteur UCI.",
		en: "cannot run \"{0}\": {1}. An engine is robot, robot:LEVEL, random or the command of a UCI engine.",
	}
	RobotNoProgram = Message{fr: "programme introuvable", en: "no such program"}
	RobotNotUCI    = Message{
		fr: "« {0} » ne répond pas comme un moteur UCI. Certains demandent une option, comme « gnuchess --uci ».",
		en: "\"{0}\" does not answer as a UCI engine. Some need a flag, such as \"gnuchess --uci\".",
	}
	RobotLevels    = Message{fr: "un niveau de robot:1 à robot:8", en: "a level from robot:1 to robot:8"}
	RobotBadOption = Message{
		fr: "« {0} » n'accepte pas l'option « {1} » : il faut nom=valeur, avec un nom que le moteur annonce.",
		en: "\"{0}\" does not take the option \"{1}\": it must be name=value, with a name that the engine lists.",
	}
	RobotOtherMatch = Message{
		fr: "la partie {1} de {0} vient d'un autre match (sa balise {2} diffère). Choisissez un autre fichier.",
		en: "game {1} of {0} is from another match (its tag {2} differs). Choose another file.",
	}

	RobotMatchProgress = Message{fr: "{0}/{1} : +{2} ={3} -{4}", en: "{0}/{1}: +{2} ={3} -{4}"}
	RobotMatchResult   = Message{
		fr: "{0} contre {1} : +{2} ={3} -{4} en {5} {5|partie|parties}",
		en: "{0} against {1}: +{2} ={3} -{4} in {5} {5|game|games}",
	}
	RobotMatchScore = Message{fr: "Score : {0} % ± {1} (confiance de 95 %)", en: "Score: {0}% ± {1} (95% confidence)"}
	RobotMatchElo   = Message{fr: "Elo : {0} (de {1} à {2})", en: "Elo: {0} (from {1} to {2})"}
	RobotMatchFault = Message{
		fr: "{0} : {1} {1|chute|chutes} de drapeau, {2} {2|coup illégal|coups illégaux}, {3} {3|plantage|plantages}",
		en: "{0}: {1} {1|flag fall|flag falls}, {2} illegal {2|move|moves}, {3} {3|crash|crashes}",
	}
	RobotMatchTime = Message{
		fr: "{0}, {1} {1|dépassement toléré|dépassements tolérés}, {2} s de réflexion par partie",
		en: "{0}, {1} tolerated {1|overrun|overruns}, {2} s of thought a game",
	}
)
