package store

import "os"

// unlock does nothing: on Windows, closing the file releases its lock.
func unlock(*os.File) {}
