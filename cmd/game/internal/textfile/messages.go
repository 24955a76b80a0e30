package textfile

import "example.com/game/cmd/game/internal/text"

// Why a file is not read or written.
var (
	fileTooBig   = text.Message{FR: "le fichier dépasse 1 Mio", EN: "the file is over 1 MiB"}
	fileBusy     = text.Message{FR: "un autre programme est en train de l'écrire", EN: "another program is writing it"}
	tooManyLinks = text.Message{FR: "ses liens tournent en rond", EN: "its links form a loop"}
	copyKept     = text.Message{FR: "{0} ; son nouveau contenu est dans {1}", EN: "{0}; its new content is in {1}"}
	notTextFile  = text.Message{FR: "ce n'est pas un fichier texte", EN: "it is not a text file"}
)
