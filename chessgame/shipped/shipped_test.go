package shipped

import "testing"

func TestAStubWaitsForTheRightBytesAndFetchesThemOnce(t *testing.T) {
	answers := []string{"", "<html>Sign in</html>", "the ro", "the rows"}
	Fetch = func(string) (answer string) {
		answer, answers = answers[0], answers[1:]
		return answer
	}
	stub := Stub("pack", "v1", []byte("the rows"))
	if version, _ := stub.Version(); version != "v1" || len(answers) != 4 {
		t.Errorf("the version is %q, with %d answers left", version, len(answers))
	}
	for _, file := range []File{stub, stub, "the rows"} {
		if got := file.Contents(); got != "the rows" {
			t.Errorf("%q holds %q", file, got)
		}
	}
}
