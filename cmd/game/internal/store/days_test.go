package store

import "testing"

func TestADayIsFoundUnderAnySpellingOfTheName(t *testing.T) {
	s := intact(t, tempPath(t))
	end(t, s, Save{}, Result{Player: "Tom", Mode: "MJ", Outcome: Won, Day: "monday"})
	end(t, s, Save{}, Result{Player: "tom", Mode: "MJ", Outcome: Won, Day: "tuesday"})
	for day, want := range map[string]bool{"monday": true, "tuesday": true, "wednesday": false} {
		_, found, err := s.ResultOn("TOM", day)
		must(t, err)
		same(t, day, want, found)
	}
}
