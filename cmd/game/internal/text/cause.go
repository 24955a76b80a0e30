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
	{fs.ErrNotExist, noSuchFile},
	{fs.ErrPermission, accessDenied},
	{syscall.EISDIR, aFolder},
	{diskFull, diskIsFull},
}

// Cause puts an error in words: its own if it is a Message, the catalog's for a
// common error of the system, and otherwise the error's English text.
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
