package monitor

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"warpbot/bot/chat"
)

// register labels nothing by guild, member or command, so the number of series is fixed.
func (m *Monitor) register() *prometheus.Registry {
	m.requests = prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "warpbot_request_seconds", Help: "How long requests took, their commit included.",
		Buckets: []float64{.001, .005, .025, .1, .5, 2, 10},
	}, []string{"kind", "outcome"})
	gauge := func(name, help string, read func() float64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	truth := map[bool]float64{true: 1}
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		m.requests, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("warpbot_connected", "1 while every shard is connected to Discord.", func() float64 { return truth[m.connected.Load()] }),
		gauge("warpbot_database_fault", "1 while the database cannot save.", func() float64 { return truth[m.database.Fault() != nil] }),
		gauge("warpbot_backup_timestamp_seconds", "The start of the day of the newest backup, or 0.", func() float64 {
			return float64(max(m.database.LastBackup().Unix(), 0))
		}),
	)
	return registry
}

// Measure returns a bot that counts and times its requests.
func (m *Monitor) Measure(bot chat.Bot) chat.Bot { return measured{bot, m.requests} }

type measured struct {
	chat.Bot
	requests *prometheus.HistogramVec
}

var kinds = map[chat.RequestKind]string{chat.Run: "command", chat.Complete: "autocomplete", chat.Press: "press", chat.Submit: "form"}

func (m measured) Handle(ctx context.Context, request chat.Request) chat.Reply {
	began := time.Now()
	reply, outcome := m.Bot.Handle(ctx, request), "answered"
	switch {
	case reply.Refused:
		outcome = "refused"
	case reply.Saved:
		outcome = "saved"
	}
	m.requests.WithLabelValues(kinds[request.Kind], outcome).Observe(time.Since(began).Seconds())
	return reply
}
