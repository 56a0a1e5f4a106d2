package journey

// Pickers lets a test keep solutions from run to run.
type Pickers = pickers

// Share makes a run keep its solutions in shared, so that several runs solve each set of dice only once.
func (r *Run) Share(shared Pickers) { r.pickers, r.Attempt.pickers = shared, shared }
