package memory

import "golang.org/x/sys/unix"

func installed() uint64 {
	bytes, err := unix.SysctlUint64("hw.memsize")
	if err != nil {
		return unlimited
	}
	return bytes
}

func processLimit() uint64 { return unlimited }
