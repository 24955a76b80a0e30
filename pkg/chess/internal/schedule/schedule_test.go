package schedule_test

import (
	"testing"
	"time"

	"example.com/game/pkg/chess/internal/schedule"
)

const day = 24 * time.Hour

func TestWaitsGrowOnlyWithSuccessesThatAreDue(t *testing.T) {
	now := time.Date(2025, 3, 1, 12, 0, 0, 0, time.UTC)
	item := schedule.Missed(now)
	for i, wait := range []time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day, 21 * day} {
		if got := item.Due.Sub(now); got != wait {
			t.Fatalf("wait %d is %v, want %v", i, got, wait)
		}
		now = item.Due
		if early, learnt := item.Solved(now.Add(-time.Second)); early != item || learnt {
			t.Fatalf("solved before it is due, %v became %v", item, early)
		}
		var learnt bool
		if item, learnt = item.Solved(now); learnt != (i >= 4) {
			t.Fatalf("learnt is %v after %d successes", learnt, i+1)
		}
	}
}
