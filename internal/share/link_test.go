package share

import "testing"

func TestOnlyAPageOnTheWebMakesALink(t *testing.T) {
	for address, want := range map[string]string{
		"https://school.example/a/?game=bomb#x":  "https://school.example/a/#replay=0A",
		"http://127.0.0.1:8080/lastone.html":     "http://127.0.0.1:8080/lastone.html#replay=0A",
		"file:///E:/Year%204/lastone.html":       "0A",
		"file://server/http/lastone.html":        "0A",
		"content://downloads/12":                 "0A",
		"blob:https://drive.example/0b1c?a=b#cd": "0A",
	} {
		if got := Link(address, "0A"); got != want {
			t.Errorf("%s gives %s", address, got)
		}
	}
}

func TestAFileNameKeepsOnlyLettersAndDigits(t *testing.T) {
	for label, want := range map[string]string{
		"": "lastone-task-0000002a.txt", `../Zoë + 美: "4/B"?`: "lastone-task-Zoë-美-4-B-0000002a.txt",
	} {
		if got := FileName("task", label, 42); got != want {
			t.Errorf("%q gives %s", label, got)
		}
	}
}
