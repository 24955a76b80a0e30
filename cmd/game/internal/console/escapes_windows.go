package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes turns on ANSI sequences, and reports whether the console has
// them. UTF-8 needs no code page: package os talks to a console in UTF-16.
func enableEscapes(screen *os.File) bool {
	handle := windows.Handle(screen.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
