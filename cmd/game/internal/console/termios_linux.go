package console

import "golang.org/x/sys/unix"

// dropHalfTypedLine empties the line that the terminal is editing.
func dropHalfTypedLine(fd int) {
	_ = unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCIFLUSH) // at worst the player erases it
}

const getTermios, setTermios = unix.TCGETS, unix.TCSETS
