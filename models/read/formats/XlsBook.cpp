#include "models/read/formats/XlsBook.h"

#include "models/read/formats/Archive.h"
#include "models/read/formats/XlsCipher.h"

#include <set>

namespace twstats::xls {
namespace {

int versionOf(Records begin)
{
    constexpr quint16 biff8 = 0x0600;
    switch (begin.type()) {
    case Type::Begin2:
        return 2;
    case Type::Begin3:
        return 3;
    case Type::Begin4:
        return 4;
    case Type::Begin:
        return begin.read<quint16>() >= biff8 ? 8 : 5;
    default:
        failAsDamaged();
    }
}

/// Programs that write this format by themselves often name no code page, or the Western one whatever they write.
QString encodingOf(std::string_view stream)
{
    constexpr size_t sampleBytes = 65536;
    constexpr size_t beforeLabel = 8;
    constexpr int western = 1252;
    int codePage = western;
    std::string sample;
    for (Records records(stream); records.next() && sample.size() < sampleBytes;) {
        const Type type = records.type();
        if (type == Type::CodePage)
            codePage = records.read<quint16>();
        if (type != Type::Label && type != Type::Label2 && type != Type::RichLabel)
            continue;
        records.skip(type == Type::Label2 ? beforeLabel - 1 : beforeLabel - 2);
        const std::string label =
            records.bytes(type == Type::Label2 ? records.read<quint8>() : records.read<quint16>());
        if (std::ranges::any_of(label, [](char c) { return uchar(c) >= 0x80; }))
            sample.append(label) += '\n';
    }
    constexpr int utf16 = 1200;
    constexpr int firstAlias = 0x8000;
    if (codePage != western && codePage != utf16 && codePage != 0 && codePage < firstAlias)
        return QString("windows-%1").arg(codePage);
    return (sample.empty() ? std::nullopt : detectEncoding(sample)).value_or("windows-1252");
}

} // namespace

Book::Book(QByteArray stream, const QString& encoding) : m_stream(std::move(stream))
{
    decryptIfOnlyProtected(m_stream);
    const std::string_view whole = viewOf(m_stream);
    Records records(whole);
    records.next();
    version = versionOf(records);
    if (version < 8)
        m_decoder.emplace(encoding.isEmpty() ? encodingOf(whole) : encoding);
    constexpr quint16 worksheet = 0x0010;
    records.skip(2);
    const bool isLoneSheet = records.read<quint16>() == worksheet;
    while (records.next() && records.type() != Type::End)
        readRecord(records);
    if (isLoneSheet)
        sheets = {{{}, false, whole}};

    // No sheet reaches into the next, so that entries which overlap cannot have the stream read many times.
    std::set<const char*> starts{whole.data() + whole.size()};
    for (SheetEntry& sheet : sheets) {
        if (!starts.insert(sheet.records.data()).second)
            failAsDamaged();
    }
    for (SheetEntry& sheet : sheets) {
        const char* start = sheet.records.data();
        sheet.records = {start, *starts.upper_bound(start)};
    }
}

void Book::readRecord(Records& records)
{
    switch (records.type()) {
    case Type::Date1904:
        countsFrom1904 = records.read<quint16>() != 0;
        break;
    case Type::Font:
    case Type::Font3: {
        constexpr quint16 boldWeight = 600;
        records.skip(version < 5 ? 2 : 6);
        const auto field = records.read<quint16>();
        m_boldFonts.push_back(version < 5 ? (field & 1) != 0 : field >= boldWeight);
        // No font has the number 4.
        if (m_boldFonts.size() == 4)
            m_boldFonts.push_back(false);
        break;
    }
    case Type::Format:
    case Type::Format2:
        readNumberFormat(records);
        break;
    case Type::Style:
    case Type::Style3:
    case Type::Style4:
        readStyle(records);
        break;
    case Type::SheetEntry:
        readSheetEntry(records);
        break;
    case Type::SharedTexts:
        // The counts that come first are wrong in the files of some programs.
        records.skip(8);
        while (!records.atEndOfRecord())
            sharedTexts.add(records.unicodeText(records.read<quint16>()));
        break;
    default:
        break;
    }
}

void Book::readNumberFormat(Records& records)
{
    const int stated = records.type() == Type::Format ? records.read<quint16>() : 0;
    const int id = version >= 5 && records.type() == Type::Format ? stated : int(m_numberFormats.size());
    const size_t length = version == 8 ? records.read<quint16>() : records.read<quint8>();
    // The encoding was told from the cells, and a code that does not fit it is no reason to refuse them.
    const auto code = attempt([&] { return text(records, length); });
    m_numberFormats[id] = NumberFormat::from(id, code ? *code : std::string());
}

void Book::readStyle(Records& records)
{
    const bool isNarrow = records.type() != Type::Style;
    const size_t font = isNarrow ? records.read<quint8>() : records.read<quint16>();
    const int id = isNarrow ? records.read<quint8>() : records.read<quint16>();
    CellFormat& format = m_formats.emplace_back(CellFormat{numberFormat(id)});
    format.style.isBold = font < m_boldFonts.size() && m_boldFonts[font];
    records.skip(2);
    constexpr std::array<std::string_view, 8> alignments{"", "left", "center", "right", "", "", "centerContinuous", ""};
    format.align(alignments[records.read<quint8>() % alignments.size()]);
    if (version == 8) {
        records.skip(1);
        format.style.indentByLevels(records.read<quint8>() & 0x0F);
    }
}

void Book::readSheetEntry(Records& records)
{
    const size_t offset = records.read<quint32>();
    const bool isHidden = (records.read<quint8>() & 3) != 0;
    if (const bool isWorksheet = records.read<quint8>() == 0; !isWorksheet)
        return;
    if (offset >= size_t(m_stream.size()))
        failAsDamaged();
    const auto name = attempt([&] { return text(records, records.read<quint8>()); });
    sheets.push_back(
        {name ? toQString(*name) : QString::number(sheets.size() + 1), isHidden, viewOf(m_stream).substr(offset)});
}

const CellFormat& Book::format(size_t style) const
{
    static const CellFormat plain;
    return style < m_formats.size() ? m_formats[style] : plain;
}

NumberFormat Book::numberFormat(int id) const
{
    const auto found = m_numberFormats.find(id);
    // Before BIFF5, a number stands for no format unless the file defines it.
    return found != m_numberFormats.end() ? found->second : NumberFormat::from(version >= 5 ? id : 0, {});
}

std::string Book::text(Records& records, size_t length)
{
    return m_decoder ? m_decoder->decode(records.bytes(length)) : records.unicodeText(length);
}

} // namespace twstats::xls
