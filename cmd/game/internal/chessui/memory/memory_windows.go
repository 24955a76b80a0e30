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

// processLimit returns what the system can still commit: Windows promises no more.
func processLimit() uint64 {
	s := status{length: uint32(unsafe.Sizeof(status{}))}
	if ok, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx").Call(uintptr(unsafe.Pointer(&s))); ok == 0 {
		return unlimited
	}
	return s.freePageFile
}
