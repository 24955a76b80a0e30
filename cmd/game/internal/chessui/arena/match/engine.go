package match

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/arena/uciclient"
)

// An Engine says who plays one side of a match.
type Engine struct {
	// Command is "robot", "robot:LEVEL", "robot:ELO", "random", or the command line of a UCI engine.
	Command string
	// Options are UCI options, as NAME=VALUE.
	Options []string
}

// String names the engine in reports and records.
func (e Engine) String() string {
	if len(e.Options) == 0 {
		return e.Command
	}
	return e.Command + " (" + strings.Join(e.Options, ", ") + ")"
}

// BuiltIn reports whether the engine plays in this process.
func (e Engine) BuiltIn() bool {
	name, _, _ := strings.Cut(e.Command, ":")
	return name == "robot" || e.Command == "random"
}

// MemoryMB estimates what one instance of the engine takes.
func (e Engine) MemoryMB() int {
	const besideHash = 16
	value, _ := e.option("hash")
	if hash, err := strconv.Atoi(value); err == nil && hash > 0 {
		return min(hash, math.MaxInt32>>10) + besideHash
	}
	if e.Command == "random" {
		return 0
	}
	return defaultHashMB + besideHash
}

// option returns the last value given to an option named in lower case.
func (e Engine) option(name string) (value string, given bool) {
	for _, setting := range slices.Backward(e.Options) {
		if key, value, _ := uciclient.SplitSetting(setting); key == name {
			return value, true
		}
	}
	return "", false
}
