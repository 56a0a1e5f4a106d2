package classbook

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/usertext"
)

// A Register says who in a class has handed in one task.
type Register struct {
	Work     map[string]*classroom.Pupil // by the name on the list; both of a pair have the same
	Expected int                         // how many were set the task, or did it although it was a follow-up for others
	Missing  []string                    // of those, in the order of the list
	Unplaced []string                    // names in the report that the teacher has yet to place
	// Doubles are the pupils with several pieces of work, some of which may be a namesake's, until the teacher places those.
	Doubles []Double

	strays []Claim // for each of Unplaced, the one that counts
}

// HandedIn counts the pupils on the list who have work in the report.
func (r Register) HandedIn() int { return len(r.Work) }

// A Double is a pupil under whose name work was begun more than once.
type Double struct {
	Pupil  string
	Claims []Claim // the first is the one in Work
}

// A Claim is one name on one piece of work.
type Claim struct {
	Given string
	Work  *classroom.Pupil
}

// Piece names the work for a Placing.
func (c Claim) Piece() Piece { return Piece{Task: c.Work.HandIn.Task.ID, Seed: c.Work.HandIn.Seed} }

// Register sets a report beside the list. It never guesses whose a name is. Of several pieces under one name, the
// first begun with a finished check counts, as it does among tries, and none is given to anyone else.
func (c Class) Register(report *classroom.Report) Register {
	r := Register{Work: map[string]*classroom.Pupil{}}
	owners, claims, settled, strays := c.owners(), map[string][]Claim{}, map[Claim]bool{}, map[string]bool{}
	for _, claim := range claimsIn(report) {
		key := usertext.Fold(claim.Given)
		pupil, known := owners[question{key, claim.Piece()}]
		settled[claim] = known
		if !known {
			pupil, known = owners[question{name: key}]
		}
		switch {
		case !known && !strays[key]:
			strays[key], r.Unplaced, r.strays = true, append(r.Unplaced, claim.Given), append(r.strays, claim)
		case pupil != "" && !slices.ContainsFunc(claims[pupil], func(other Claim) bool { return other.Work == claim.Work }):
			claims[pupil] = append(claims[pupil], claim)
		}
	}
	assignment, _ := c.Assignment(report.Task.ID)
	for _, pupil := range c.Pupils {
		own := claims[pupil]
		if len(own) > 0 {
			r.Work[pupil] = own[0].Work
		} else if len(assignment.For) == 0 || indexOf(assignment.For, pupil) >= 0 {
			r.Missing = append(r.Missing, pupil)
		}
		if len(own) > 1 && slices.ContainsFunc(own, func(claim Claim) bool { return !settled[claim] }) {
			r.Doubles = append(r.Doubles, Double{Pupil: pupil, Claims: own})
		}
	}
	r.Expected = r.HandedIn() + len(r.Missing)
	return r
}

// A question is a folded name, on one piece of work or on any.
type question struct {
	name string
	only Piece
}

// owners gives the listed pupil for each name that is known, or "" for nobody.
func (c Class) owners() map[question]string {
	listed, owners := map[question]string{}, map[question]string{}
	for _, pupil := range c.Pupils {
		key := question{name: usertext.Fold(pupil)}
		listed[key], owners[key] = pupil, pupil
	}
	for _, p := range c.Placings {
		if key := (question{usertext.Fold(p.Given), p.Only}); listed[key] == "" {
			owners[key] = listed[question{name: usertext.Fold(p.Pupil)}]
		}
	}
	return owners
}

// claimsIn lists the names in a report: those on finished checks first, and then in the order of their beginning.
func claimsIn(report *classroom.Report) (claims []Claim) {
	for i := range report.Pupils {
		for _, given := range report.Pupils[i].HandIn.Names() {
			claims = append(claims, Claim{Given: given, Work: &report.Pupils[i]})
		}
	}
	slices.SortStableFunc(claims, func(a, b Claim) int { return classroom.ComparePrecedence(a.Work, b.Work) })
	return claims
}
