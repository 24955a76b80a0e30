//go:build !unix

package console

import "os"

// These systems have no job control.

func notifyContinued(chan<- os.Signal) {}

func suspend(<-chan os.Signal) {}
