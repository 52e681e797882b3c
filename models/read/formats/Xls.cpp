#include "models/read/formats/Archive.h"
#include "models/read/formats/Readers.h"
#include "models/read/formats/XlsBook.h"

#include <bit>
#include <deque>

namespace twstats {
namespace {

using namespace xls;

double unpacked(quint32 packed)
{
    const double value =
        (packed & 2) != 0 ? double(qint32(packed) >> 2) : std::bit_cast<double>(quint64(packed & ~3U) << 32);
    return (packed & 1) != 0 ? value / 100 : value;
}

std::string_view errorText(quint8 code)
{
    constexpr std::array<std::pair<quint8, std::string_view>, 6> errors{
        {{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"}, {0x17, "#REF!"}, {0x1D, "#NAME?"}, {0x24, "#NUM!"}}};
    const auto* found = std::ranges::find(errors, code, &std::pair<quint8, std::string_view>::first);
    return found != errors.end() ? found->second : "#N/A";
}

/// Gathers the cells first, since some programs write them column by column.
class SheetReader {
public:
    SheetReader(Book& book, std::string_view records) : m_book(book), m_records(records) {}

    Grid read(ReadContext& context) &&
    {
        if (!m_records.next() || !isBegin(m_records.type()))
            failAsDamaged();
        // A chart is a stream inside its sheet's, with cells of its own.
        for (int depth = 1; depth > 0;) {
            context.progress.check();
            if (!m_records.next())
                failAsDamaged();
            if (isBegin(m_records.type()))
                ++depth;
            else if (m_records.type() == xls::Type::End)
                --depth;
            else if (depth == 1)
                readRecord();
        }
        std::ranges::stable_sort(m_cells, {}, [](const SheetCell& cell) { return std::pair(cell.row, cell.column); });
        m_grid.countsFrom1904 = m_book.countsFrom1904;
        for (const SheetCell& cell : m_cells) {
            if (const auto* number = std::get_if<double>(&cell.value))
                m_grid.putNumber(cell.row, cell.column, *number, *cell.format);
            else if (const auto* text = std::get_if<std::string_view>(&cell.value))
                m_grid.put(cell.row, cell.column, *text, *cell.format);
            else
                m_grid.putUncomputed(cell.row, cell.column);
        }
        context.report.encoding = m_book.encoding();
        return std::move(m_grid).take(context.report);
    }

private:
    struct AwaitedText {};
    struct SheetCell {
        int row;
        int column;
        const CellFormat* format;
        std::variant<std::string_view, double, AwaitedText> value = {};
    };

    quint8 byte() { return m_records.read<quint8>(); }
    quint16 word() { return m_records.read<quint16>(); }
    double number() { return std::bit_cast<double>(m_records.read<quint64>()); }
    std::string_view text(size_t length) { return m_texts.emplace_back(m_book.text(m_records, length)); }
    std::string_view booleanOrError()
    {
        const quint8 value = byte();
        if (const bool isError = byte() != 0; isError)
            return errorText(value);
        return value != 0 ? "TRUE" : "FALSE";
    }

    SheetCell& addCell() { return m_cells.emplace_back(SheetCell{word(), word(), &m_book.format(word())}); }

    /// A cell of BIFF2 names its number format itself.
    SheetCell& addOldCell()
    {
        SheetCell& cell = m_cells.emplace_back(SheetCell{word(), word(), nullptr});
        m_records.skip(1);
        const int id = byte() & 0x3F;
        m_records.skip(1);
        cell.format = &m_oldFormats.try_emplace(id, CellFormat{m_book.numberFormat(id)}).first->second;
        return cell;
    }

    void readRecord()
    {
        switch (const xls::Type type = m_records.type()) {
        case xls::Type::SharedLabel: {
            SheetCell& cell = addCell();
            const auto entry = m_records.read<quint32>();
            if (entry >= m_book.sharedTexts.size())
                failAsDamaged();
            cell.value = m_book.sharedTexts[entry];
            break;
        }
        case xls::Type::Label:
        case xls::Type::RichLabel:
        case xls::Type::Label2: {
            SheetCell& cell = type == xls::Type::Label2 ? addOldCell() : addCell();
            cell.value = text(type == xls::Type::Label2 ? byte() : word());
            break;
        }
        case xls::Type::Number:
        case xls::Type::Number2:
        case xls::Type::Integer2: {
            SheetCell& cell = type == xls::Type::Number ? addCell() : addOldCell();
            cell.value = type == xls::Type::Integer2 ? word() : number();
            break;
        }
        case xls::Type::BooleanOrError:
        case xls::Type::BooleanOrError2: {
            SheetCell& cell = type == xls::Type::BooleanOrError ? addCell() : addOldCell();
            cell.value = booleanOrError();
            break;
        }
        case xls::Type::PackedNumber:
        case xls::Type::PackedNumbers:
        case xls::Type::Blank:
        case xls::Type::Blanks:
            readRun();
            break;
        case xls::Type::Formula:
        case xls::Type::Formula3:
        case xls::Type::Formula4:
            readResult(m_book.version == 2 ? addOldCell() : addCell());
            break;
        case xls::Type::FormulaText:
        case xls::Type::FormulaText2:
            if (!m_cells.empty() && std::holds_alternative<AwaitedText>(m_cells.back().value))
                m_cells.back().value = text(type == xls::Type::FormulaText ? word() : byte());
            break;
        default:
            readLayout();
        }
    }

    /// One cell, or several side by side and then the number of the last one's column.
    void readRun()
    {
        const bool isBlank = m_records.type() == xls::Type::Blank || m_records.type() == xls::Type::Blanks;
        const size_t cellBytes = isBlank ? 2 : 6;
        const size_t ending = m_records.type() == xls::Type::Blanks ? 2 : 0;
        const int row = word();
        for (int column = word(); m_records.body().size() >= cellBytes + ending; ++column) {
            const CellFormat& format = m_book.format(word());
            if (!isBlank)
                m_cells.push_back({row, column, &format, unpacked(m_records.read<quint32>())});
            else if (format.centresAcross)
                m_cells.push_back({row, column, &format});
        }
    }

    /// A result that is no number is written as a NaN, whose first byte says what it is and whose third holds it.
    void readResult(SheetCell& cell)
    {
        enum Result : quint8 { Text, Boolean, ErrorCode };
        const auto bits = m_records.read<quint64>();
        const auto value = quint8(bits >> 16);
        if (bits >> 48 != 0xFFFF)
            cell.value = std::bit_cast<double>(bits);
        else if (quint8(bits) == Text)
            cell.value = AwaitedText();
        else if (quint8(bits) == Boolean)
            cell.value = std::string_view(value != 0 ? "TRUE" : "FALSE");
        else if (quint8(bits) == ErrorCode)
            cell.value = errorText(value);
    }

    void readLayout()
    {
        constexpr size_t rowInfoBytes = 14;
        constexpr size_t columnInfoBytes = 10;
        constexpr size_t rangeBytes = 8;
        constexpr quint16 rowIsHidden = 0x20;
        if (m_records.type() == xls::Type::RowInfo && m_records.body().size() >= rowInfoBytes) {
            const int row = word();
            m_records.skip(10);
            if ((word() & rowIsHidden) != 0)
                m_grid.hideRows(row, 1);
        } else if (m_records.type() == xls::Type::ColumnInfo && m_records.body().size() >= columnInfoBytes) {
            const auto [first, last, width, style, flags] = std::array<int, 5>{word(), word(), word(), word(), word()};
            if ((flags & 1) != 0 || width == 0)
                m_grid.hideColumns(first, last - first + 1);
        } else if (m_records.type() == xls::Type::Merges) {
            for (m_records.skip(2); m_records.body().size() >= rangeBytes;) {
                const auto [top, bottom, left, right] = std::array<int, 4>{word(), word(), word(), word()};
                m_grid.merge(top, left, bottom - top + 1, right - left + 1);
            }
        }
    }

    Book& m_book;
    Records m_records;
    std::vector<SheetCell> m_cells;
    std::deque<std::string> m_texts;
    std::map<int, CellFormat> m_oldFormats;
    SheetGrid m_grid;
};

} // namespace

std::vector<Sheet> xlsSheets(QByteArray stream, const ReadOptions& options)
{
    const auto book = std::make_shared<Book>(std::move(stream), options.encoding);
    std::vector<Sheet> sheets;
    for (const Book::SheetEntry& entry : book->sheets)
        sheets.push_back({entry.name,
                          [book, records = entry.records](ReadContext& context) {
                              return SheetReader(*book, records).read(context);
                          },
                          entry.isHidden});
    return sheets;
}

} // namespace twstats
