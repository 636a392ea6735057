package rules

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRecordedCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	books := map[string]int{}
	for line := range bytes.Lines(data) {
		var want struct {
			Case   Case
			Ruling Verdict
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		got, err := Decide(want.Case)
		if err != nil || len(got.Reasons) == 0 {
			t.Errorf("%sgave the reasons %v and the error %v", line, got.Reasons, err)
		}
		got.Reasons = nil
		if got.Board != nil {
			got = Verdict{Board: got.Board}
		}
		if diff := cmp.Diff(want.Ruling, got); diff != "" {
			t.Errorf("%s(-want +got):\n%s", line, diff)
		}
		books[want.Case.Book]++
	}
	if diff := cmp.Diff(map[string]int{"standard": 324, "club": 418, "icf": 506}, books); diff != "" {
		t.Errorf("cases ruled (-want +got):\n%s", diff)
	}
}

func TestImpossibleCasesAreRefused(t *testing.T) {
	for text, cause := range map[string]string{
		`{"book":"pub","own":9,"other":9}`:                        `no book "pub"`,
		`{"own":0,"other":9}`:                                     "1 to 9 men",
		`{"own":9,"other":10}`:                                    "1 to 9 men",
		`{"own":2,"other":9,"fell":{"own":3}}`:                    "men that fell",
		`{"own":2,"other":9,"fell":{"other":-1}}`:                 "men that fell",
		`{"own":2,"other":9,"queen":"own","fell":{"queen":true}}`: "not on the board",
		`{"own":2,"other":9,"queen":"mine"}`:                      "queen must be",
		`{"own":9,"other":9,"owed":-1}`:                           "from 0",
		`{"own":8,"other":9,"owed":1}`:                            "paid its due",
		`{"own":8,"other":9,"opened":false}`:                      "is opened",
		`{"own":8,"other":9,"score":[1]}`:                         "two numbers",
	} {
		var c Case
		if err := json.Unmarshal([]byte(text), &c); err != nil {
			t.Fatal(err)
		}
		if _, err := Decide(c); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error about %q", text, err, cause)
		}
	}
}
