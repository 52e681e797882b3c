#include "models/write/Xlsx.h"

#include "models/base/Files.h"
#include "models/read/Limits.h"
#include "models/write/Provenance.h"

#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <algorithm>

namespace twstats {
namespace {

constexpr size_t sheetRows = 1'048'576;

class Workbook {
public:
    explicit Workbook(const QTemporaryDir& folder)
        : m_path(folder.filePath("book.xlsx")), m_folder(QFile::encodeName(folder.path()))
    {
        // Rows go to disk as they are written.
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        options.tmpdir = m_folder.data();
        m_book = folder.isValid() ? workbook_new_opt(QFile::encodeName(m_path).constData(), &options) : nullptr;
        check(m_book != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    }
    ~Workbook()
    {
        if (m_book != nullptr)
            workbook_close(m_book);
    }
    Q_DISABLE_COPY_MOVE(Workbook)

    lxw_worksheet* addSheet(const QString& name)
    {
        lxw_worksheet* sheet = workbook_add_worksheet(m_book, name.toUtf8().constData());
        check(sheet != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        return sheet;
    }

    lxw_format* addFormat(const QByteArray& numberFormat, bool bold)
    {
        lxw_format* format = workbook_add_format(m_book);
        format_set_num_format(format, numberFormat.constData());
        if (bold)
            format_set_bold(format);
        return format;
    }

    QByteArray finish()
    {
        check(workbook_close(std::exchange(m_book, nullptr)));
        return readWholeFile(m_path, limits::fileBytes);
    }

    static void check(lxw_error error)
    {
        if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
            fail({[] { return Tr::tr("A cell is longer than a workbook allows."); },
                  [] { return Tr::tr("Hide that column, or export CSV."); }});
        if (error != LXW_NO_ERROR)
            fail({[reason = QString(lxw_strerror(error))] {
                return Tr::tr("It could not be written (%1).").arg(reason);
            }});
    }

private:
    QString m_path;
    QByteArray m_folder;
    lxw_workbook* m_book = nullptr;
};

/// In the widths of digits; a Chinese character takes two.
double widthOf(const QString& text)
{
    return double(text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80; }));
}

void writeTable(const Outcome& outcome, std::optional<Calendar> calendar, Workbook& book, Progress& progress)
{
    const Slice& rows = outcome.result();
    lxw_worksheet* sheet = book.addSheet(Tr::tr("Data"));
    worksheet_freeze_panes(sheet, 1, 0);
    // For an ordinary row and for a total row.
    using Formats = std::array<lxw_format*, 2>;
    const Formats text{book.addFormat("@", false), book.addFormat("@", true)};
    std::vector<Formats> numbers;
    for (size_t at = 0; at < outcome.columns.size(); ++at) {
        const Column& column = rows.table->columns[outcome.columns[at]];
        const int places = std::min(column.info.places, 6);
        const QByteArray pattern = "#,##0" + (places > 0 ? '.' + QByteArray(places, '0') : QByteArray());
        numbers.push_back({book.addFormat(pattern, false), book.addFormat(pattern, true)});
        double width = widthOf(column.info.name.text());
        for (size_t position = 0; position < rows.size(); position += 1 + rows.size() / 300)
            width = std::max(width, widthOf(column.shown(rows[position])));
        worksheet_set_column(sheet, lxw_col_t(at), lxw_col_t(at), std::clamp(width + 3, 10.0, 60.0), nullptr);
        Workbook::check(
            worksheet_write_string(sheet, 0, lxw_col_t(at), column.info.name.text().toUtf8().constData(), text[1]));
    }
    for (Row position = 0; position < rows.size(); ++position) {
        progress.check();
        progress.report(position, qint64(rows.size()));
        const Row row = rows[position];
        const size_t weight = rows.table->totals.contains(row) ? 1 : 0;
        for (size_t at = 0; at < outcome.columns.size(); ++at) {
            const Column& column = rows.table->columns[outcome.columns[at]];
            if (column.isNumber() && column.hasValue(row))
                Workbook::check(worksheet_write_number(sheet, position + 1, lxw_col_t(at), column.number(row),
                                                       numbers[at][weight]));
            else if (const std::string cell = column.exported(row, calendar); !cell.empty())
                Workbook::check(worksheet_write_string(sheet, position + 1, lxw_col_t(at), cell.c_str(), text[weight]));
        }
    }
}

} // namespace

void writeXlsx(const Answer& answer, const QString& path, std::optional<Calendar> calendar, Progress& progress)
{
    const QByteArray bytes = concerning(path, [&] {
        if (const size_t rows = answer.outcome.result().size(); rows >= sheetRows)
            fail({[rows] {
                      return Tr::tr("The table has %L1 rows, and a sheet holds %L2.").arg(rows).arg(sheetRows - 1);
                  },
                  [] { return Tr::tr("Filter or group it, or export CSV."); }});
        const QTemporaryDir folder;
        Workbook book(folder);
        writeTable(answer.outcome, calendar, book, progress);

        lxw_worksheet* sheet = book.addSheet(Tr::tr("Source"));
        worksheet_set_column(sheet, 0, 0, 18, nullptr);
        worksheet_set_column(sheet, 1, 1, 110, nullptr);
        lxw_format* bold = book.addFormat("@", true);
        lxw_row_t row = 0;
        for (const auto& [label, value] : provenanceOf(answer)) {
            worksheet_write_string(sheet, row, 0, label.toUtf8().constData(), bold);
            worksheet_write_string(sheet, row++, 1, value.left(30'000).toUtf8().constData(), nullptr);
        }
        return book.finish();
    });
    writeWholeFile(path, bytes);
}

} // namespace twstats
