// Package monitor serves the bot's health and its Prometheus metrics over HTTP.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	healthPath  = "/healthz"
	metricsPath = "/metrics"
	patience    = 5 * time.Second
)

// Database is what a Monitor asks about the data.
type Database struct {
	Fault      func() error     // nil while it can save
	LastBackup func() time.Time // zero if there is none
}

// Monitor is a running server.
type Monitor struct {
	Address string // with the port that it got

	database  Database
	connected atomic.Bool
	requests  *prometheus.HistogramVec
	server    http.Server
}

// Start listens on a host:port.
func Start(address string, database Database) (*Monitor, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	m := &Monitor{Address: listener.Addr().String(), database: database}
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+healthPath, m.serveHealth)
	routes.Handle("GET "+metricsPath, promhttp.HandlerFor(m.register(), promhttp.HandlerOpts{DisableCompression: true}))
	m.server = http.Server{Handler: routes, ReadTimeout: patience, WriteTimeout: patience}
	go func() { _ = m.server.Serve(listener) }() // if it ends early, the health check fails
	return m, nil
}

// Close stops the server.
func (m *Monitor) Close() error { return m.server.Close() }

// SetConnected says whether commands from Discord can arrive.
func (m *Monitor) SetConnected(connected bool) { m.connected.Store(connected) }

func (m *Monitor) serveHealth(w http.ResponseWriter, _ *http.Request) {
	switch fault := m.database.Fault(); {
	case fault != nil:
		http.Error(w, "the database cannot save: "+fault.Error(), http.StatusServiceUnavailable)
	case !m.connected.Load():
		http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}

// Probe asks the Monitor at an address, and returns what ails the bot.
func Probe(ctx context.Context, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+healthPath, nil)
	if err != nil {
		return err
	}
	direct := http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}} // past any proxy
	response, err := direct.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	reason, err := io.ReadAll(io.LimitReader(response.Body, 1<<10))
	if err == nil && response.StatusCode != http.StatusOK {
		return errors.New(strings.TrimSpace(string(reason)))
	}
	return err
}
