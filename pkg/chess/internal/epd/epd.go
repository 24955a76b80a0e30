// Package epd splits a line of Extended Position Description, which is the first
// four fields of a FEN followed by operations such as `bm Nf3; id "WAC.001";`.
package epd

import (
	"cmp"
	"slices"
	"strings"
)

// Operation is an opcode and its operands, without their quotes.
type Operation struct {
	Code, Operand string
}

const positionFields = 4

// Split returns the FEN of a line and its operations. The operations hmvc and
// fmvn become the FEN's two counters. A plain FEN is returned as it is.
func Split(line string) (fen string, operations []Operation) {
	head, _, closed := strings.Cut(line, ";")
	fields := strings.Fields(head)
	count := min(len(fields), positionFields)
	for count < len(fields) && !startsWithLetter(fields[count]) {
		count++
	}
	// Without its semicolon, a lone word is more likely a slip than an operation.
	if !closed && len(fields)-count < 2 {
		return line, nil
	}
	rest := line
	for _, field := range fields[:count] {
		_, rest, _ = strings.Cut(rest, field)
	}
	counters := [2]string{}
	copy(counters[:], fields[min(count, positionFields):count])
	for _, op := range parseOperations(rest) {
		switch op.Code {
		case "hmvc":
			counters[0] = op.Operand
		case "fmvn":
			counters[1] = op.Operand
		default:
			operations = append(operations, op)
		}
	}
	if fields = fields[:count]; counters != [2]string{} && count >= positionFields {
		extra := fields[min(count, positionFields+len(counters)):]
		fields = slices.Concat(fields[:positionFields], []string{cmp.Or(counters[0], "0"), cmp.Or(counters[1], "1")}, extra)
	}
	return strings.Join(fields, " "), operations
}

func startsWithLetter(word string) bool {
	first := word[0] | 0x20
	return 'a' <= first && first <= 'z'
}

func parseOperations(text string) (operations []Operation) {
	quoted := false
	ends := func(r rune) bool {
		quoted = quoted != (r == '"')
		return r == ';' && !quoted
	}
	for text != "" {
		end := strings.IndexFunc(text, ends)
		if end < 0 {
			end = len(text)
		}
		if words := strings.Fields(text[:end]); len(words) > 0 {
			operand := strings.Join(words[1:], " ")
			operations = append(operations, Operation{words[0], strings.Trim(operand, `"`)})
		}
		text = text[min(end+1, len(text)):]
	}
	return operations
}
