package store

import (
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/text"
)

// lock holds a file as another program would, until release is called.
func lock(t *testing.T, path string) (release func()) {
	t.Helper()
	other := got(bolt.Open(path, 0o600, nil))
	t.Cleanup(func() { _ = other.Close() })
	return func() { _ = other.Close() }
}

// locked returns a store that has met a lock, and would now wait for ever if it
// waited at all. Its game has one move.
func locked(t *testing.T) (s *Store, save *Save, release func()) {
	t.Helper()
	path, notices := tempPath(t), 0
	must(t, level.Set(intact(t, path), "a", 4))
	release = lock(t, path)
	s = New(path, func(m text.Message) {
		if notices++; notices > 1 || !strings.Contains(m.Error(), "as soon as the file is free") {
			t.Error(m)
		}
	})
	s.timeout, save = time.Millisecond, &Save{Events: []Event{{Value: "1"}}}
	must(t, s.Put(save))
	same(t, "notices", 1, notices)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.timeout = time.Hour
	return s, save, release
}

func TestALockIsWaitedForOnceAndLosesNothing(t *testing.T) {
	s, first, release := locked(t)
	must(t, s.Put(first))
	same(t, "standings", nil, end(t, s, *first, Result{Player: "a", Outcome: Won}))
	second := Save{Events: []Event{{Value: "2"}}}
	must(t, s.Put(&second))
	if _, err := s.Saves(); err == nil || !strings.Contains(err.Error(), "another program") {
		t.Errorf("reading gave %v", err)
	}
	release()
	second.Events = append(second.Events, Event{Value: "3"})
	must(t, s.Put(&second))
	same(t, "saves", []Save{second}, got(s.Saves()))
	same(t, "results", 1, len(got(s.Results())))
}

func TestTheBacklogIsWrittenWhileThePlayerThinks(t *testing.T) {
	s, save, release := locked(t)
	save.Events[0].Value = "not yet put"
	release()
	other := intact(t, s.path)
	other.timeout = time.Hour
	for len(got(other.Saves())) == 0 {
		time.Sleep(retryEvery / 10)
	}
	same(t, "events", []Event{{Value: "1"}}, got(other.Saves())[0].Events)
	end(t, s, *save)
	same(t, "saves", nil, got(other.Saves()))
}

func TestCloseWaitsOnceMore(t *testing.T) {
	s, _, release := locked(t)
	time.AfterFunc(10*time.Millisecond, release)
	must(t, s.Close())
	same(t, "saves", 1, len(got(intact(t, s.path).Saves())))

	s, _, _ = locked(t)
	s.mu.Lock()
	s.timeout = time.Millisecond
	s.mu.Unlock()
	if err := s.Close(); err == nil || !strings.Contains(err.Error(), "not saved") {
		t.Errorf("got %v", err)
	}
}

func TestProgressThatCouldNotBeReadIsNotOverwritten(t *testing.T) {
	s, _, release := locked(t)
	if _, err := level.Get(s, "a"); err == nil {
		t.Fatal("read a locked file")
	}
	must(t, level.Set(s, "a", 1))
	release()
	same(t, "level", 4, got(level.Get(s, "a")))
	must(t, level.Set(s, "a", 5))
	same(t, "level", 5, got(level.Get(s, "a")))
}
