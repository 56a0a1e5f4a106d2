package classbook

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/usertext"
)

// listsAsGiven maps a text to its readings, which are parted by a slash.
func listsAsGiven() map[string]string {
	return map[string]string{
		"Sam\nZoë\nMary Ann":                          "Sam|Zoë|Mary Ann",
		"\ufeffName\r\nSam \r\n\r\n\"Zoe\u0308\"\r\n": "Sam|Zoë",
		"\xff\xfeS\x00a\x00m\x00\r\x00B\x00o\x00":     "Sam|Bo",
		"Class 4B\n\nPRÉNOM\nSam\nBo":                 "Sam|Bo",
		"1. Sam\n2) Bo\n• Cy\n- Di\n（5）王明":            "Sam|Bo|Cy|Di|王明",
		"1\tSam\t\n2\tBo\t\n":                         "Sam|Bo",
		"1 Sam\n2 Bo":                                 "Sam|Bo",
		"Sam 2\n50 Cent\nSam B.":                      "Sam 2|50 Cent|Sam B.",
		"Sam, Bo; Cy,, Di and Ed.":                    "Sam|Bo|Cy|Di|Ed",
		"Names: “Sam”, 'Bo', \"Reed, Cy\"":            "Sam|Bo|Reed, Cy",
		"Sam\tBo\tCy\r\n":                             "Sam|Bo|Cy",
		"سارة، علي؛ نور":                              "سارة|علي|نور",
		"王明，李华、张伟；🦊":                                  "王明|李华|张伟|🦊",
		"Sam,\nBo,\nCy":                               "Sam|Bo|Cy",
		"\"Sam\nBo\nCy":                               "Sam|Bo|Cy",
		"\"Mary\nAnn\"\nBo":                           "Mary Ann|Bo",
		"sep=;\nName;Vorname\nReed;Sam\nMarsh;Bo":     "Sam|Bo",
		"Reed, Sam\nMarsh, Bo":                        "Reed|Marsh / Sam|Bo / Reed|Sam|Marsh|Bo",
		"Sam, Bo, Cy\nDi":                             "Sam|Bo|Cy|Di / Sam|Di / Bo / Cy",
		"Names:\nSam, Bo":                             "Sam|Bo / Sam / Bo",
		"First name\tNickname\nSam\t\nRobert\tBo":     "Bo / Sam|Robert / Sam|Robert|Bo",
		"No,Name\n1,\"Sam\tB\"\n2,**Bo**":             "Sam,B|Bo",
		"Sam\nsam":                                    "Sam|sam",
	}
}

func TestListsAsPeopleGiveThem(t *testing.T) {
	file, _ := os.ReadFile("testdata/register.csv")
	lists := listsAsGiven()
	lists[string(file)] = "Sam|Zoë|Mary Ann|José"
	for text, want := range lists {
		readings, err := ReadList(text)
		var got []string
		for _, reading := range readings {
			got = append(got, strings.Join(reading.Names, "|"))
		}
		if strings.Join(got, " / ") != want {
			t.Errorf("%q is read as %q, %v", text, got, err)
		}
	}
}

func TestWhatIsNoListIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrNoNames, " ,\n1,2": ErrNoNames, "Name": ErrNoNames, "No,First name,Last name": ErrNoNames, "Jos\xe9": ErrNotText,
		strings.Repeat("Sam\n", MostPupils+1): ErrTooMany, classroom.Task{Stops: []int{1}}.Code(): ErrCode,
	} {
		if _, err := ReadList(text); !errors.Is(err, want) {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func TestFaultsNameRepeatsAndLongNames(t *testing.T) {
	got := Class{Pupils: []string{"Bo"}}.Faults([]string{"Sam", "SAM", "bo", strings.Repeat("W", 25), "\u200d", "Zoe", "Zoë"})
	if !slices.Equal(got, []Fault{Sound, Repeated, Repeated, TooLong, Blank, Sound, Sound}) {
		t.Errorf("the faults are %v", got)
	}
}

func FuzzReadList(f *testing.F) {
	for text := range listsAsGiven() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readings, err := ReadList(text)
		if (err == nil) == (len(readings) == 0) {
			t.Fatalf("%d readings with %v", len(readings), err)
		}
		for _, reading := range readings {
			var class Class
			for i, fault := range class.Faults(reading.Names) {
				if fault == Sound {
					class.Add(reading.Names[i])
				}
			}
			stored, err := ParseClass(class.Text())
			if err != nil || !slices.EqualFunc(stored.Pupils, class.Pupils, func(a, b string) bool { return a == usertext.Clean(b) }) {
				t.Fatalf("%q is stored as %q, %v", class.Pupils, stored.Pupils, err)
			}
		}
	})
}
