package challenge

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
)

// A Seed is the only source of chance. In JSON it is a string, since JavaScript rounds large numbers.
type Seed uint64

// Derive returns an independent seed for the nth use of one purpose.
func (s Seed) Derive(purpose string, n int) Seed {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(purpose)) // a hash never fails
	base := rand.NewPCG(uint64(s), hash.Sum64()).Uint64()
	return Seed(rand.NewPCG(base, uint64(n)).Uint64())
}

// Rand returns a generator that gives the same numbers on every platform.
func (s Seed) Rand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s), uint64(s.Derive("stream", 0))))
}

// MarshalText writes the seed in decimal.
func (s Seed) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(s), 10), nil }

// UnmarshalJSON refuses a bare number, which the sender may already have rounded.
func (s *Seed) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return fmt.Errorf("%w: seed %.40s must be a string, such as \"42\"", ErrBadInput, data)
	}
	return s.UnmarshalText([]byte(text))
}

// UnmarshalText reads a seed in decimal.
func (s *Seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%w: seed %.40q is not a whole number from 0 to 2^64-1", ErrBadInput, text)
	}
	*s = Seed(n)
	return nil
}
