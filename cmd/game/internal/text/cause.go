package text

import (
	"errors"
	"io/fs"
	"syscall"
)

var systemCauses = []struct {
	err   error
	words Message
}{
	{fs.ErrNotExist, Message{FR: "fichier ou dossier introuvable", EN: "no such file or folder"}},
	{fs.ErrPermission, Message{FR: "accès refusé", EN: "permission denied"}},
	{syscall.ENOSPC, Message{FR: "le disque est plein", EN: "the disk is full"}},
	{syscall.EFBIG, Message{FR: "le fichier ne peut plus grandir", EN: "the file cannot grow"}},
	{syscall.EROFS, Message{FR: "le disque est en lecture seule", EN: "the disk is read-only"}},
	{syscall.EISDIR, Message{FR: "c'est un dossier, pas un fichier", EN: "it is a folder, not a file"}},
	{syscall.ENOTDIR, Message{FR: "le chemin passe par un fichier", EN: "the path goes through a file"}},
}

// Cause puts an error in words: its own if it is a Message, the catalog's for a
// common fault of the system, and otherwise the error's English text.
func Cause(err error) Message {
	if message, ok := errors.AsType[Message](err); ok {
		return message
	}
	for _, cause := range systemCauses {
		if errors.Is(err, cause.err) {
			return cause.words
		}
	}
	return Literal(err)
}
