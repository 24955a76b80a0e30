//go:build linux || darwin

package console

import "golang.org/x/sys/unix"

// disableSignalKeys also disables Ctrl-S, which would freeze the screen.
func disableSignalKeys(fd int) error {
	state, err := unix.IoctlGetTermios(fd, getTermios)
	if err != nil {
		return err
	}
	state.Lflag &^= unix.ISIG
	state.Iflag &^= unix.IXON
	return unix.IoctlSetTermios(fd, setTermios, state)
}
