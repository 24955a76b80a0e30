//go:build !(amd64 || arm64) || purego

package network

// kernels returns those that this processor runs, fastest last.
func kernels() []kernel { return []kernel{portable} }
