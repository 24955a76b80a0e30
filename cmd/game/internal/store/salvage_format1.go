package store

import (
	"bytes"
	"encoding/binary"
	"maps"
	"os"
	"slices"
)

// dropEndedSaves removes from the saves found in a file of format 1 those that
// were finished or deleted. That format left their copies in its free pages, so
// what remains of its structure must tell them apart. In doubt, a save is kept.
func dropEndedSaves(content []byte, found map[uint64]Save) {
	file := oldFile{content, uint64(os.Getpagesize())}
	commits := readCommits(bytes.NewReader(content))
	if len(commits) > 0 {
		file.pageSize = commits[0].pageSize
	}
	drop := func(ids []uint64) {
		maps.DeleteFunc(found, func(id uint64, _ Save) bool { return slices.Contains(ids, id) })
	}
	if len(commits) == 2 {
		if ended, _, sound := file.endedAt(commits[0].root, found); sound {
			drop(ended)
			return
		}
		if free, sound := file.walker().freePages(commits[0].freelist); sound {
			drop(file.onlyIn(free, found))
			return
		}
	}
	// The last commit is lost, but any root, however old, says what had ended by then.
	for _, c := range commits {
		ended, _, _ := file.endedAt(c.root, found)
		drop(ended)
	}
	for page := range uint64(len(content)) / file.pageSize {
		// A free root may point to pages that were used again. It is believed if it
		// holds the saves itself, or if it ends just one, as a commit does.
		if ended, inline, _ := file.endedAt(page, found); inline || len(ended) == 1 {
			drop(ended)
		}
	}
}

type oldFile struct {
	content  []byte
	pageSize uint64
}

func (f oldFile) walker() *walker {
	return newWalker(bytes.NewReader(f.content), f.pageSize, uint64(len(f.content))/f.pageSize)
}

// endedAt returns the saves that a root had numbered and no longer held.
func (f oldFile) endedAt(root uint64, found map[uint64]Save) (ended []uint64, inline, sound bool) {
	var bucket []byte
	w := f.walker()
	if !w.tree(root, func(name, value []byte) bool {
		if string(name) == string(saves) {
			bucket = bytes.Clone(value)
		}
		return true
	}) {
		return nil, false, false
	}
	held := map[uint64]bool{}
	if !w.bucket(bucket, func(key, value []byte) bool {
		save, err := saves.decode(key, value)
		held[save.ID] = true
		return err == nil && len(key) == numberSize && save.ID == binary.BigEndian.Uint64(key)
	}) {
		return nil, false, false
	}
	for id := range found {
		if id <= order.Uint64(bucket[8:]) && !held[id] {
			ended = append(ended, id)
		}
	}
	return ended, len(bucket) > bucketSize, true
}

// onlyIn returns the saves that have no copy outside some pages.
func (f oldFile) onlyIn(pages []uint64, found map[uint64]Save) []uint64 {
	outside := map[uint64]bool{}
	for c := range carveSaves(f.content) {
		outside[c.record.ID] = outside[c.record.ID] || !slices.Contains(pages, uint64(c.start)/f.pageSize)
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(found)), func(id uint64) bool { return outside[id] })
}
