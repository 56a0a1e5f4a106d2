package classbook

import (
	"slices"
	"strings"

	"lastone/internal/usertext"
)

// headings lists what stands over a column of names in the game's languages, folded. Later ones suit a class better.
func headings() []string {
	return []string{
		"|last name|lastname|surname|family name|apellido|apellidos|nom de famille|nachname|familienname|sobrenome|" +
			"прізвище|اللقب|اسم العائلة|姓|",
		"|pupil|pupils|student|students|child|children|learner|learners|class list|alumno|alumnos|alumna|alumnado|" +
			"estudiante|estudiantes|élève|élèves|eleve|schüler|schülerin|schüler/in|kind|kinder|aluno|alunos|aluna|" +
			"учень|учні|التلميذ|التلاميذ|الطالب|الطلاب|学生|名单|",
		"|name|names|full name|pupil name|student name|pupil's name|student's name|child's name|nombre|nombres|" +
			"nombre completo|nom|noms|namen|nome|nomes|nome do aluno|nome completo|ім'я|імена|піб|الاسم|الإسم|اسم|الأسماء|" +
			"اسم التلميذ|اسم الطالب|姓名|名字|学生姓名|",
		"|first name|first names|firstname|forename|forenames|given name|nombre de pila|prénom|prénoms|prenom|" +
			"vorname|vornamen|primeiro nome|الاسم الأول|名|",
		"|nickname|nicknames|preferred name|known as|apodo|surnom|spitzname|rufname|apelido|прізвисько|昵称|",
	}
}

// headingRank is 0 for a cell that is no known heading.
func headingRank(cell string) int {
	key := "|" + usertext.Fold(strings.TrimRight(strings.ReplaceAll(cell, "_", " "), ":：*")) + "|"
	return 1 + slices.IndexFunc(headings(), func(words string) bool { return strings.Contains(usertext.Fold(words), key) })
}

// findHeading returns how many rows stand above the names, and the column that its heading names best, or -1.
func findHeading(rows [][]string) (top, column int) {
	const titles, surnames = 5, 1
	column, best := -1, 0
	for i, row := range rows[:min(len(rows), titles+1)] {
		for j, cell := range row[:min(len(row), MostPupils)] {
			if rank := headingRank(cell); rank > best {
				top, column, best = i+1, j, rank
			}
		}
	}
	if best == surnames {
		return top, -1
	}
	return top, column
}

// isHeadingRow tells the top of an empty table from a typed line.
func isHeadingRow(row []string) bool {
	return len(without(row[:min(len(row), MostPupils)], func(cell string) bool { return headingRank(cell) == 0 })) > 1
}
