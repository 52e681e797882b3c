#include "models/read/formats/SheetGrid.h"

#include "models/base/Match.h"
#include "models/read/formats/Archive.h"
#include "models/read/formats/PercentColumn.h"

#include <QDateTime>
#include <QTimeZone>

namespace twstats {
namespace {

/// Shorter gaps are kept, so that row numbers in messages are the sheet's own.
constexpr qint64 longestGap = 50;

} // namespace

void CellFormat::align(std::string_view name)
{
    const std::string word = squeezed(name);
    centresAcross = isAnyOf(word, {"centercontinuous", "centeracrossselection", "center-across"});
    if (centresAcross || word == "center")
        style.alignment = Alignment::Centre;
    else if (isAnyOf(word, {"left", "start"}))
        style.alignment = Alignment::Left;
    else if (isAnyOf(word, {"right", "end"}))
        style.alignment = Alignment::Right;
    else
        style.alignment = Alignment::Default;
}

void SheetGrid::store(qint64 row, qint64 column, std::string_view text, CellStyle style, bool centresAcross)
{
    if (row < std::max<qint64>(m_lastRow, 0) || column < 0)
        failAsDamaged();
    const qint64 step = row - std::exchange(m_lastRow, row);
    m_grid.rowCount += Row(std::min(step, longestGap));
    if (step > longestGap)
        m_stretches.push_back({row, m_grid.rowCount - 1});
    m_grid.put(m_grid.rowCount - 1, size_t(column), text, style);
    m_centred.reset();
    if (centresAcross) {
        m_centred = m_merges.size();
        m_merges.push_back({{row, row}, {column, column}});
    }
}

void SheetGrid::put(qint64 row, qint64 column, std::string_view text, const CellFormat& format)
{
    if (!text.empty()) {
        store(row, column, text, format.style, format.centresAcross);
    } else if (format.centresAcross && m_centred) {
        Merge& centred = m_merges[*m_centred];
        if (centred.rows.first == row && centred.columns.last + 1 == column)
            centred.columns.last = column;
    }
}

void SheetGrid::putNumber(qint64 row, qint64 column, double number, const CellFormat& format)
{
    using FormatKind = NumberFormat::Kind;
    CellStyle style = format.style;
    style.number = format.number.kind == FormatKind::Year ? NumberKind::Plain : format.number.kindOf(number);
    store(row, column, format.number.spell(number, countsFrom1904), style, format.centresAcross);
    if (format.number.kind == FormatKind::Plain) {
        m_hasFormattedNumber.resize(m_grid.columns.size());
        m_hasFormattedNumber[size_t(column)] = true;
    }
}

void SheetGrid::putDate(qint64 row, qint64 column, std::string_view date, const CellFormat& format)
{
    using FormatKind = NumberFormat::Kind;
    constexpr qsizetype dayLength = 10;
    const QString text = toQString(date);
    const QTime time = QTime::fromString(text.mid(dayLength + 1, 8), Qt::ISODate);
    const QDateTime moment(QDate::fromString(text.left(dayLength), Qt::ISODate), time, QTimeZone::utc());
    if (!moment.isValid()) {
        put(row, column, date, format);
        return;
    }
    // A time with no date is written as one on the day before the calendar starts.
    const QDate dayZero(1899, 12, 31);
    const bool isTime = format.number.kind == FormatKind::Time || format.number.kind == FormatKind::Duration;
    if (isTime && moment.date().year() <= 1900) {
        const auto days = double(std::max<qint64>(dayZero.daysTo(moment.date()), 0));
        putNumber(row, column, days + time.msecsSinceStartOfDay() / 86'400'000.0, format);
        return;
    }
    CellStyle style = format.style;
    if (format.number.kind != FormatKind::Year)
        style.number = format.number.kind == FormatKind::Month ? NumberKind::Month : NumberKind::Date;
    store(row, column, format.number.spell(moment), style, format.centresAcross);
}

void SheetGrid::putUncomputed(qint64 row, qint64 column)
{
    put(row, column, "#FORMULA");
    ++m_uncomputed;
}

void SheetGrid::merge(qint64 row, qint64 column, qint64 rowCount, qint64 columnCount)
{
    if (row >= 0 && column >= 0 && rowCount > 0 && columnCount > 0 && (rowCount > 1 || columnCount > 1))
        m_merges.push_back({{row, row + rowCount - 1}, {column, column + columnCount - 1}});
}

void SheetGrid::hideRows(qint64 first, qint64 count)
{
    m_hiddenRows.push_back({first, first + count - 1});
}

void SheetGrid::hideColumns(qint64 first, qint64 count)
{
    m_hiddenColumns.push_back({first, first + count - 1});
}

qint64 SheetGrid::gridRowAt(qint64 row) const
{
    if (row < 0)
        return -1;
    const auto next = std::ranges::upper_bound(m_stretches, row, {}, &Stretch::sheetRow);
    const qint64 end = next == m_stretches.end() ? m_grid.rowCount : next->gridRow;
    return std::min(next[-1].gridRow + (row - next[-1].sheetRow), end - 1);
}

void SheetGrid::placeMerges()
{
    m_grid.canMerge = true;
    for (const auto& [rows, columns] : m_merges) {
        if (rows.first <= m_lastRow && columns.first < qint64(m_grid.columns.size()))
            m_grid.merges.push_back({Row(gridRowAt(rows.first)), Row(gridRowAt(rows.last)), size_t(columns.first),
                                     size_t(std::min<qint64>(columns.last, limits::columns))});
    }
}

void SheetGrid::markHidden(ReadReport& report)
{
    // Spans may overlap, so each place is visited only from the first span that holds it.
    const auto forEachPlace = [](std::vector<Span>& spans, qint64 end, const auto& visit) {
        std::ranges::sort(spans, {}, &Span::first);
        qint64 next = 0;
        for (const Span& span : spans) {
            for (next = std::max(next, span.first); next <= span.last && next < end; ++next)
                visit(next);
        }
    };
    for (Span& span : m_hiddenRows)
        span = {gridRowAt(span.first - 1) + 1, gridRowAt(span.last)};
    std::vector<bool> isFilled(m_hiddenRows.empty() ? 0 : m_grid.rowCount);
    for (const RawColumn& column : m_grid.columns) {
        for (size_t row = 0; row < std::min(column.cells.size(), isFilled.size()); ++row)
            isFilled[row] = isFilled[row] || column.cells[row] != emptyCell;
    }
    forEachPlace(m_hiddenRows, m_grid.rowCount, [&](qint64 row) {
        if (isFilled[size_t(row)])
            m_grid.hiddenRows.push_back(Row(row));
    });
    if (!m_grid.hiddenRows.empty())
        report.warnings.emplace_back([count = int(m_grid.hiddenRows.size()), first = m_grid.hiddenRows.front() + 1] {
            return Tr::tr("The sheet has %Ln hidden row(s), read like the others; the first is row %1.", nullptr, count)
                .arg(first);
        });

    std::vector<size_t> hidden;
    forEachPlace(m_hiddenColumns, qint64(m_grid.columns.size()), [&](qint64 place) {
        RawColumn& column = m_grid.columns[size_t(place)];
        column.isHidden = true;
        if (std::ranges::any_of(column.cells, [](Cell cell) { return cell != emptyCell; }))
            hidden.push_back(size_t(place));
    });
    if (!hidden.empty())
        report.warnings.emplace_back([count = int(hidden.size()), first = columnLetters(hidden.front())] {
            return Tr::tr("The sheet has %Ln hidden column(s), read like the others; the first is column %1.", nullptr,
                          count)
                .arg(first);
        });
}

Grid SheetGrid::take(ReadReport& report) &&
{
    if (m_uncomputed > 0)
        report.warnings.emplace_back([count = m_uncomputed] {
            return Tr::tr(
                "No result was saved for %Ln formula(s), shown as #FORMULA. Open the workbook in a spreadsheet and save it again.",
                nullptr, count);
        });
    m_hasFormattedNumber.resize(m_grid.columns.size());
    for (size_t column = 0; column < m_grid.columns.size(); ++column) {
        if (const int count = m_hasFormattedNumber[column] ? 0 : spellFractionsAsPercents(m_grid.columns[column]);
            count > 0)
            report.warnings.emplace_back([count, letters = columnLetters(column)] {
                return Tr::tr("Column %1 has %Ln fraction(s) among its percentages, read as percentages too.", nullptr,
                              count)
                    .arg(letters);
            });
    }
    m_grid.footnotes = footnotes;
    placeMerges();
    markHidden(report);
    return std::move(m_grid);
}

Sheet sheetOf(const QString& name, SheetGrid grid, bool isHidden)
{
    const auto kept = std::make_shared<const SheetGrid>(std::move(grid));
    return {name, [kept](ReadContext& context) { return SheetGrid(*kept).take(context.report); }, isHidden};
}

QString columnLetters(size_t column)
{
    QString letters;
    for (size_t left = column + 1; left > 0; left = (left - 1) / 26)
        letters.prepend(QChar(char('A' + (left - 1) % 26)));
    return letters;
}

} // namespace twstats
