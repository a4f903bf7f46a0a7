package main

import (
	"context"
	"fmt"
	"time"

	"warpbot/storage"
)

type backupCommand struct {
	File string `arg:"" help:"A new file to write." type:"path"`
}

func (c backupCommand) Run(ctx context.Context, p process) error {
	if err := p.database().CopyTo(ctx, c.File); err != nil {
		return fmt.Errorf("cannot back up %s: %w", p.database(), err)
	}
	_, err := fmt.Fprintf(p.out, "Copied %s to %s, and checked the copy.\n", p.database(), c.File)
	return err
}

type restoreCommand struct {
	File string `arg:"" help:"The backup." type:"path"`
}

func (c restoreCommand) Run(ctx context.Context, p process) error {
	replaced, err := p.database().Restore(ctx, storage.At(c.File), time.Now())
	if replaced != "" {
		fmt.Fprintf(p.out, "What was there is now in %s. Delete that once you are sure.\n", replaced)
	}
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	_, err = fmt.Fprintf(p.out, "Restored %s from %s.\n", p.database(), c.File)
	return err
}
