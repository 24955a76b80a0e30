//go:build !windows

package text

import "syscall"

const (
	diskFull   = syscall.ENOSPC
	folderRead = syscall.EISDIR
)

var platformCauses = []systemCause{
	{syscall.EDQUOT, diskIsFull},
	{syscall.EFBIG, cannotGrow},
	{syscall.EROFS, readOnlyDisk},
	{syscall.ENOTDIR, throughAFile},
	{syscall.ENAMETOOLONG, nameTooLong},
	{syscall.ENOEXEC, notAProgram},
}
