// Package memory tells whether the tables that a search asks for fit the machine.
// Go cannot recover from running out of memory, so this is asked beforehand.
package memory

import (
	"math"
	"math/bits"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// unlimited stands for a limit that there is not, or that the system does not tell.
const unlimited = math.MaxInt64

// addressable32 is what a 32-bit program can count on getting in one piece.
const addressable32 = 1200 << 20

// MachineMB returns the mebibytes that this program and those it starts may share.
func MachineMB() int { return usableMB(installed()) }

// ProcessMB returns the mebibytes that this program may use. GOMEMLIMIT lowers it.
func ProcessMB() int {
	limit := min(installed(), processLimit(), uint64(debug.SetMemoryLimit(-1)))
	if bits.UintSize == 32 {
		limit = min(limit, addressable32)
	}
	return usableMB(limit)
}

// installed returns the memory of the machine, or of the container if it has less.
func installed() uint64 {
	limit := uint64(unlimited)
	for _, source := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup} {
		if bytes, err := source(); err == nil {
			limit = min(limit, bytes)
		}
	}
	return limit
}

// usableMB leaves an eighth to the system and to the rest of the program.
func usableMB(bytes uint64) int { return int(min(bytes>>20/8*7, math.MaxInt32)) }

// Check refuses to use more than most mebibytes. flags names what the user can lower.
func Check(needed, most int, flags ...string) error {
	if needed <= most {
		return nil
	}
	return subcmd.Misuse(tooMuch.With(needed, most, text.Alternatives(flags)))
}
