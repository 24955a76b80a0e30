package textfile

import "example.com/game/cmd/game/internal/text"

// Why a file is not read.
var (
	fileTooBig  = text.Message{FR: "le fichier dépasse 1 Mio", EN: "the file is over 1 MiB"}
	notTextFile = text.Message{FR: "ce n'est pas un fichier texte", EN: "it is not a text file"}
)
