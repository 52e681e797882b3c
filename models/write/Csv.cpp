#include "models/write/Csv.h"

#include "models/base/Parallel.h"

#include <QIODevice>

#include <algorithm>
#include <charconv>

namespace twstats {
namespace {

bool wouldRunAsFormula(std::string_view text)
{
    const auto starts = [&](std::string_view sign) { return text.starts_with(sign) && text.size() > sign.size(); };
    if (text.empty() || (text.front() > '@' && uchar(text.front()) != 0xEF))
        return false;
    const bool hasSign = starts("+") || starts("-") || starts("＋") || starts("－");
    // A signed number and a row of dashes are harmless.
    return starts("=") || starts("@") || starts("＝") || starts("＠") ||
           (hasSign && parseNumber(text).reading != Reading::Value &&
            text.find_first_not_of('-') != std::string_view::npos);
}

void appendText(std::string& out, std::string_view text, char separator)
{
    uchar special = 0;
    for (const char c : text)
        special |= uchar(c == separator) | uchar(c == '"') | uchar(c == '\n') | uchar(c == '\r');
    if (special != 0)
        out += '"';
    if (wouldRunAsFormula(text))
        out += '\'';
    if (special == 0) {
        out += text;
        return;
    }
    for (const char c : text)
        out.append(c == '"' ? 2 : 1, c);
    out += '"';
}

void appendCell(std::string& out, const Column& column, Row row, const CsvStyle& style, Language language)
{
    const Cell cell = column.cells()[row];
    if (decimal::isCount(cell)) {
        std::array<char, 12> digits{};
        out.append(digits.data(),
                   std::to_chars(digits.data(), digits.data() + digits.size(), cell & decimal::digitsMask).ptr);
    } else if (column.isNumber() && column.hasValue(row)) {
        out += plainNumber(column.number(row));
    } else if (column.isNumber()) {
        appendText(out, column.plain(row, language), style.separator);
    } else if (style.calendar && column.type() == ColumnType::Period && column.hasValue(row)) {
        out += column.period(row).code(*style.calendar).toStdString();
    } else {
        appendText(out, column.dictionary().text(cell, language), style.separator);
    }
}

} // namespace

void writeCsv(const Slice& rows, const std::vector<size_t>& columns, const CsvStyle& style, QIODevice& out,
              Progress& progress)
{
    const Language language = currentLanguage();
    const auto appendLine = [&](std::string& text, const auto& appendField) {
        const size_t start = text.size();
        for (size_t at = 0; at < columns.size(); ++at) {
            if (at > 0)
                text += style.separator;
            appendField(rows.table->columns[columns[at]]);
        }
        // An empty line would be no row at all.
        text += text.size() == start ? "\"\"" : "";
        text += style.lineEnd;
    };
    std::string heading = style.byteOrderMark ? "\uFEFF" : "";
    if (style.heading)
        appendLine(heading, [&](const Column& column) {
            appendText(heading, column.info.name.text().toStdString(), style.separator);
        });
    out.write(heading.data(), qint64(heading.size()));

    constexpr size_t batchRows = 4096;
    std::vector<std::string> batches(8);
    for (size_t first = 0; first < rows.size(); first += batchRows * batches.size()) {
        progress.check();
        progress.report(qint64(first), qint64(rows.size()));
        parallelFor(std::min(batches.size(), (rows.size() - first + batchRows - 1) / batchRows), [&](size_t batch) {
            // A local string: neighbours in the vector share a cache line.
            std::string text = std::move(batches[batch]);
            for (size_t at = first + batch * batchRows; at < std::min(rows.size(), first + (batch + 1) * batchRows);
                 ++at)
                appendLine(text, [&](const Column& column) { appendCell(text, column, rows[at], style, language); });
            batches[batch] = std::move(text);
        });
        for (std::string& text : batches) {
            out.write(text.data(), qint64(text.size()));
            text.clear();
        }
    }
}

QString htmlTable(const Slice& rows, const std::vector<size_t>& columns, bool heading)
{
    QString html = "<meta charset=\"utf-8\"><table>";
    if (heading) {
        html += "<tr>";
        for (const size_t index : columns)
            html += "<th>" + rows.table->columns[index].info.name.text().toHtmlEscaped() + "</th>";
        html += "</tr>";
    }
    for (const Row row : *rows.rows) {
        html += "<tr>";
        for (const size_t index : columns) {
            const Column& column = rows.table->columns[index];
            const std::string text = column.plain(row, currentLanguage());
            // The two attributes tell Excel and LibreOffice to keep a code's zeros.
            html += column.isNumber() && column.hasValue(row)
                        ? "<td align=\"right\">"
                        : R"(<td style="mso-number-format:'\@'" sdnum="1033;0;@">)";
            html += (wouldRunAsFormula(text) ? "'" : "") + toQString(text).toHtmlEscaped() + "</td>";
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace twstats
