//go:build !amd64 || purego

package tuning

var activate, propagate, descend = activatePortable, propagatePortable, descendPortable
