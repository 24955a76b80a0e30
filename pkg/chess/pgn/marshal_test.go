package pgn_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/game/pkg/chess/pgn"
)

func TestValuesSurviveJSON(t *testing.T) {
	game := readAll(t, []byte(`[White "A"] 1. e4! {a} (1. d4 --) e5 1-0`))[0]
	for _, c := range []struct {
		value      any
		json, text string // how they start
	}{
		{*game, `{"Tags":[{"Name":"White"`, `[Event "?"]`},
		{pgn.Game{}, `{"Tags":null`, `[Event "?"]`},
		{game.Moves[0], `{"Move":{`, "e2e4 $1 {a}"},
		{game.Tags[0], `{"Name"`, `[White "A"]`},
		{pgn.Draw, "3", "1/2-1/2"},
		{pgn.Blunder, "4", "$4"},
		{pgn.TooDeep, "8", "variations"},
		{pgn.Dutch, `"nl"`, "nl"},
		{pgn.Encoding{}, `"auto"`, "auto"},
		{pgn.Span{Start: 1, End: 2}, `{"Start":1`, "1-2"},
		{pgn.Warning{Doubt: pgn.GuessedEncoding, Line: 3, Encoding: pgn.Encodings()[6]}, `{"Doubt":"guessed-encoding"`, `line 3: guessed-encoding: "" read as windows-1251`},
	} {
		data, err := json.Marshal(c.value)
		if err != nil || !strings.HasPrefix(string(data), c.json) || !strings.HasPrefix(fmt.Sprint(c.value), c.text) {
			t.Errorf("%v: %s, %v", c.value, data, err)
		}
		back := reflect.New(reflect.TypeOf(c.value))
		if err := json.Unmarshal(data, back.Interface()); err != nil || !reflect.DeepEqual(back.Elem().Interface(), c.value) {
			t.Errorf("%s came back as %v, %v", data, back.Elem(), err)
		}
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	for _, c := range []struct {
		into       any
		json, want string
	}{
		{new(pgn.Result), "4", "from 0 to 3"},
		{new(pgn.Problem), "99", "from 0 to"},
		{new(pgn.Letters), `"xx"`, "en, fr, de, es, it, nl"},
		{new(pgn.Encoding), `"xx"`, "windows-1251"},
		{new(pgn.Doubt), `"xx"`, "skipped-text"},
		{new(pgn.Game), `{"Moves":[{"Move":{"From":12,"To":36}}]}`, "e2e5"},
	} {
		if err := json.Unmarshal([]byte(c.json), c.into); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.json, err)
		}
	}
}
