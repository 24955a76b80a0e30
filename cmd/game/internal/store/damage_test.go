package store

import (
	"bytes"
	"math/rand/v2"
	"os"
	"testing"

	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/text"
)

const storedGames = 200

// filled returns the bytes of a store whose results span several pages, and
// where the branch page above them starts.
func filled(t *testing.T) (content []byte, branch int) {
	t.Helper()
	s := sound(t, tempPath(t))
	addResults(t, s, storedGames)
	must(t, s.Put(&Save{Mode: "CH"}))
	used := 0
	must(t, s.view(func(tx *bolt.Tx) error {
		used, branch = int(tx.Size()), int(results.bucket(tx).Root())*os.Getpagesize()
		return nil
	}))
	content, err := os.ReadFile(s.path)
	must(t, err)
	return content[:used], branch
}

// survive plays on with a store of this content. It returns how many results are
// left, and whether the file was set aside, which must have kept it whole.
func survive(t *testing.T, content []byte) (left int, setAside bool) {
	t.Helper()
	path, notices := tempPath(t), 0
	must(t, os.WriteFile(path, content, 0o600))
	s := New(path, func(text.Message) { notices++ })
	finished, err := s.Results()
	must(t, err)
	if aside, _ := os.ReadFile(path + ".damaged"); notices > 0 && !bytes.Equal(aside, content) {
		t.Error("the damaged file was not kept as it was")
	}
	_, err = s.Totals()
	must(t, err)
	save := Save{Mode: "DU"}
	must(t, s.Put(&save))
	must(t, s.Finish(save, &Result{Player: "player 1", Mode: "CH"}))
	_, err = s.Saves()
	must(t, err)
	if notices > 1 {
		t.Errorf("%d notices", notices)
	}
	return len(finished), notices > 0
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	content, branch := filled(t)
	junk := make([]byte, 50000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(junk)
	looped := bytes.Clone(content)
	copy(looped[branch+headerSize+8:], looped[branch:branch+8])
	for name, damaged := range map[string][]byte{
		"random bytes": junk, "a few bytes": content[:100], "two pages": content[:2*os.Getpagesize()],
		"half": content[:len(content)/2], "one byte short": content[:len(content)-1], "a page that points to itself": looped,
	} {
		if _, setAside := survive(t, damaged); !setAside {
			t.Errorf("%s: not noticed", name)
		}
	}
}

func TestOneBadRecordLosesOnlyItself(t *testing.T) {
	content, _ := filled(t)
	if left, setAside := survive(t, content); left != storedGames || setAside {
		t.Fatalf("undamaged: %d results, set aside %v", left, setAside)
	}
	damaged := bytes.Replace(content, []byte(`"attempts":7`), []byte(`"attempts":1`), 1)
	if left, setAside := survive(t, damaged); left != storedGames-1 || !setAside {
		t.Errorf("%d results, set aside %v", left, setAside)
	}
}

func TestSeededDamageNeverStopsThePlay(t *testing.T) {
	content, _ := filled(t)
	random, pageSize, noticed := rand.New(rand.NewPCG(1, 0)), os.Getpagesize(), 0
	for range 300 {
		damaged := bytes.Clone(content)
		page := damaged[random.IntN(len(content)/pageSize)*pageSize:][:pageSize]
		switch random.IntN(3) {
		case 0:
			clear(page)
		case 1:
			page[random.IntN(64)] ^= 1 << random.IntN(8) // the header and the first elements
		default:
			page[random.IntN(pageSize)] ^= 0xFF
		}
		if _, setAside := survive(t, damaged); setAside {
			noticed++
		}
	}
	if noticed < 100 {
		t.Errorf("only %d were noticed", noticed)
	}
}

func TestAnEarlierDamagedFileIsNotOverwritten(t *testing.T) {
	path := tempPath(t)
	for _, junk := range []string{"first", "second"} {
		must(t, os.WriteFile(path, []byte(junk), 0o600))
		must(t, New(path, func(text.Message) {}).Put(&Save{}))
	}
	first, _ := os.ReadFile(path + ".damaged")
	second, _ := os.ReadFile(path + ".damaged-2")
	if string(first) != "first" || string(second) != "second" {
		t.Errorf("kept %q and %q", first, second)
	}
}
