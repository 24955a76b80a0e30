//go:build !windows

package console

import "os"

// enableEscapes has nothing to do: these terminals always obey escape sequences.
func enableEscapes(*os.File) bool { return true }
