package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/ui/input"
)

const (
	openClasses = "T @classes . @skip . "
	newClass    = openClasses + "@new-class . '4Б "
	classDraft  = "classes.newClass"
)

func classScreens() []screenCase {
	names := dropping("Ім’я\nАнна\nБорис\nВіра\nГліб\nДарина\nЄва\nЗлата\nІван\nКатя\nЛев\nМарко\nНіна\nОлег\nПоліна\nРоман\n" +
		"Софія\nТарас\nУляна\nФедір\nХристина\nЮрій\nЯна\nΕλένη\nΝίκος\nМарія Олександра\nДанило\nМирон\nЗахар")
	kept := newClass + names + " . @keep . "
	task := trapsTask()
	task.Title = "Ловушки"
	handIns := "Esc Esc . ^" + strings.Join([]string{
		task.Code(), handInOf(task, "Аня", 1), handInOf(task, "Борис", 2), handInOf(task, "борис", 3), handInOf(task, "Яночка", 4),
	}, ",") + " . Esc . T @classes . @edit-1 . @tasks . "
	placing := kept + handIns + "@task-1 . Esc . @place . "
	form := kept + "Esc . @set-task . 'Ловушки "
	return []screenCase{
		{"classes-none", "classes.list", "", openClasses},
		{"classes", "classes.list", "", kept},
		{"class-before-sharing", "grownup.Keypad", "", kept + "Esc Esc . ^" + task.Code() + " ."},
		{"class-new", classDraft, "", newClass},
		{"class-read", classDraft, "", newClass + names},
		{"class-troubled", classDraft, "", newClass + dropping("Анна,Рід\nанна,Лис\nБорис,Кіт")},
		{"class-edit", "classes.editor", "", kept + "@edit-1"},
		{"class-add", "classes.draft", "", kept + "@edit-1 . @add"},
		{"class-pupil", "classes.namePage", "", kept + "@edit-1 . @pupil-2"},
		{"class-tasks", "classes.taskPicker", "", kept + handIns},
		{"class-place", "classes.placing", "", placing + "@stray-2 . @pupil-1 ."},
		{"class-whose", "classes.whose", "", placing + "@stray-1"},
		{"class-give", "classes.classPicker", "", kept + "Esc Esc . ^" + task.Code() + "," + handInOf(task, "Аня", 1) + " . @more . @more-give"},
		{"class-set-task", "teachers.Form", "", form},
		{"class-teachers", "teachers", "", kept + "Esc . " + strings.Repeat("@set-task . 'Ловушки @make . Esc . Esc . ", 6)},
	}
}

func withClass(t *testing.T) *rig {
	return launch(t, "").do(newClass + dropping("Name\r\nOtter\r\nHeron\r\nLynx") + ". @keep .").wantScene("classes.list")
}

func (r *rig) wantPupils(want ...string) {
	r.t.Helper()
	if classes := r.Library.Classes(); len(classes) != 1 || !slices.Equal(classes[0].Pupils, want) {
		r.t.Fatalf("the classes are %+v", classes)
	}
}

func TestAPastedListIsSeenAndMendedBeforeItIsKept(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(newClass)
	r.Tick(0, input.Event{Kind: input.Fill, ID: "names", Text: "Name Sam Bo SAM", Pasted: "Name\nSam\nBo\nSAM"})
	r.do(". @keep .").wantScene(classDraft).wantShown("has SAM twice", "Names read: 3", "left out: Name")
	r.do("@pupil-3 . '2 Enter . >names 'Cy;Di @keep .").wantScene(classDraft).wantShown("Names read: 5")
	r.do("@keep .").wantPupils("Sam", "Bo", "SAM2", "Cy", "Di")
	r.do("@edit-1 . ^Ed,bo . @once . @keep . @pupil-1 . @remove .").wantPupils("Bo", "SAM2", "Cy", "Di", "Ed")
	r.do("@delete . @agree .").wantScene("classes.list")
	if classes := r.Library.Classes(); len(classes) > 0 {
		t.Errorf("%+v is left", classes)
	}
}

func TestAStoredReportIsGivenToAClassAndItsNamesPlaced(t *testing.T) {
	t.Parallel()
	r := withClass(t).do("Esc . Esc .").paste(handInOf(trapsTask(), "OTTER", 1), handInOf(trapsTask(), "Herry", 2)).do(".").wantScene("report")
	r.app.navigator.GiveToClass(trapsTask())
	r.do(". ^Sam,Bo .").wantScene(classDraft).do("Esc . @class-1 .").wantScene("report")
	class := r.Library.Classes()[0]
	begun := classroom.Restore(r.Library.HandIns(trapsTask().ID)[0])[0].HandIn.Started
	if day, _ := r.Library.TaskDate(trapsTask().ID); !day.Equal(classbook.Day(begun.In(r.Host.Today().Location()))) {
		t.Errorf("work begun on %v is dated %v", begun, day)
	}
	r.app.navigator.PlaceNames(class.ID)
	r.do(".").wantShown("Herry")
	if slices.Contains(r.drawn(), "OTTER") {
		t.Error("OTTER is not taken for Otter")
	}
	r.do("@stray-1 . Enter .").wantShown("Not on the list")
	r.do("@stray-1 . @pupil-1 .").wantShown("Counts for: Heron", "Every name is matched")
	r.do("@placed-1 . @add .").wantPupils("Otter", "Heron", "Lynx", "Herry")
	r.app.navigator.GiveToClass(trapsTask())
	r.do(". @no-class .")
	if _, given := r.Library.ClassOf(trapsTask().ID); given {
		t.Error("the task is still the class's")
	}
}

func TestATaskGoesToTheLastClassAndNoNameGoesIntoALinkOrBookmark(t *testing.T) {
	t.Parallel()
	r := withClass(t).do("@edit-1 . @place .")
	seen := string(r.Host.Page.Place)
	r.Library.MergeClass(classbook.Class{ID: 5, Name: "Oaks"})
	r.do("Esc . Esc . Esc . @set-task .").wantShown("Oaks").wantHidden("Otter").do(">class Left .")
	seen += string(r.Host.Page.Place)
	r.do("@make . Esc .")
	seen += string(r.Host.Page.Place) + strings.Join(r.drawn(), "")
	task := r.Library.Tasks()[0]
	if bare := (classroom.Task{ID: task.ID, Title: task.Title, Stops: task.Stops, Check: task.Check}); !strings.Contains(seen, bare.Code()) {
		t.Errorf("the link holds more than the task: %s", seen)
	}
	if strings.Contains(seen, "Otter") || strings.Contains(seen, "Heron") {
		t.Errorf("a name is in %s", seen)
	}
	r.do("Esc .").wantShown("4Б").app.navigator.ProposeTask(classroom.Task{Title: "Bombs", Stops: []int{6, 5}, Check: classroom.TwoPiles})
	r.do(".").wantShown("4Б", "Bombs").do("@make .")
	task = r.Library.Tasks()[0]
	if class, _ := r.Library.ClassOf(task.ID); class.Name != "4Б" || task.Check != classroom.TwoPiles || len(task.Stops) != 2 {
		t.Errorf("%+v went to %q", task, class.Name)
	}
}

func TestAClassGetsACodeBeforeAnyoneElseIsNamed(t *testing.T) {
	t.Parallel()
	r := withClass(t).restart("")
	r.app.navigator.Players()
	r.do(".").wantShown("holds a class").do("Esc .").paste(trapsTask().Code()).wantShown("holds a class")
	r = r.do(chooseCode).giveName("Lynx").restart("")
	r.app.navigator.EditClass(r.Library.Classes()[0].ID)
	r.do(".").wantScene(keypad).wantHidden("Otter").do(typeCode).wantShown("Otter").reload("").wantHidden("Otter")
}

func TestForTeachersPagesAndFilters180Tasks(t *testing.T) {
	t.Parallel()
	r := launch(t, "")
	for i := range 180 {
		task := classroom.Task{ID: classroom.TaskID(i), Title: fmt.Sprint("Task ", i), Stops: []int{1}}
		r.Library.KeepTask(task)
		r.Library.MergeClass(classbook.Class{ID: classbook.ClassID(i % 6), Name: fmt.Sprint("Year ", i%6), Assignments: []classbook.Assignment{
			{Task: task.ID, Date: time.Date(2026, 1, 1+i, 0, 0, 0, 0, time.UTC)},
		}})
	}
	r.do(". T .").wantShown("Task 179", "Year 5", "Jun", "1–4 of 180").wantHidden("Task 175")
	r.do(">class Right >page Left .").wantShown("29–30 of 30", "Task 6", "Task 0")
}
