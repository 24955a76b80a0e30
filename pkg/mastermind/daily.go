package mastermind

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"example.com/game/pkg/guessing"
)

// Daily returns the rules and the secret of the challenge for a date, read in
// the date's own time zone. The secret is a hash of the date, so it is the same
// on every machine and in every release.
func Daily(date time.Time) (Rules, Code) {
	rules := DailySetup(ClassicHints).Rules
	sum := sha256.Sum256([]byte("mastermind " + date.Format(time.DateOnly)))
	number := binary.BigEndian.Uint64(sum[:])
	secret := Code{length: uint8(rules.Pegs)}
	for i := range rules.Pegs {
		secret.pegs[i] = Color(number % uint64(rules.Colors))
		number /= uint64(rules.Colors)
	}
	return rules, secret
}

// DailySetup returns what the daily challenge fixes. It keeps the hints that the
// player prefers, but for the easy ones: everyone must get the same information.
func DailySetup(preferred HintMode) Setup {
	if preferred.Placed() {
		preferred = ClassicHints
	}
	return Setup{Rules{Pegs: 5, Colors: 6}, preferred, guessing.Terms{Attempts: 10}}
}
