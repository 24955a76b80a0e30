package uciclient

import (
	"slices"
	"strconv"
	"strings"
)

const mateScore = 100_000

// Info is what an engine says of its search.
type Info struct {
	Nodes int64
	// Score is that of the best line, in centipawns for the side to move.
	Score    int
	HasScore bool
}

// parseInfo returns the zero Info for a line that is not an "info".
func parseInfo(line string) (info Info) {
	words := strings.Fields(line)
	if len(words) < 2 || words[0] != "info" || words[1] == "string" {
		return info
	}
	after := func(name string) (int64, bool) {
		i := slices.Index(words[:len(words)-1], name)
		n, err := strconv.ParseInt(words[i+1], 10, 64)
		return n, i >= 0 && err == nil
	}
	rank, _ := after("multipv")
	if centipawns, ok := after("cp"); ok && rank <= 1 {
		info.Score, info.HasScore = int(min(max(centipawns, -mateScore), mateScore)), true
	} else if moves, ok := after("mate"); ok && rank <= 1 {
		info.Score, info.HasScore = mateScore*int(min(max(moves, -1), 1)), moves != 0
	}
	info.Nodes, _ = after("nodes")
	return info
}
