package scenes

import (
	"fmt"
	"strings"
	"testing"

	"lastone/internal/backup"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/ui/input"
	"lastone/internal/unpack"
)

// teachersFileOf holds a class and one task. The words have no Latin letters, which would pass for untranslated.
func teachersFileOf(className string, handIns ...string) *backup.Writer {
	task, w := trapsTask(), &backup.Writer{}
	task.Title = "Ловушки"
	w.AddClass(classbook.Class{ID: 4, Name: className, Pupils: []string{"Анна", "Борис"}})
	w.AddReport(backup.Report{Task: task, HandIns: handIns})
	return w
}

func annasFile() string { return teachersFileOf("4Б", handInOf(trapsTask(), "Анна", 0)).Text(1) }

func teachersFileScreens() []screenCase {
	opened := dropping(annasFile()) + ". @skip ."
	return []screenCase{
		{"teachers-file-empty", "teachersfile", "", "T @teachers-file . @skip ."},
		{"teachers-file-opened", "teachersfile", "", opened},
		{"teachers-file-disputed", "teachersfile", "", opened + " +1" + dropping(teachersFileOf("4В").Text(1)) + "."},
		{"teachers-file-no-room", "teachersfile", "", opened + " +1" + fillStore + dropping(teachersFileOf("4Б", "H0").Text(1)) + ". Tab" + freeStore},
	}
}

// confirmSaves is the host's word that it has saved what it was given.
func (r *rig) confirmSaves() *rig {
	for name := range r.Host.Files {
		r.Host.Send(input.Event{Kind: input.Notice, File: name})
	}
	return r.do(".")
}

func (r *rig) onTeachersFile() *rig {
	return r.do(". T @teachers-file").wantScene(keypad).do(typeCode).wantScene("teachersfile")
}

func TestAPhonesFileReachesTheLaptopBehindItsCode(t *testing.T) {
	t.Parallel()
	phone := launch(t, "").paste(handInOf(trapsTask(), "Heron", 1)).do(chooseCode).restart("").onTeachersFile().do("@save .")
	laptop := withLockedReport(t)
	for name, text := range phone.Host.Files {
		laptop.dropFile(name, text).wantScene(keypad).do(typeCode).wantShown("Added from the file", "Hand-ins: 1")
		laptop.do("+1").dropFile(name, text).wantShown("Nothing new")
	}
	laptop.restart("").do("T @report-1"+typeCode).wantShown("Tuesday's traps", "Otter", "Heron")
}

func TestNothingOfAFileIsStoredUntilACodeIsChosen(t *testing.T) {
	t.Parallel()
	r := launch(t, "").paste(annasFile()).wantScene(keypad).do(". Esc . T @teachers-file")
	r.do(chooseCode).wantScene("teachersfile")
	if len(r.Library.Classes())+len(r.Library.Tasks()) > 0 {
		t.Error("a file that was given up is stored")
	}
	r = r.restart("").paste(annasFile(), teachersFileOf("4Б", "H0").Text(1)).do(typeCode).wantShown("Classes: 1", "Hand-ins: 2")
	r.reload("").wantScene(keypad).do(typeCode).wantScene("teachersfile")
}

func TestOnlyASaveThatTheHostMadeIsClaimed(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).onTeachersFile().do("@save .")
	r.Tick(0, input.Event{Kind: input.Notice}) // as a failure comes
	r.wantShown("No file saved yet").confirmSaves().wantShown("Last saved", "Nothing has changed")
	r = r.restart("").onTeachersFile().wantShown("Nothing has changed")
	r.restart("").paste(handInOf(trapsTask(), "Heron", 1)).restart("").onTeachersFile().wantShown("Last saved", "Something has changed")
}

func TestATeachersFileIsKnownWhereverItArrives(t *testing.T) {
	t.Parallel()
	whole := annasFile()
	paste := func(r *rig, text string) { r.paste(text) }
	for name, way := range map[string]struct {
		script string
		arrive func(r *rig, text string)
	}{
		"menu": {"", paste}, "report": {"T @report-1" + typeCode, paste}, "form": {"T @hand-ins .", paste},
		"field": {"T @hand-ins .", func(r *rig, text string) { r.Tick(0, input.Event{Kind: input.Type, Text: text}) }},
	} {
		r := withLockedReport(t).do(way.script)
		for text, why := range map[string]string{
			whole[:len(whole)-5]: "is cut off", whole[1:]: "is damaged", strings.Replace(whole, " 3\n", " 9\n", 1): "newer",
			whole + strings.Repeat(" ", unpack.MaxSize): "teacher's file is larger",
		} {
			way.arrive(r.do("+1"), text)
			r.do("+0.1").wantShown(why)
		}
		if got := r.Library.HandIns(trapsTask().ID); len(got) != 1 {
			t.Errorf("%s: a refused file left %q", name, got)
		}
		way.arrive(r.do("+1"), whole)
		r.do(".")
		if r.scene() == keypad {
			r.do(typeCode)
		}
		r.wantShown("Added from the file")
	}
}

func TestAFileWaitsToHearWhoIsPlaying(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).do(addFamily).restart("").paste(annasFile(), teachersFileOf("4Б", "H0").Text(1))
	r.pick("Joe").do(".").wantScene(keypad).do(typeCode).wantShown("Hand-ins: 2")
}

func TestAFileThatTheStoreCannotTakeSaysSoEachTime(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).onTeachersFile().written().do(fillStore)
	for range 2 {
		r.do("+1").paste(annasFile()).wantShown("Not all of the file is stored").wantHidden("Nothing new")
	}
}

func TestSeveralFilesAreSavedAndOpenedInTurn(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t)
	for id := range classroom.TaskID(2) {
		var texts []string
		for i := range 400 {
			texts = append(texts, fmt.Sprintf("%04000d", i))
		}
		r.Library.KeepTask(classroom.Task{ID: id, Stops: []int{1}})
		r.Library.AddHandIns(id, texts)
	}
	r.onTeachersFile().wantShown("Save file 1 of 2").do("@save .").confirmSaves().wantShown("No file saved yet", "Save file 2 of 2")
	r.do("@save .").confirmSaves().wantShown("Nothing has changed")
	other := withLockedReport(t).onTeachersFile()
	for name, text := range r.Host.Files {
		first := len(other.Library.Tasks()) == 1
		other.do("+1").dropFile(name, text)
		if other.shows("Open the others too") != first {
			t.Errorf("after %s it shows %q", name, other.drawn())
		}
	}
	other.wantShown("801")
}

func TestAHalfOpenedFileIsToldWhereverWorkMaySeemMissing(t *testing.T) {
	t.Parallel()
	const warning = "Not all of the file is stored"
	r := withLockedReport(t)
	file, _ := backup.Parse(annasFile())
	merge := r.Library.MergeTeachersFile(file)
	merge.Step()
	merge.Step() // the class is stored, and its hand-ins are not
	r.Library.Assign(file.Classes[0].ID, classbook.Assignment{Task: trapsTask().ID})
	r = r.restart("").do("T").wantShown(warning).do("@report-1" + typeCode).wantShown(warning)
	r.do("@term .").wantScene("term").wantShown(warning)
	for _, device := range devices() {
		r.showOn(device)
		if faults := layoutFaults(&r.app.frame); faults != nil {
			t.Errorf("%s: %q", device, faults)
		}
	}
	r.showOn(device{w: 1280, h: 720})
	r.do("@half-opened .").wantScene("teachersfile").paste(annasFile()).wantShown("Added from the file")
	if r.do(". Esc .").wantScene("term").shows(warning) {
		t.Error("the warning outlasts a whole opening")
	}
}
