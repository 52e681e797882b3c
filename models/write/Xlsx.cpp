#include "models/write/Xlsx.h"

#include "models/base/Files.h"
#include "models/write/Provenance.h"
#include "models/write/WorkbookWriter.h"

namespace twstats {
namespace {

using Weight = WorkbookWriter::Weight;

/// In the widths of digits; a Chinese character takes two.
double widthOf(const QString& text)
{
    return double(text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80; }));
}

double widthOf(const Column& column, const Slice& rows)
{
    double width = widthOf(column.info.name.text());
    for (size_t position = 0; position < rows.size(); position += 1 + rows.size() / 300)
        width = std::max(width, widthOf(column.shown(rows[position])));
    return std::clamp(width + 3, 10.0, 60.0);
}

/// Days since the spreadsheets' day 0. Nothing for a longer period, or before March 1900, where they miscount.
std::optional<double> serialOf(const Period& period)
{
    const QDate date(period.year, period.month, period.day);
    if (period.frequency < Frequency::Day || date < QDate(1900, 3, 1))
        return {};
    return double(QDate(1899, 12, 30).daysTo(date)) + double(period.second) / secondsInDay;
}

class CellWriter {
public:
    CellWriter(WorkbookWriter& book, std::optional<Calendar> calendar) : m_book(book), m_calendar(calendar) {}

    void add(size_t at, const Column& column, Row row, Weight weight)
    {
        if (column.isNumber() && column.hasValue(row))
            return m_book.addNumber(at, column.number(row), styleOf(lookOf(column, column.number(row)), weight));
        if (const auto serial = column.hasSettledPeriod(row) ? serialOf(column.period(row)) : std::nullopt)
            return m_book.addNumber(at, *serial,
                                    styleOf(column.period(row).frequency == Frequency::Day ? Date : Time, weight));
        if (const std::string text = column.exported(row, m_calendar); !text.empty())
            m_book.addText(at, text, styleOf(Text, weight));
    }

private:
    static constexpr int mostPlaces = 12;
    /// Up to mostPlaces, a look is that many decimals.
    enum Look { Text = mostPlaces + 1, Code, Scientific, Date, Time, LookCount };

    /// The column's decimals, and more for a value that they would show as zero.
    static int lookOf(const Column& column, double value)
    {
        if (!column.isFigure())
            return Code;
        const int usual = std::min(column.info.places, 6);
        if (value == 0 || std::abs(value) >= 1 || std::abs(value) >= std::pow(10.0, -usual))
            return usual;
        const int needed = 1 - int(std::floor(std::log10(std::abs(value))));
        return needed <= mostPlaces ? needed : Scientific;
    }

    std::string formatOf(int look) const
    {
        const std::string date = m_calendar == Calendar::Roc ? "[$-404]e/mm/dd" : "yyyy-mm-dd";
        if (look >= Text)
            return std::array<std::string, 5>{"@", "General", "0.00E+00", date,
                                              date + " hh:mm:ss"}[size_t(look - Text)];
        return look > 0 ? "#,##0." + std::string(size_t(look), '0') : "#,##0";
    }

    int styleOf(int look, Weight weight)
    {
        int& style = m_styles[size_t(weight)][size_t(look)];
        if (style == 0)
            style = m_book.style(formatOf(look), weight);
        return style;
    }

    WorkbookWriter& m_book;
    std::optional<Calendar> m_calendar;
    std::array<std::array<int, LookCount>, 2> m_styles{};
};

void writeTable(const Outcome& outcome, std::optional<Calendar> calendar, WorkbookWriter& book, Progress& progress)
{
    const Slice& rows = outcome.result();
    std::vector<const Column*> columns;
    std::vector<double> widths;
    for (const size_t index : outcome.columns) {
        progress.check();
        widths.push_back(widthOf(*columns.emplace_back(&rows.table->columns[index]), rows));
    }
    book.startSheet(Tr::tr("Data"), widths, 1);
    book.startRow();
    for (size_t at = 0; at < columns.size(); ++at)
        book.addText(at, columns[at]->info.name.text().toStdString(), book.style("@", Weight::Bold));

    CellWriter cells(book, calendar);
    for (Row position = 0; position < rows.size(); ++position) {
        progress.check();
        progress.report(position, qint64(rows.size()));
        book.startRow();
        const Weight weight = rows.table->totals.contains(rows[position]) ? Weight::Bold : Weight::Normal;
        for (size_t at = 0; at < columns.size(); ++at)
            cells.add(at, *columns[at], rows[position], weight);
    }
}

void writeProvenance(const Answer& answer, WorkbookWriter& book)
{
    book.startSheet(Tr::tr("Source"), {18, 110}, 0);
    for (const auto& [label, value] : provenanceOf(answer)) {
        book.startRow();
        book.addText(0, label.toStdString(), book.style("@", Weight::Bold));
        book.addText(1, value.left(30'000).toStdString(), 0);
    }
}

} // namespace

void writeXlsx(const Answer& answer, const QString& path, std::optional<Calendar> calendar, Progress& progress)
{
    concerning(path, [&] {
        if (const size_t rows = answer.outcome.result().size(); rows >= WorkbookWriter::mostRows)
            fail({[rows] {
                      return Tr::tr("The table has %L1 rows, and a sheet holds %L2.")
                          .arg(rows)
                          .arg(WorkbookWriter::mostRows - 1);
                  },
                  [] { return Tr::tr("Filter or group it, or export CSV."); }});
        writeAtomically(path, [&](QIODevice& file) {
            WorkbookWriter book(file);
            writeTable(answer.outcome, calendar, book, progress);
            writeProvenance(answer, book);
            book.finish();
        });
    });
}

} // namespace twstats
