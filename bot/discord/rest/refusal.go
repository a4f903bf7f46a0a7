package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Code is the number in the body of Discord's refusals.
type Code int

// The codes that the bot acts on.
const (
	CodeUnknownChannel      Code = 10003
	CodeUnknownGuild        Code = 10004
	CodeUnknownMessage      Code = 10008
	CodeUnknownWebhook      Code = 10015
	codeTooLarge            Code = 40005
	CodeAlreadyAnswered     Code = 40060
	CodeMissingAccess       Code = 50001
	codeEmptyMessage        Code = 50006
	CodeInvalidWebhookToken Code = 50027
	codeInvalidBody         Code = 50035
	codeFileTooLarge        Code = 50045
	CodeAutoModerated       Code = 200000
	CodeHarmfulLink         Code = 240000
)

// Refusal is a response other than a success.
type Refusal struct {
	Code       Code            `json:"code"`
	Message    string          `json:"message"`
	Details    json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"`
	Global     bool            `json:"global"`

	Status int `json:"-"`
	// InDoubt means that an earlier try of the same call may have taken effect.
	InDoubt bool `json:"-"`
}

func newRefusal(response *http.Response, body []byte) *Refusal {
	refusal := &Refusal{Status: response.StatusCode}
	if json.Unmarshal(body, refusal) != nil {
		// Only the proxy in front of Discord answers like this, and its limit covers every route.
		refusal.Message = http.StatusText(response.StatusCode)
		refusal.Global = true
	}
	if response.Header.Get("X-RateLimit-Global") == "true" || response.Header.Get("X-RateLimit-Scope") == "global" {
		refusal.Global = true
	}
	if refusal.RetryAfter == 0 {
		refusal.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	return refusal
}

func (e *Refusal) Error() string {
	text := fmt.Sprintf("HTTP %d, code %d: %s", e.Status, e.Code, e.Message)
	if len(e.Details) > 0 {
		text += " " + string(e.Details)
	}
	return text
}

// RefusalIn returns Discord's part of an error; it is blank if Discord was not reached.
func RefusalIn(err error) Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return *refusal
	}
	return Refusal{}
}

// HasCode reports whether Discord refused with one of these codes.
func HasCode(err error, codes ...Code) bool {
	return slices.Contains(codes, RefusalIn(err).Code)
}

// IsTransient reports whether the same call might succeed later.
func IsTransient(err error) bool {
	status := RefusalIn(err).Status
	return err != nil && (status == 0 || status == http.StatusTooManyRequests || status >= 500)
}

// MayHaveLanded reports whether a call that failed might have taken effect all the same.
func MayHaveLanded(err error) bool {
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return false
	}
	return IsTransient(err) && RefusalIn(err).Status != http.StatusTooManyRequests
}

// IsInvalidBody reports whether Discord refused what was sent, so that sending it again cannot help.
func IsInvalidBody(err error) bool {
	return HasCode(err, codeInvalidBody, codeEmptyMessage) || IsTooLarge(err)
}

// IsTooLarge reports whether the body was refused for its size, by Discord or by a proxy, which gives no code.
func IsTooLarge(err error) bool {
	return HasCode(err, codeTooLarge, codeFileTooLarge) || RefusalIn(err).Status == http.StatusRequestEntityTooLarge
}

func seconds(count float64) time.Duration {
	return time.Duration(count * float64(time.Second))
}
