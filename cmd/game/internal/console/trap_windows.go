package console

import "golang.org/x/sys/windows"

func disableSignalKeys(fd int) error {
	var mode uint32
	if err := windows.GetConsoleMode(windows.Handle(fd), &mode); err != nil {
		return err
	}
	return windows.SetConsoleMode(windows.Handle(fd), mode&^windows.ENABLE_PROCESSED_INPUT)
}
