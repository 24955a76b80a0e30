package pgnfile

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// OpenFile opens an ordinary file for reading, through [Decompress]. An error is
// a [text.Message].
func OpenFile(path string) (io.ReadCloser, error) {
	file, err := textfile.OpenRegular(path)
	if err != nil {
		return nil, text.CannotRead.With(path, text.Cause(err))
	}
	return Decompress(file), nil
}

// Decompress returns the content of a stream that may be in gzip or zstd, whatever
// its name. Closing the result closes the stream.
func Decompress(stream io.ReadCloser) io.ReadCloser {
	return &decompressor{stream: stream, source: bufio.NewReader(stream)}
}

// decompressor looks at the stream on its first read, which on a pipe may wait.
type decompressor struct {
	stream  io.Closer
	source  *bufio.Reader
	content io.Reader
	decoder io.Closer // nil for a plain stream
}

func (d *decompressor) Read(p []byte) (n int, err error) {
	if d.content == nil {
		if err := d.start(); err != nil {
			return 0, err
		}
	}
	n, err = d.content.Read(p)
	if d.decoder != nil && err != nil && !errors.Is(err, io.EOF) {
		err = damagedArchive
	}
	return n, err
}

func (d *decompressor) start() error {
	var decoder io.ReadCloser
	switch compressionOf(d.source) {
	case gzipped:
		reader, err := gzip.NewReader(d.source)
		if err != nil {
			return damagedArchive
		}
		decoder = reader
	case zstandard:
		reader, err := zstd.NewReader(d.source, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return err
		}
		decoder = reader.IOReadCloser()
	default:
		d.content = d.source
		return nil
	}
	d.content, d.decoder = decoder, decoder
	return nil
}

func (d *decompressor) Close() error {
	if d.decoder != nil {
		_ = d.decoder.Close() // it only repeats the error of the last read
	}
	return d.stream.Close()
}

type compression int

const (
	uncompressed compression = iota
	gzipped
	zstandard
)

func compressionOf(source *bufio.Reader) compression {
	head, _ := source.Peek(4) // a failure comes back at the next read
	switch signature := string(head); {
	case strings.HasPrefix(signature, "\x1f\x8b"):
		return gzipped
	case signature == "\x28\xb5\x2f\xfd", signature == "P*M\x18": // pzstd starts with a frame to skip
		return zstandard
	}
	return uncompressed
}
