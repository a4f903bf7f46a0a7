package storage

import "sync"

// idleReaders are the connections that no read is using. The one that came back last goes out first: it has its
// statements prepared and its pages at hand, and a quiet bot never fills the others' memory.
type idleReaders struct {
	tickets chan struct{} // one for each of links

	mu    sync.Mutex
	links []*link
}

func (r *idleReaders) put(reader *link) {
	r.mu.Lock()
	r.links = append(r.links, reader)
	r.mu.Unlock()
	r.tickets <- struct{}{}
}

// take is for a caller that has a ticket.
func (r *idleReaders) take() *link {
	r.mu.Lock()
	defer r.mu.Unlock()
	last := len(r.links) - 1
	reader := r.links[last]
	r.links = r.links[:last]
	return reader
}
