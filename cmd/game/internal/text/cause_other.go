//go:build !windows

package text

import "syscall"

var diskFull = syscall.ENOSPC

var platformCauses = []systemCause{
	{syscall.EDQUOT, diskIsFull},
	{syscall.EFBIG, cannotGrow},
	{syscall.EROFS, readOnlyDisk},
	{syscall.ENOTDIR, throughAFile},
	{syscall.ENAMETOOLONG, nameTooLong},
	{syscall.ENOEXEC, notAProgram},
}
