package memory

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

func installed() uint64 {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return unlimited
	}
	return min(uint64(info.Totalram)*uint64(info.Unit), containerLimit(os.DirFS("/"))) //nolint:unconvert // 32 bits on some processors
}

// containerLimit returns the lowest limit of this process's control groups and of
// their parents, in either version of cgroups.
func containerLimit(root fs.FS) uint64 {
	limit := uint64(unlimited)
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		_, line, _ = strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(line, ":")
		name, limited := map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}[controller]
		for group = path.Join("/", group); limited; group, limited = path.Dir(group), group != "/" {
			content, _ := fs.ReadFile(root, path.Join("sys/fs/cgroup", controller, group, name))
			if n, err := strconv.ParseUint(strings.TrimSpace(string(content)), 10, 64); err == nil {
				limit = min(limit, n)
			}
		}
	}
	return limit
}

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
