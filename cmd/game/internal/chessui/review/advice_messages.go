package review

import "example.com/game/cmd/game/internal/text"

// The messages of advice.go.
var (
	adviceLine   = text.Message{FR: "Conseil : {0} ({1}) {2}.", EN: "Advice: {0} ({1}) {2}."}
	expectedLine = text.Message{FR: "Suite attendue : {0} ({1})", EN: "Expected line: {0} ({1})"}
	improves     = text.Message{FR: "place mieux {0}", EN: "puts {0} on a better square"}
	advancesPawn = text.Message{FR: "fait avancer un pion", EN: "pushes a pawn on"}
	takesCentre  = text.Message{FR: "occupe le centre", EN: "takes the centre"}
	develops     = text.Message{FR: "développe {0}", EN: "develops {0}"}
	givesCheck   = text.Message{FR: "fait échec", EN: "gives check"}
	castles      = text.Message{FR: "met le roi à l'abri", EN: "brings the king to safety"}
	savesPiece   = text.Message{FR: "pare la menace sur {0}", EN: "meets the threat to {0}"}
	escapesCheck = text.Message{FR: "est la meilleure parade à l'échec", EN: "is the best way out of check"}
	sacrifices   = text.Message{FR: "offre {0} pour obtenir mieux", EN: "offers {0} to get something better"}
	trades       = text.Message{FR: "prend {0} : c'est un échange", EN: "takes {0} in a trade"}
	winsPiece    = text.Message{FR: "gagne {0}", EN: "wins {0}"}
	winsMaterial = text.Message{FR: "gagne du matériel en quelques coups", EN: "wins material in a few moves"}
	promotes     = text.Message{FR: "mène un pion à la promotion", EN: "promotes a pawn"}
	stopsMate    = text.Message{FR: "pare une menace de mat", EN: "meets a threat of mate"}
	delaysMate   = text.Message{FR: "retarde le mat, qui est inévitable", EN: "delays a mate that cannot be stopped"}
	onlyMove     = text.Message{FR: "est le seul coup possible", EN: "is the only move"}
	mates        = text.Message{FR: "fait mat en {0} {0|coup|coups}", EN: "mates in {0} {0|move|moves}"}
	takesPiece   = text.Message{FR: "prend {0}", EN: "takes {0}"}
	bringsOff    = text.Message{FR: "réussit {0}", EN: "brings off {0}"}
	clueLine     = text.Message{FR: "Indice : jouez {0} qui est en {1}.", EN: "Clue: move {0} on {1}."}
)
