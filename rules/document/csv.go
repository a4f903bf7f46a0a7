package document

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"warpbot/rules"
)

// table is text that may be CSV, and how it would be laid out.
type table struct {
	text      string
	separator rune
	titles    int  // records above the header
	columns   int  // filled cells in the header
	named     bool // one of them is the name
	certain   bool // it can be neither YAML nor JSON
}

const (
	headBytes   = 16 << 10 // the header is looked for in this much of a file,
	headRecords = 30       // and this many records
)

var (
	separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;\t|])"?[,;\t]*\n`)
	yamlMarks     = regexp.MustCompile(`:(\s|$)|^(#|- |[{[])`)
)

// findTable picks the separator that gives the best header.
func findTable(text string) table {
	if told := separatorLine.FindStringSubmatch(text); told != nil {
		t := findHeader(text[len(told[0]):], rune(told[1][0]))
		t.certain = true
		return t
	}
	best := findHeader(text, ',')
	for _, separator := range ";\t|" {
		t := findHeader(text, separator)
		if t.named && !best.named || t.named == best.named && t.columns > best.columns {
			best = t
		}
	}
	return best
}

// findHeader takes the first record with a name column, unless one above is too
// wide for a title. Failing that, it takes the first with two cells, or with one.
func findHeader(text string, separator rune) table {
	t := table{text: text, separator: separator}
	head := text[:min(len(text), headBytes)]
	lines := strings.Split(head, "\n")
	records := t.reader(head, true)
	widest := 0
	for i := range headRecords {
		cells, err := records.Read()
		if err != nil {
			break
		}
		cells = slices.DeleteFunc(cells, isBlank)
		named := slices.ContainsFunc(cells, func(cell string) bool { return rules.Fold(cell) == nameField })
		if named && (widest <= 1 || widest < len(cells)) {
			first, _ := records.FieldPos(0)
			indented := widest > 0 && strings.TrimLeft(lines[first-1], " ") != lines[first-1]
			t.titles, t.columns, t.named = i, len(cells), true
			t.certain = len(cells) > 1 && !indented && !slices.ContainsFunc(cells, yamlMarks.MatchString)
			break
		}
		if widest = max(widest, len(cells)); t.columns < 2 && len(cells) > t.columns {
			t.titles, t.columns = i, len(cells)
		}
	}
	return t
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func (t table) reader(text string, lazyQuotes bool) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = t.separator, -1, lazyQuotes, t.separator != '\t'
	r.ReuseRecord = true
	return r
}

// each visits the records, with the row numbers that a spreadsheet shows. A quote
// inside a cell (5" blade) is text, but one left open would swallow the rows after it.
func (t table) each(visit func(at place, cells []string) error) error {
	strict, lenient := t.reader(t.text, false), t.reader(t.text, true)
	breaks := 0
	for {
		cells, err := lenient.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		first, _ := lenient.FieldPos(0)
		at := row(first - breaks)
		if _, err := strict.Read(); errors.Is(err, csv.ErrQuote) || strict.InputOffset() != lenient.InputOffset() {
			return at.refuse(`A cell opens a quote (") and does not end with one. Close it, and double any quote inside it ("").`)
		}
		for _, cell := range cells {
			breaks += strings.Count(cell, "\n")
		}
		if err := visit(at, cells); err != nil {
			return err
		}
	}
}

func (t table) parse() (*Node, error) {
	// Empty cells cost the reader memory too.
	for line := range strings.Lines(t.text) {
		if strings.Count(line, string(t.separator)) > MaxValues {
			return nil, errTooMany
		}
	}
	list := &Node{form: listNode}
	var b budget
	titles := t.titles
	err := t.each(func(at place, cells []string) error {
		if titles--; titles >= 0 {
			return nil
		}
		if list.header == nil {
			list.at, list.header = at, &Node{form: recordNode, at: at}
			for _, cell := range cells {
				if len(cell) > defaultText {
					return at.refuse("“%s” is too long for a column's heading. The first row must name the columns.", excerpt(cell))
				}
				list.header.items = append(list.header.items, &Node{at: at, key: strings.TrimSpace(cell)})
			}
			return nil
		}
		if list.items != nil && isTotal(cells, list.header.items) {
			return nil
		}
		entry, err := entryOf(at, cells, list.header.items, &b)
		if err == nil && len(entry.items) > 0 {
			list.items = append(list.items, entry)
		}
		return err
	})
	if err != nil || t.columns == 0 || list.header == nil {
		return nil, err
	}
	list.header.items = slices.DeleteFunc(list.header.items, func(column *Node) bool { return column.key == "" })
	return list, nil
}

const totalWord = `(?i:(grand |sub[- ]?)?totals?|sum):?`

var (
	totalLabel = regexp.MustCompile(`^\s*` + totalWord + `\s*$`)
	figure     = regexp.MustCompile(`^[\s\p{Sc}-]*\d[\d\s.,\p{Sc}]*$`)
)

// isTotal knows the row in which a spreadsheet adds up its columns: a label such as Total, figures, and no other name.
func isTotal(cells []string, columns []*Node) bool {
	var labels, figures int
	for i, cell := range cells {
		switch {
		case isBlank(cell):
		case totalLabel.MatchString(cell):
			labels++
		case figure.MatchString(cell) && (i >= len(columns) || rules.Fold(columns[i].key) != nameField):
			figures++
		default:
			return false
		}
	}
	return labels == 1 && figures > 0
}

var spreadsheetError = regexp.MustCompile(`^#(NAME\?|NOM\?|VALUE!|WERT!|REF!|ERROR!|DIV/0!|NUM!|N/A)$`)

func entryOf(at place, cells []string, columns []*Node, b *budget) (*Node, error) {
	entry := &Node{form: recordNode, at: at}
	for i, cell := range cells {
		switch {
		case isBlank(cell):
			continue
		case i >= len(columns) || columns[i].key == "":
			return nil, at.refuse("“%s” is in column %d, which has no heading. Give it one, or put \"straight quotes\" around a cell that has the separator in it.", excerpt(cell), i+1)
		case spreadsheetError.MatchString(cell):
			return nil, at.refuse("%s is “%s”: the spreadsheet took it for a formula. Type it again with an apostrophe in front, as in '+2.", excerpt(columns[i].key), cell)
		case guarded.MatchString(cell):
			cell = cell[1:]
		}
		value := &Node{at: at, key: columns[i].key, text: cell}
		if err := b.spend(value, 0); err != nil {
			return nil, err
		}
		entry.items = append(entry.items, value)
	}
	return entry, nil
}

// An apostrophe in front keeps a spreadsheet from running a cell or making a date
// or number of it, and us from taking it for a total. Only there is it dropped on reading, so "'Tis" keeps its own.
var (
	guarded     = regexp.MustCompile(`^'+([-=+@#\t\r\d]|` + totalWord + `$)`)
	needsGuard  = regexp.MustCompile(`^('*` + totalWord + `$|'*[-=+@#\t\r]|'+\d|\d[-\d .,:/eE%]*$)`)
	plainNumber = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
)

func writeCSV(rows [][]string) ([]byte, error) {
	for _, cells := range rows {
		for i, cell := range cells {
			if needsGuard.MatchString(cell) && !plainNumber.MatchString(cell) {
				cells[i] = "'" + cell
			}
		}
	}
	out := bytes.NewBufferString("\ufeff") // without which Excel garbles accents
	w := csv.NewWriter(out)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return out.Bytes(), err
}
