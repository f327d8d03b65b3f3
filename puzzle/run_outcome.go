package puzzle

import "github.com/intermezzo/intermezzo/challenge"

func (r *run) Outcome() challenge.Outcome {
	solves := r.solves()
	outcome := challenge.Outcome{
		Result: r.result, Counters: map[challenge.Counter]int{Solved: solves, Attempted: len(r.verdicts)}, Trials: r.trials(),
	}
	if r.result == challenge.Ongoing {
		return outcome
	}
	if outcome.Reason = "target-missed"; r.result == challenge.Win {
		outcome.Reason = "target-reached"
	}
	if !r.Single {
		outcome.Summary = r.say(challenge.Message{ID: "puzzle.summary", Text: "Solved {solved}/{total}"}.
			With("solved", challenge.Number(solves)).With("total", challenge.Number(len(r.Puzzles))))
	}
	return outcome
}

// trials are the rated puzzles that the player has seen. One that is not solved yet is a miss, so
// that giving up does not spare the rating.
func (r *run) trials() (trials []challenge.Trial) {
	for i, p := range r.Puzzles[:r.index+1] {
		trial := challenge.Trial{Rating: p.Rating, Result: challenge.Loss}
		if i < len(r.verdicts) && r.verdicts[i] {
			trial.Result = challenge.Win
		}
		if p.Rating != 0 && !r.Single {
			trials = append(trials, trial)
		}
	}
	return trials
}

// These are what [challenge.Reason.Message] gives for a run. They stand here for the template.
var _ = []challenge.Message{{ID: "reason.target-reached", Text: "target reached"}, {ID: "reason.target-missed", Text: "target missed"}}
