package memory

import "testing"

func TestTheMachineHasSomeMemory(t *testing.T) {
	if process, machine := ProcessMB(), MachineMB(); process < 16 || machine < process || machine > 1<<26 {
		t.Errorf("%d MiB for the process, %d for the machine", process, machine)
	}
}
