package main

import (
	"context"
	"fmt"
	"net"
	"strings"

	"warpbot/monitor"
)

func (p process) health(ctx context.Context) error {
	address := p.getenv(monitorVariable)
	if _, _, err := net.SplitHostPort(address); err != nil || strings.Contains(address, "/") {
		return fmt.Errorf("set %s to the same host:port for `warpbot serve` and for this command", monitorVariable)
	}
	if err := monitor.Probe(ctx, address); err != nil {
		return err
	}
	_, err := fmt.Fprintln(p.out, "ok")
	return err
}
