package text

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall"
)

type systemCause struct {
	err   error
	words Message
}

var commonCauses = []systemCause{
	{fs.ErrNotExist, Message{FR: "fichier ou dossier introuvable", EN: "no such file or folder"}},
	{fs.ErrPermission, Message{FR: "accès refusé", EN: "permission denied"}},
	{syscall.EISDIR, aFolder},
	{diskFull, diskIsFull},
}

// The causes that each system numbers in its own way.
var (
	aFolder      = Message{FR: "c'est un dossier, pas un fichier", EN: "it is a folder, not a file"}
	diskIsFull   = Message{FR: "le disque est plein", EN: "the disk is full"}
	cannotGrow   = Message{FR: "le fichier ne peut plus grandir", EN: "the file cannot grow"}
	readOnlyDisk = Message{FR: "le disque est en lecture seule", EN: "the disk is read-only"}
	throughAFile = Message{FR: "le chemin passe par un fichier", EN: "the path goes through a file"}
	nameTooLong  = Message{FR: "le nom est trop long", EN: "the name is too long"}
	notAProgram  = Message{FR: "ce n'est pas un programme pour ce système", EN: "it is not a program for this system"}
)

// Cause puts an error in words: its own if it is a Message, the catalog's for a
// common fault of the system, and otherwise the error's English text.
func Cause(err error) Message {
	if message, ok := errors.AsType[Message](err); ok {
		return message
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Op == "read" && errors.Is(err, folderRead) {
		return aFolder
	}
	for _, cause := range slices.Concat(commonCauses, platformCauses) {
		// bbolt keeps only the text of the error that stops a file from growing.
		if errors.Is(err, cause.err) || err != nil && strings.HasSuffix(err.Error(), ": "+cause.err.Error()) {
			return cause.words
		}
	}
	return Literal(err)
}
