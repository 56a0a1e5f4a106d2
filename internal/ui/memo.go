package ui

// A memo is an entry[K, V] of any types.
type memo interface{ isMemo() }

type entry[K comparable, V any] struct {
	key   K
	value V
}

func (entry[K, V]) isMemo() {}

// Memo returns work(key), which must depend on the key alone. The frame keeps the last few answers,
// so that what draws need keep nothing.
func Memo[K comparable, V any](f *Frame, key K, work func(K) V) V {
	const kept = 8
	for _, m := range f.memos {
		if known, ok := m.(entry[K, V]); ok && known.key == key {
			return known.value
		}
	}
	value := work(key)
	f.memos = append(f.memos[max(len(f.memos)-kept+1, 0):], entry[K, V]{key, value})
	return value
}
