package challengetest

import (
	"encoding/json"
	"fmt"
	"reflect"
)

func asJSON[T any](value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

// difference shows two texts around the first place where they differ.
func difference(a, b string) string {
	const context = 50
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	from := max(at-context, 0)
	return fmt.Sprintf("…%s… became …%s…", a[from:min(at+context, len(a))], b[from:min(at+context, len(b))])
}

// scribble overwrites all that can be reached from a value, as a careless front end might.
func scribble[T any](pointer *T) { overwrite(reflect.ValueOf(pointer)) }

func overwrite(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Pointer && !v.IsNil():
		overwrite(v.Elem())
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			overwrite(v.Field(i))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			overwrite(v.Index(i))
		}
	case !v.CanSet():
	case v.Kind() == reflect.Map:
		v.Clear()
	case v.Kind() == reflect.String:
		v.SetString("scribble")
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	}
}
