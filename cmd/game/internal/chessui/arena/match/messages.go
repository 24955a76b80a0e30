package match

import "example.com/game/cmd/game/internal/text"

// Why an engine fails to start.
var (
	cannotRun = text.Message{
		FR: "impossible de lancer « {0} » : {1}. Un moteur est robot, robot:NIVEAU, robot:ELO, random ou la commande d'un moteur UCI.",
		EN: "cannot run \"{0}\": {1}. An engine is robot, robot:LEVEL, robot:ELO, random or the command of a UCI engine.",
	}
	noProgram = text.Message{FR: "programme introuvable", EN: "no such program"}
	notUCI    = text.Message{
		FR: "« {0} » ne répond pas comme un moteur UCI. Certains demandent une option, comme « gnuchess --uci ».",
		EN: "\"{0}\" does not answer as a UCI engine. Some need a flag, such as \"gnuchess --uci\".",
	}
	levels    = text.Message{FR: "un niveau de robot:1 à robot:8, ou un Elo de robot:300 à robot:3500", EN: "a level from robot:1 to robot:8, or a rating from robot:300 to robot:3500"}
	badOption = text.Message{
		FR: "« {0} » n'accepte pas l'option « {1} » : il faut nom=valeur, avec un nom que le moteur annonce.",
		EN: "\"{0}\" does not take the option \"{1}\": it must be name=value, with a name that the engine lists.",
	}
	badValue   = text.Message{FR: "« {0} » ignorerait l'option « {1} » : il faut {2}.", EN: "\"{0}\" would ignore the option \"{1}\": it takes {2}."}
	noChess960 = text.Message{
		FR: "« {0} » ne joue pas au Chess960 : il n'annonce pas l'option UCI_Chess960.",
		EN: "\"{0}\" does not play Chess960: it lists no option UCI_Chess960.",
	}
)

// Warnings about an engine's options.
var (
	eloIgnored = text.Message{
		FR: "« {0} » ignore UCI_Elo tant qu'il n'a pas aussi l'option UCI_LimitStrength=true.",
		EN: "\"{0}\" ignores UCI_Elo unless it also has the option UCI_LimitStrength=true.",
	}
	engineSays = text.Message{FR: "« {0} » répond à ses options : {1}", EN: "\"{0}\" answers its options with: {1}"}
)

// Warnings about a forfeit.
var (
	ignoresNodes = text.Message{
		FR: "« {0} » perd par forfait : il ne répond pas et cherche bien au-delà de « go nodes {1} ». Essayez --movetime ou --tc.",
		EN: "\"{0}\" forfeits: it does not answer, and searches far beyond \"go nodes {1}\". Try --movetime or --tc.",
	}
	neverAnswers = text.Message{
		FR: "« {0} » perd par forfait : il ne répond pas à « go nodes {1} ». Essayez --movetime ou --tc.",
		EN: "\"{0}\" forfeits: it does not answer \"go nodes {1}\". Try --movetime or --tc.",
	}
)
