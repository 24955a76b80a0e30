//go:build !amd64 || purego

package tuning

var activate, propagate = activatePortable, propagatePortable
