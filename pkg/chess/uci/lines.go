package uci

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
)

// longestLine has room for the longest game that the rules allow.
const longestLine = 128 << 10

// A line is what the interface sent between two line ends.
type line struct {
	words    []string
	overlong bool // then words holds only its start
}

// read sends each line of in, and closes lines at its end.
func (s *session) read(ctx context.Context, in io.Reader, lines chan<- line) {
	defer close(lines)
	for reader := bufio.NewReader(in); ; {
		next, err := readLine(reader)
		select {
		case lines <- next:
		case <-ctx.Done():
			return
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.fail(err)
			}
			return
		}
	}
}

// readLine reads up to a CR or an LF. It does not wait to see whether an LF
// follows a CR: the two make an empty line, which is harmless.
func readLine(reader *bufio.Reader) (line, error) {
	var l line
	var text []byte
	for {
		b, err := reader.ReadByte()
		switch {
		case err != nil || b == '\n' || b == '\r':
			l.words = strings.Fields(strings.TrimPrefix(string(text), "\ufeff"))
			return l, err
		case len(text) < longestLine:
			text = append(text, b)
		default:
			l.overlong = true
		}
	}
}
