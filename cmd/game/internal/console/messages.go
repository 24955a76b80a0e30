package console

import "example.com/game/cmd/game/internal/text"

// What the console says by itself.
var (
	lineTooLong = text.Message{FR: "la ligne dépasse {0} octets.", EN: "the line is over {0} bytes."}
	moreByKey   = text.Message{FR: " Entrée : la suite · Q : arrêter ", EN: " Enter: more · Q: stop "}
	moreByLine  = text.Message{FR: "Entrée pour la suite, Q pour arrêter : ", EN: "Enter for more, Q to stop: "}
)
