//go:build unix

package console

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

func notifyContinued(continued chan<- os.Signal) { signal.Notify(continued, syscall.SIGCONT) }

// suspend stops the job as Ctrl-Z does, and returns when it continues.
func suspend(continued <-chan os.Signal) {
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-continued:
	case <-time.After(time.Second / 2): // with no shell to resume it, a job is not stopped
	}
}
