//go:build !windows

package config

// systemLocale has nothing to add: here the environment says it all.
func systemLocale() string { return "" }
