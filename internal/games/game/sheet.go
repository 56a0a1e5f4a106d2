package game

import "lastone/internal/lang"

// Paper is what the sheets to print say of one set of rules.
type Paper struct {
	Rules  []lang.Text
	Board  PaperBoard
	Table  Grid
	Ticket []Question
}

// A PaperBoard is played on with a pencil.
type PaperBoard struct {
	How      lang.Text
	ItemRows []ItemRow
	// Log heads the columns of a table in which to write each round. A board without one is repeated to fill its page.
	Log []lang.Text
}

// An ItemRow is a row of pieces to cross out, or of places to move along.
type ItemRow struct {
	Label    lang.Text
	Count    int
	Numbered bool // they are places, from 1, and not pieces
}

// A Grid is a table to fill in, with its answers.
type Grid struct {
	How, Key lang.Text   // what is said above it, when it is empty and when it is filled in
	Heads    []lang.Text // the first stands over the rows' labels
	Rows     []GridRow
}

// A GridRow has an answer for each of its grid's heads but the first. One that is empty is not asked for.
type GridRow struct {
	Label   lang.Text
	Answers []lang.Text
}

// A Question is one of an exit ticket's.
type Question struct {
	Ask, Answer lang.Text
	ItemRows    []ItemRow // a picture of the position, if it has one
}
