package solvecmd

import (
	"errors"
	"io/fs"
	"path/filepath"
	"sync"
	"time"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/mastermind/solver"
)

// stateFile keeps the progress of a proof. Each save replaces the file
// atomically, so a kill loses only the work since the last one.
type stateFile struct {
	path    string
	builder *solver.Builder
}

// open restores the state, if there is one, and checks that it can be saved.
func (f stateFile) open() error {
	if err := textfile.CheckPlace(f.path); err != nil {
		return text.CannotWrite.With(f.path, text.Cause(err))
	}
	if err := f.restore(); err != nil {
		return text.CannotRead.With(f.path, stateCause(err))
	}
	return f.save()
}

func (f stateFile) restore() error {
	file, err := textfile.OpenRegular(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	if info, err := file.Stat(); err != nil || info.Size() == 0 {
		return err
	}
	return f.builder.RestoreState(file)
}

func stateCause(err error) text.Message {
	switch {
	case errors.Is(err, solver.ErrNotAState):
		return notAState
	case errors.Is(err, solver.ErrOtherProof):
		return otherProof
	case errors.Is(err, solver.ErrDamagedState):
		return damagedState
	}
	return text.Cause(err)
}

func (f stateFile) save() error {
	if err := textfile.Replace(f.path, f.builder.SaveState); err != nil {
		return text.CannotWrite.With(f.path, text.Cause(err))
	}
	return nil
}

// saveRegularly saves at growing intervals, and a last time when stop is called.
// A save that fails is only a warning, as the proof is still worth finishing.
func (f stateFile) saveRegularly(warn func(text.Message)) (stop func()) {
	const longestInterval = 2 * time.Minute
	stopped := make(chan struct{})
	var saver sync.WaitGroup
	saver.Go(func() {
		for interval, last := time.Second, false; !last; interval = min(2*interval, longestInterval) {
			select {
			case <-time.After(interval):
			case <-stopped:
				last = true
			}
			if err := f.save(); err != nil {
				warn(text.Cause(err))
			}
		}
	})
	return func() {
		close(stopped)
		saver.Wait()
	}
}

func samePath(a, b string) bool {
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}
