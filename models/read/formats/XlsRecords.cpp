#include "models/read/formats/XlsRecords.h"

#include "models/read/formats/Archive.h"
#include "models/read/formats/SheetGrid.h"

#include <QFile>
#include <QScopeGuard>
#include <QStringDecoder>
#include <QtEndian>
#include <libolecf.h>

#include <bit>

namespace twstats {
namespace {

// The record types of the binary Excel format, [MS-XLS] section 2.3.
enum Type : quint16 {
    Formula = 0x0006,
    EndOfStream = 0x000A,
    Date1904 = 0x0022,
    Password = 0x002F,
    SheetEntry = 0x0085,
    PackedNumbers = 0x00BD,
    Style = 0x00E0,
    Number = 0x0203,
    BooleanOrError = 0x0205,
    FormulaText = 0x0207,
    PackedNumber = 0x027E,
    Format = 0x041E,
    BeginOfStream = 0x0809
};

QByteArray workbookStream(const QString& path)
{
    libolecf_file_t* file = nullptr;
    libolecf_item_t* item = nullptr;
    const auto release = qScopeGuard([&] {
        libolecf_item_free(&item, nullptr);
        libolecf_file_free(&file, nullptr);
    });
    libolecf_file_initialize(&file, nullptr);
    if (libolecf_file_open(file, QFile::encodeName(path).constData(), LIBOLECF_OPEN_READ, nullptr) != 1)
        failAsDamaged();
    for (const std::string_view name : {"Workbook", "Book"}) {
        uint32_t size = 0;
        if (libolecf_file_get_item_by_utf8_path(file, reinterpret_cast<const uint8_t*>(name.data()), name.size(), &item,
                                                nullptr) != 1 ||
            libolecf_item_get_size(item, &size, nullptr) != 1 || size > QFile(path).size())
            continue;
        QByteArray bytes(size, '\0');
        if (libolecf_stream_read_buffer(item, reinterpret_cast<uint8_t*>(bytes.data()), size, nullptr) == qint64(size))
            return bytes;
    }
    failAsDamaged();
}

template <class T>
T fieldAt(QByteArrayView record, qsizetype offset)
{
    if (offset + qsizetype(sizeof(T)) > record.size())
        failAsDamaged();
    return qFromLittleEndian<T>(record.data() + offset);
}

std::string textAt(QByteArrayView record, qsizetype offset)
{
    const bool wide = (fieldAt<quint8>(record, offset + 2) & 1) != 0;
    const qsizetype length = fieldAt<quint16>(record, offset) * qsizetype(wide ? 2 : 1);
    const QByteArrayView bytes = record.sliced(offset + 3, std::min(length, record.size() - offset - 3));
    return QString(QStringDecoder(wide ? QStringDecoder::Utf16LE : QStringDecoder::Latin1)(bytes)).toStdString();
}

double unpacked(quint32 packed)
{
    const double value =
        (packed & 2) != 0 ? double(qint32(packed) >> 2) : std::bit_cast<double>(quint64(packed & ~3U) << 32);
    return (packed & 1) != 0 ? value / 100 : value;
}

class Scanner {
public:
    std::vector<XlsCells> sheets;

    void take(quint16 type, QByteArrayView record, qsizetype offset)
    {
        switch (type) {
        case Password:
            failAsDamaged();
        case BeginOfStream:
            if (offset == 0)
                m_hasUnicode = fieldAt<quint16>(record, 0) >= 0x0600;
            if (m_depth++ == 0)
                m_sheet = m_sheetAt.contains(offset) ? m_sheetAt[offset] : sheets.size();
            break;
        case EndOfStream:
            --m_depth;
            break;
        case SheetEntry:
            m_sheetAt[fieldAt<quint32>(record, 0)] = sheets.size();
            sheets.emplace_back();
            break;
        case Date1904:
            m_countsFrom1904 = fieldAt<quint16>(record, 0) != 0;
            break;
        case Format:
            if (m_hasUnicode)
                m_codes[fieldAt<quint16>(record, 0)] = textAt(record, 2);
            break;
        case Style:
            m_styles.push_back(NumberFormat::from(fieldAt<quint16>(record, 2), m_codes[fieldAt<quint16>(record, 2)]));
            break;
        default:
            // A chart is a stream inside its sheet's, with cells of its own.
            if (m_depth == 1 && m_sheet < sheets.size())
                takeCell(type, record);
        }
    }

private:
    void takeCell(quint16 type, QByteArrayView record)
    {
        if (type == FormulaText && m_hasUnicode)
            sheets[m_sheet][m_place] = textAt(record, 0);
        if (type != Formula && type != Number && type != PackedNumber && type != PackedNumbers &&
            type != BooleanOrError)
            return;
        m_place = {fieldAt<quint16>(record, 0), fieldAt<quint16>(record, 2)};
        const auto style = fieldAt<quint16>(record, 4);
        if (type == BooleanOrError) {
            putSpecial(fieldAt<quint8>(record, 7) + 1, fieldAt<quint8>(record, 6));
        } else if (type == Formula && fieldAt<quint16>(record, 12) == 0xFFFF) {
            putSpecial(fieldAt<quint8>(record, 6), fieldAt<quint8>(record, 8));
        } else if (type == Formula || type == Number) {
            putNumber(style, std::bit_cast<double>(fieldAt<quint64>(record, 6)));
        } else {
            for (qsizetype at = 4; at + 6 <= record.size(); at += 6, ++m_place.second)
                putNumber(fieldAt<quint16>(record, at), unpacked(fieldAt<quint32>(record, at + 2)));
        }
    }

    void putNumber(size_t style, double value)
    {
        sheets[m_sheet][m_place] =
            (style < m_styles.size() ? m_styles[style] : NumberFormat()).spell(value, m_countsFrom1904);
    }

    /// Kinds: 0 a text that follows in a record of its own, 1 a boolean, 2 an error, 3 an empty text.
    void putSpecial(int kind, quint8 value)
    {
        constexpr std::array<const char*, 4> texts{"#FORMULA", "TRUE", "#ERROR!", ""};
        sheets[m_sheet][m_place] = kind == 1 && value == 0 ? "FALSE" : texts[size_t(kind) % texts.size()];
    }

    std::map<qsizetype, size_t> m_sheetAt;
    std::map<int, std::string> m_codes;
    std::vector<NumberFormat> m_styles;
    std::pair<unsigned, unsigned> m_place;
    size_t m_sheet = 0;
    int m_depth = 0;
    bool m_countsFrom1904 = false;
    bool m_hasUnicode = false;
};

} // namespace

std::vector<XlsCells> scanXlsRecords(QByteArrayView stream)
{
    Scanner scanner;
    for (qsizetype at = 0; at + 4 <= stream.size();) {
        const qsizetype length = std::min<qsizetype>(fieldAt<quint16>(stream, at + 2), stream.size() - at - 4);
        scanner.take(fieldAt<quint16>(stream, at), stream.sliced(at + 4, length), at);
        at += 4 + length;
    }
    return std::move(scanner.sheets);
}

std::vector<XlsCells> cellsBeyondFreeXl(const QString& path)
{
    return scanXlsRecords(workbookStream(path));
}

} // namespace twstats
