package classroom_test

import (
	"errors"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/pupils"
	"lastone/internal/ideas"
	"lastone/internal/lang"
	"lastone/internal/share"
)

const site = "https://www.springfield-school.example/maths/lastone/"

func wrap(text, gap string) string {
	return regexp.MustCompile(`.{23}`).ReplaceAllString(text, "${0}"+gap)
}

// treatments are what chats, mail and forms do to a link.
func treatments(key, code string) map[string]string {
	link := site + key + code
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Zoë\t" + link + "\r\n")
	return map[string]string{
		"bare": code, "link": link, "lower": strings.ToLower(link), "upper": strings.ToUpper(link),
		"sentence": "Here (" + link + "). Thanks!", "glued": "here" + code + "thanks", "slack": "<" + link + "|mine>",
		"quoted": wrap(link, "\r\n> "), "html": wrap(link, "<wbr>") + "<br>", "html quote": wrap(link, "<br>&gt; "),
		"escaped twice": url.QueryEscape(url.QueryEscape(wrap(link, "\n"))), "json": wrap(link, `\n`),
		"mail": site + strings.Replace(key, "=", "=3D", 1) + wrap(code, "=\r\n"), "unseen": wrap(link, "\u200b"),
		"dashes": wrap(code, "-"), "misread": strings.NewReplacer("0", "O", "1", "l").Replace(code),
		"csv": `"Zoë";"` + wrap(link, "\n") + `";12`, "utf-16": utf16, "tracked": link + "&utm_source=chat",
		"wide": strings.Map(func(r rune) rune { return r - '!' + '！' }, code),
	}
}

func TestCodesSurviveTheirJourney(t *testing.T) {
	task := coinsTask()
	work := pupils.Do(task, ideas.Guesses, "Zoë 李", 7).HandIn
	work.Task.Title = ""
	for name, text := range treatments(codes.HandInKey, work.Code()) {
		got, err := classroom.ParseHandIn(text)
		found, _ := classroom.Find(text)
		if err != nil || got.Code() != work.Code() || !got.Continues(work) || len(found) != 1 || found[0].Text != work.Code() ||
			classroom.Sniff(text) != classroom.HandInCode {
			t.Errorf("hand-in, %s: %v, and %d found", name, err, len(found))
		}
	}
	for name, text := range treatments(codes.TaskKey, task.Code()) {
		got, err := classroom.ParseTask(text)
		found, _ := classroom.Find(text)
		if err != nil || !reflect.DeepEqual(got, task) || len(found) > 0 || classroom.Sniff(text) != classroom.TaskCode {
			t.Errorf("task, %s: %v, and %d hand-ins", name, err, len(found))
		}
	}
}

func TestAUsualHandInIsShort(t *testing.T) {
	for _, set := range classroom.Sets() {
		var lengths []int
		for _, work := range pupils.Class(taskOf(set), 24) {
			work.Name = "Alexandra Jones"
			lengths = append(lengths, len(work.Code()))
		}
		slices.Sort(lengths)
		usualLink := len(site+codes.HandInKey) + lengths[len(lengths)/2]
		t.Logf("%s: codes of %d to %d, and a usual link of %d", set.Word, lengths[0], slices.Max(lengths), usualLink)
		if slices.Max(lengths) >= 400 {
			t.Errorf("%s: the codes have %v characters", set.Word, lengths)
		}
	}
}

func TestKindsOfCodeAreNeverConfused(t *testing.T) {
	match, _ := engine.NewMatch(engine.DefaultRules(engine.Coins), "a long seed, which makes for a long code")
	task, work := coinsTask().Code(), pupils.Do(coinsTask(), ideas.Guesses, "Wren", 1).Code()
	for _, text := range []string{
		match.Code(), site + share.LinkKey + match.Code(), match.Record(), "", "Hand in your task = today! ?task=5",
		"da39a3ee5e6b4b0d3255bfef95601890afd80709", "1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74OgvE2upms",
	} {
		if found, _ := classroom.Find(text); len(found) > 0 || classroom.Sniff(text) != classroom.NoCode {
			t.Errorf("%q is taken for a code", text)
		}
	}
	_, asWork := classroom.ParseHandIn(task)
	_, asTask := classroom.ParseTask(work)
	if !errors.Is(asWork, classroom.ErrNoCode) || !errors.Is(asTask, classroom.ErrNoCode) ||
		len(codes.FindPlain(task+" "+work)) > 0 {
		t.Errorf("one kind opens as another: %v, %v", asWork, asTask)
	}
}

func TestDamageIsAlwaysNamedAndSparesTheNext(t *testing.T) {
	class := pupils.Class(coinsTask(), 2)
	code, next := class[0].Code(), class[1].Code()
	for i := range code {
		other := strings.Replace("23", code[i:i+1], "", 1)[:1]
		for _, text := range []string{
			code[:i] + other + code[i+1:], code[:i] + code[i+1:], codes.HandInKey + code[:i],
		} {
			found, _ := classroom.Find("Otter: " + text + "\n> " + next)
			if len(found) == 1 && strings.HasSuffix(text, "=") {
				continue // a link that was wrapped just after its key looks the same
			}
			if len(found) != 2 || !errors.Is(found[0].Err, classroom.ErrDamaged) || found[1].Err != nil {
				t.Fatalf("%s gives %d hand-ins", text, len(found))
			}
			if again, _ := classroom.Find(found[0].Text); len(again) != 1 || again[0].Text != found[0].Text {
				t.Fatalf("%s is stored as %s, which reads otherwise", text, found[0].Text)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	other := coinsTask()
	other.ID++
	for text, want := range map[string]string{
		codes.Seal(codes.TaskSign, 4, []byte("later")): "format 4",
		coinsTask().Code()[:30]:                        "damaged",
		site + codes.TaskKey:                           "damaged",
		classroom.Task{Stops: []int{57}}.Code():        "damaged",
		coinsTask().Code() + " " + other.Code():        "several",
		strings.Repeat(" ", classroom.MaxSize+1):       "4 MiB",
	} {
		_, err := classroom.ParseTask(text)
		if got := lang.English().Say(classroom.Explain(err)); err == nil || !strings.Contains(got, want) {
			t.Errorf("%.60q gives %v: %s", text, err, got)
		}
	}
}

func FuzzTask(f *testing.F) {
	f.Add([]byte(site + codes.TaskKey + coinsTask().Code()))
	f.Add(codes.FindSealed(coinsTask().Code())[0].Body)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), codes.Seal(codes.TaskSign, 2, data)} {
			if task, err := classroom.ParseTask(text); err == nil {
				if again, err := classroom.ParseTask(task.Code()); err != nil || !reflect.DeepEqual(again, task) {
					t.Fatalf("%+v comes back as %+v, %v", task, again, err)
				}
			}
		}
	})
}

func FuzzHandIn(f *testing.F) {
	for _, set := range classroom.Sets() {
		work := pupils.Do(taskOf(set), ideas.SeesOnlyTheEnd, "Wren", 1)
		f.Add([]byte(chat(work)))
		f.Add(codes.FindSealed(work.Code())[0].Body)
	}
	for _, seen := range codes.FindSealed(fixture(f, "v2/topics.txt")) {
		f.Add(seen.Body)
	}
	words := lang.English()
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), codes.Seal(codes.HandInSign, 2, data), codes.Seal(codes.HandInSign, 3, data)} {
			found, _ := classroom.Find(text)
			for _, one := range found {
				again, _ := classroom.Find(one.Text)
				if len(again) != 1 || !errors.Is(again[0].Err, one.Err) || !reflect.DeepEqual(again[0].HandIn, one.HandIn) {
					t.Fatalf("%s reads otherwise once it is stored", one.Text)
				}
			}
			for _, report := range classroom.Reports(nil, found, lang.English()) {
				report.Slip()
				report.Bands()
				report.CSV(words, ',')
			}
		}
	})
}
