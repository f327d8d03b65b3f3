package mine

import "github.com/intermezzo/intermezzo/challenge"

// quotas say which puzzles a pack still needs. A copy is independent.
type quotas struct {
	balanced    bool // if not, every puzzle is wanted
	share, kept [kindCount]int
	luck        [kindCount]luck // the sum over those kept
}

func newQuotas(perTier int) quotas {
	const most = 1 << 23 // so that a percentage of it fits in any int
	q := quotas{balanced: perTier > 0}
	filled, shared := map[challenge.TierID]int{}, map[challenge.TierID]int{}
	for k, info := range kinds {
		shared[info.tier] += info.percent // rounding the running total makes the shares add up to perTier
		q.share[k] = min(perTier, most)*shared[info.tier]/100 - filled[info.tier]
		filled[info.tier] += q.share[k]
	}
	return q
}

func (q *quotas) full() bool { return q.balanced && q.kept == q.share }

func (q *quotas) want(k kind) bool { return !q.balanced || q.kept[k] < q.share[k] }

// wantPlainTactics reports whether any best-move puzzles other than sacrifices are still wanted.
func (q *quotas) wantPlainTactics() bool {
	return q.want(fork) || q.want(pin) || q.want(skewer) || q.want(discovery)
}

// admit reports whether c can be kept now. Its rating must suit its kind, which must have room and
// stay within its caps on luck.
// A lucky puzzle thus gets in only after enough others have made up for it.
func (q *quotas) admit(c candidate) bool { return q.admitWithin(c, certain) }

// mayAdmit is admit with some hope, for a candidate that has to wait for the others of its round.
func (q *quotas) mayAdmit(c candidate) bool { return q.admitWithin(c, certain+certain/4) }

// admitWithin lets each sum be over its cap by the slack, without which a kind could hardly start.
// The slack dwindles as the kind fills, and its last puzzle has none.
func (q *quotas) admitWithin(c candidate, slack chance) bool {
	const byTaking = 10 // percent of first moves that take the piece that has just moved
	if !q.balanced {
		return true
	}
	// Forks are so common that there is no need for one whose line is partly played out.
	if !q.want(c.kind) || c.kind == fork && c.Asks < (len(c.Solution)+1)/2 {
		return false
	}
	if c.Rating != 0 && !c.kind.suits(c.Rating) {
		return false
	}
	sum := q.luck[c.kind].plus(c.luck)
	within := func(total chance, percent int) bool {
		each, kept := chance(percent)*(certain/100), chance(q.kept[c.kind]+1)
		return total <= kept*each+min(slack, (chance(q.share[c.kind])-kept)*each/4)
	}
	for _, total := range sum.solves {
		if !within(total, kinds[c.kind].byRule) {
			return false
		}
	}
	return within(sum.startsByCheck, kinds[c.kind].byCheck) && within(sum.startsByTaking, byTaking)
}

func (q *quotas) add(c candidate) {
	q.kept[c.kind]++
	q.luck[c.kind] = q.luck[c.kind].plus(c.luck)
}
