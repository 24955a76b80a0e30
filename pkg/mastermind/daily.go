package mastermind

import (
	"crypto/sha256"
	"encoding/binary"
	"time"
)

// Daily returns the rules and the secret of the challenge for a date, read in
// the date's own time zone. The secret is a hash of the date, so it is the same
// on every machine and in every release.
func Daily(date time.Time) (Rules, Code) {
	rules := Rules{Pegs: 5, Colors: 6}
	sum := sha256.Sum256([]byte("mastermind " + date.Format(time.DateOnly)))
	number := binary.BigEndian.Uint64(sum[:])
	secret := Code{length: uint8(rules.Pegs)}
	for i := range rules.Pegs {
		secret.pegs[i] = Color(number % uint64(rules.Colors))
		number /= uint64(rules.Colors)
	}
	return rules, secret
}
