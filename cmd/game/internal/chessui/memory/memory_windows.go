package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// status is MEMORYSTATUSEX.
type status struct {
	length, load            uint32
	physical, freePhysical  uint64
	pageFile, freePageFile  uint64
	virtual, freeVirtual, _ uint64
}

func readStatus() status {
	s := status{length: uint32(unsafe.Sizeof(status{}))}
	if ok, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx").Call(uintptr(unsafe.Pointer(&s))); ok == 0 {
		return status{physical: unlimited, freePageFile: unlimited}
	}
	return s
}

func installed() uint64 { return readStatus().physical }

// processLimit returns what the system can still commit: Windows promises no more.
func processLimit() uint64 { return readStatus().freePageFile }
