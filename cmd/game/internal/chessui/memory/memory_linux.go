package memory

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// processLimit returns what "ulimit -v" and "ulimit -d" leave to this process.
func processLimit() uint64 {
	var mapped, data, other uint64 // in pages
	statm, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(statm), &mapped, &other, &other, &other, &other, &data) // without /proc, nothing counts as used
	limit := uint64(unlimited)
	for resource, pages := range map[int]uint64{unix.RLIMIT_AS: mapped, unix.RLIMIT_DATA: data} {
		var r unix.Rlimit
		if unix.Getrlimit(resource, &r) == nil {
			limit = min(limit, r.Cur-min(r.Cur, pages*uint64(os.Getpagesize())))
		}
	}
	return limit
}
