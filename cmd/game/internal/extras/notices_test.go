package main

import (
	"strings"
	"testing"
)

func TestNoticesHoldTheLicenceOfWhatIsLinked(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the go command")
	}
	got, err := notices()
	if err != nil {
		t.Fatal(err)
	}
	// Mousetrap is linked on Windows only, and pty in tests only.
	for _, want := range []string{"===== Go: LICENSE", "go.etcd.io/bbolt v", "mousetrap v", "Apache License", "Permission is hereby granted"} {
		if !strings.Contains(got, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(got, "creack/pty") {
		t.Error("the notices name a module that is not linked")
	}
}
