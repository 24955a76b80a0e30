package codec

import (
	"fmt"
	"slices"
)

// CheckAttempts returns an error unless a list numbers attempts from 1, in order.
func CheckAttempts(attempts []int) error {
	if len(attempts) > 0 && (attempts[0] < 1 || !slices.IsSorted(attempts)) {
		return fmt.Errorf("attempts are %v: want numbers from 1 up, in order", attempts)
	}
	return nil
}
