package memory

import (
	"testing"
	"testing/fstest"
)

func TestContainerLimit(t *testing.T) {
	for want, files := range map[uint64]map[string]string{
		unlimited: {"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n"},
		100:       {"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/b/memory.max": "200\n", "sys/fs/cgroup/a/memory.max": "100\n"},
		300:       {"proc/self/cgroup": "5:cpu:/\n4:memory:/a\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "300\n"},
	} {
		root := fstest.MapFS{}
		for name, content := range files {
			root[name] = &fstest.MapFile{Data: []byte(content)}
		}
		if got := containerLimit(root); got != want {
			t.Errorf("%v: %d, want %d", files, got, want)
		}
	}
}

func TestTheMachineHasSomeMemory(t *testing.T) {
	if process, machine := ProcessMB(), MachineMB(); process < 16 || machine < process || machine > 1<<26 {
		t.Errorf("%d MiB for the process, %d for the machine", process, machine)
	}
}
