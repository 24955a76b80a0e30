//go:build !linux && !darwin

package console

// dropHalfTypedLine leaves the line for the player to erase.
func dropHalfTypedLine(int) {}
