#include "models/write/Html.h"

#include "models/write/Csv.h"

namespace twstats {

QString htmlTable(const Slice& rows, const std::vector<size_t>& columns, bool heading)
{
    QString html = "<meta charset=\"utf-8\"><table>";
    if (heading) {
        html += "<tr>";
        for (const size_t index : columns)
            html += "<th>" + printable(rows.table->columns[index].info.name.text()).toHtmlEscaped() + "</th>";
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
            html += (wouldRunAsFormula(text) ? "'" : "") + printable(toQString(text)).toHtmlEscaped() + "</td>";
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace twstats
