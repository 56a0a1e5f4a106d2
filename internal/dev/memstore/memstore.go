// Package memstore is a store for tests and tools.
package memstore

import (
	"io/fs"
	"maps"
	"slices"
	"sync"

	"lastone/internal/store"
)

// A Store forgets everything at exit. Its zero value is empty.
type Store struct {
	mu    sync.Mutex
	texts map[string]string
	full  bool
}

// SetFull says whether writes fail with store.Full.
func (m *Store) SetFull(full bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.full = full
}

// Read implements store.Store.
func (m *Store) Read(name string) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	text, exists := m.texts[name]
	if !exists {
		return "", fs.ErrNotExist
	}
	return text, nil
}

// Swap implements store.Store.
func (m *Store) Swap(name, old, text string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if current, exists := m.texts[name]; exists != (old != "") || current != old {
		return store.ErrChanged
	}
	if m.full && text != "" {
		return store.Full
	}
	if m.texts == nil {
		m.texts = map[string]string{}
	}
	m.texts[name] = text
	if text == "" {
		delete(m.texts, name)
	}
	return nil
}

// Remove implements store.Store.
func (m *Store) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.texts, name)
	return nil
}

// Names implements store.Store.
func (m *Store) Names() ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.texts)), nil
}
