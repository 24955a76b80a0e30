package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"example.com/game/cmd/game/internal/textfile"
)

// errDamaged marks every error that lies in a file's content.
var errDamaged = errors.New("damaged store")

// openMode is what a database is opened for.
type openMode int

const (
	reading  openMode = iota
	checking          // reading, with the list of free pages, which [bolt.Tx.Page] needs
	writing
)

// database is an open store, with the handle through which bbolt locks it.
type database struct {
	*bolt.DB
	file *os.File
}

// open uses a database, then closes it.
func open(path string, mode openMode, timeout time.Duration, use func(database) error) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return syscall.EISDIR
	}
	if mode == writing {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
	}
	var db database
	options := &bolt.Options{
		ReadOnly: mode != writing, PreLoadFreelist: mode == checking, Timeout: timeout, NoStatistics: true,
		OpenFile: func(name string, flag int, perm fs.FileMode) (_ *os.File, err error) {
			db.file, err = textfile.OpenFile(name, flag, perm)
			return db.file, err
		},
	}
	err := recovering(func() (err error) {
		db.DB, err = bolt.Open(path, 0o600, options)
		return err
	})
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, errDamaged): // Open panicked, and left the file locked
		unlock(db.file)
		return errors.Join(err, db.file.Close())
	case fromSystem, errors.Is(err, bolterrors.ErrTimeout):
		return err
	case err != nil:
		return errors.Join(errDamaged, err)
	}
	return errors.Join(recovering(func() error { return use(db) }), db.Close())
}

// recovering turns a panic or a bad memory access into errDamaged, because that
// is how bbolt meets a damaged page.
func recovering(run func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%w: %v", errDamaged, r)
		}
	}()
	return run()
}

// view runs a reading transaction, unless nothing was ever written.
func (db database) view(read func(*bolt.Tx) error) error {
	return db.View(func(tx *bolt.Tx) error {
		if stored, err := storedVersion(tx); stored == blank || err != nil {
			return err
		}
		return read(tx)
	})
}

// stamp changes when a file is written to.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{size: -1}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func isEmpty(path string) bool { return stampOf(path).size == 0 || isMissing(path) }
