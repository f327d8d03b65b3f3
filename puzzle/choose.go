package puzzle

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A place is where a puzzle stands in its source.
type place struct {
	entry
	tier   challenge.TierID
	index  int // within the tier
	number int // among all
}

// allPlaces lists a source's puzzles. A pack's need not be read for that.
func allPlaces(source Source) (places []place, err error) {
	pack, isPack := source.(*Pack)
	total := 0
	for _, tier := range tiers {
		total += max(source.Count(tier.id), 0)
	}
	places = make([]place, 0, total)
	for _, tier := range tiers {
		for index := range source.Count(tier.id) {
			at := place{tier: tier.id, index: index, number: len(places)}
			if isPack {
				at.entry = pack.tiers()[tier.id][index]
			} else if p, err := source.Puzzle(tier.id, index); err == nil {
				at.entry = entry{rating: p.Rating, puzzle: &p}
			} else {
				return nil, err
			}
			places = append(places, at)
		}
	}
	return places, nil
}

// nearest keeps the count rated puzzles that are closest to a rating, in an order from the seed.
func nearest(places []place, rating challenge.Rating, count int, seed challenge.Seed) []place {
	places = slices.DeleteFunc(places, func(at place) bool { return at.rating == 0 })
	distance := func(at place) challenge.Rating { return max(at.rating-rating, rating-at.rating) }
	var closest []place // in order, and among equals the earlier first
	for _, at := range places {
		rank := len(closest)
		for rank > 0 && distance(at) < distance(closest[rank-1]) {
			rank--
		}
		if rank < count {
			closest = slices.Insert(closest[:min(len(closest), count-1)], rank, at)
		}
	}
	seed.Rand().Shuffle(len(closest), func(i, j int) { closest[i], closest[j] = closest[j], closest[i] })
	return closest
}

const (
	// choiceNearRating is how many of the closest puzzles a deal chooses from.
	choiceNearRating = 15
	// rememberedNearRating is how many puzzles must be dealt before one comes again.
	rememberedNearRating = 150
)

// drawNear deals an adaptive run from the puzzles that were not dealt lately.
func (d *deck) drawNear(source Source, rating challenge.Rating, seed challenge.Seed) ([]place, error) {
	places, err := allPlaces(source)
	places = slices.DeleteFunc(places, func(at place) bool { return at.rating == 0 })
	d.Recent = d.Recent[max(len(d.Recent)-min(rememberedNearRating, len(places)/2), 0):]
	places = slices.DeleteFunc(places, func(at place) bool { return slices.Contains(d.Recent, at.number) })
	places = nearest(places, rating, choiceNearRating, seed.Derive("near", 0))
	places = places[:min(adaptiveTier.length, len(places))]
	for _, at := range places {
		d.Recent = append(d.Recent, at.number)
	}
	return places, err
}
