package search

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks the kernel to back buckets with 2 MB pages. With small
// ones, nearly every probe of the table also misses the address cache.
func preferHugePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	toPage := -uintptr(unsafe.Pointer(&buckets[0])) % uintptr(syscall.Getpagesize())
	_ = syscall.Madvise(memory[toPage:], syscall.MADV_HUGEPAGE) // a refusal only costs speed
}
