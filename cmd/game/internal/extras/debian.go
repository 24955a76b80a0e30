package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const copyright = noticesHeader + `
Their copyright notices and licence texts are in NOTICES.txt, in this folder.
On Debian, the Apache licence is also in /usr/share/common-licenses/Apache-2.0.
`

// writeDebianFiles adds what Debian's policy asks for: compressed man pages, a
// changelog, and a copyright file that points to the system's copy of a common licence.
func writeDebianFiles(folder, version string) error {
	pages, err := filepath.Glob(filepath.Join(folder, "man", "man1", "*.1"))
	french, frenchErr := filepath.Glob(filepath.Join(folder, "man", "fr", "man1", "*.1"))
	errs := []error{err, frenchErr}
	for _, page := range append(pages, french...) {
		content, err := os.ReadFile(page)
		errs = append(errs, err, writeCompressed(page+".gz", content))
	}
	changelog := fmt.Sprintf("game (%s-1) unstable; urgency=medium\n\n  * Release %[1]s.\n\n -- The game developers <game@example.com>  %s\n",
		version, time.Now().Format(time.RFC1123Z))
	return errors.Join(append(errs, writeCompressed(filepath.Join(folder, "changelog.gz"), []byte(changelog)),
		os.WriteFile(filepath.Join(folder, "copyright"), []byte(copyright), 0o644))...)
}

func writeCompressed(path string, content []byte) error {
	var compressed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // the level is valid
	_, err := writer.Write(content)
	return errors.Join(err, writer.Close(), os.WriteFile(path, compressed.Bytes(), 0o644))
}
