package jsonread_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

type purse struct {
	Gold  int64           `json:"gold"`
	Name  string          `json:"name"`
	Share float64         `json:"share"`
	Data  json.RawMessage `json:"data"`
}

var readers = map[string]func([]byte, *purse) error{"Into": jsonread.Into[purse], "Strict": jsonread.Strict[purse]}

func TestEverySpellingOfAWholeNumberIsReadExactly(t *testing.T) {
	for text, want := range map[string]int64{
		"50": 50, "50.0": 50, "1e2": 100, "5.0e1": 50, "5E+1": 50, "-0.0": 0, "0e999999999999": 0, "-12.50e1": -125, "5000e-2": 50,
		"0.05e3": 50, "9007199254740993.0": 1<<53 + 1, "9.223372036854775807e18": math.MaxInt64, "-9223372036854775808.0": math.MinInt64,
	} {
		for name, read := range readers {
			var got purse
			if err := read([]byte("\ufeff"+`{"gold":`+text+`}`), &got); err != nil || got.Gold != want {
				t.Errorf("%s reads %s as %d, %v", name, text, got.Gold, err)
			}
		}
	}
}

func TestAnyOtherNumberIsRefusedByItsKeyAndPlace(t *testing.T) {
	for _, text := range []string{"50.5", "1e-1", "1.0000000000000000000001", "1e19", "1e999999", "1e99999999999999999999", "1e-99999999999999999999"} {
		for name, read := range readers {
			before := "\ufeff" + `{"data":[1e9,2.000],"gold":` + text
			err := read([]byte(before+`,"share":1e6}`), &purse{})
			if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); !ok || wrong.Field != "gold" || wrong.Offset != int64(len(before)) {
				t.Errorf("%s, %s: got %#v", name, text, err)
			}
		}
	}
}

func TestOnlyWholeNumbersChange(t *testing.T) {
	var got purse
	err := jsonread.Into([]byte(`{"name":"\" 1.0 \\","share":0.25,"data":{"1e2":[1e2,2.5,"3.0",true]}}`), &got)
	want := purse{Name: `" 1.0 \`, Share: 0.25, Data: json.RawMessage(`{"1e2":[100,2.5,"3.0",true]}`)}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOnlyStrictRefusesAnUnknownKey(t *testing.T) {
	data := []byte(`{"silver":1}`)
	if err := jsonread.Into(data, &purse{}); err != nil {
		t.Error(err)
	}
	if err := jsonread.Strict(data, &purse{}); err == nil || !strings.Contains(err.Error(), "silver") {
		t.Errorf("got %v", err)
	}
}

func FuzzTheMeaningStaysTheSame(f *testing.F) {
	for _, seed := range []string{``, `{} {}`, `01.0`, `1.e2`, `1.0.0`, `-.0`, `1e`, `1-1`, `"\`, `[1.0,-2e3,0.5,"1.0",1e400]`, `[1.0 2]`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got, want any
		wantErr := json.Unmarshal([]byte(strings.TrimPrefix(text, "\ufeff")), &want)
		if err := jsonread.Strict([]byte(text), &got); (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v; want %v, %v", got, err, want, wantErr)
		}
	})
}

func BenchmarkBesideEncodingJSON(b *testing.B) {
	data := []byte("[" + strings.Repeat(`{"gold":1250,"name":"The harbour master"},`, 100) + "{}]")
	for name, read := range map[string]func(*[]purse) error{
		"jsonread": func(into *[]purse) error { return jsonread.Into(data, into) },
		"standard": func(into *[]purse) error { return json.Unmarshal(data, into) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := read(new([]purse)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
