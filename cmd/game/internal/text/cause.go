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
	{fs.ErrNotExist, Message{fr: "fichier ou dossier introuvable", en: "no such file or folder"}},
	{fs.ErrPermission, Message{fr: "accès refusé", en: "permission denied"}},
	{syscall.ENOSPC, Message{fr: "le disque est plein", en: "the disk is full"}},
	{syscall.EFBIG, Message{fr: "le fichier ne peut plus grandir", en: "the file cannot grow"}},
	{syscall.EROFS, Message{fr: "le disque est en lecture seule", en: "the disk is read-only"}},
	{syscall.EISDIR, Message{fr: "c'est un dossier, pas un fichier", en: "it is a folder, not a file"}},
	{syscall.ENOTDIR, Message{fr: "le chemin passe par un fichier", en: "the path goes through a file"}},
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
