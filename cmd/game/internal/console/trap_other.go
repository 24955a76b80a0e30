//go:build !linux && !darwin && !windows

package console

// disableSignalKeys does nothing here, so keys are trapped only at a prompt.
func disableSignalKeys(int) error { return nil }
