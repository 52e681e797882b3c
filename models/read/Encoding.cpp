#include "models/read/Encoding.h"

#include "models/base/Error.h"
#include "models/base/Match.h"
#include "models/base/Text.h"

#include <QRegularExpression>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <array>
#include <set>
#include <span>

namespace twstats {
namespace {

/// What ICU gives a double-byte encoding in which the bytes are valid, with nothing else in its favour.
constexpr int32_t merelyValid = 10;
/// How far one character that happens to be common in another encoding can put it ahead in a short text.
constexpr int32_t chanceLead = 50;

QString canonicalName(const QString& name)
{
    const QString plain = name.toLower().remove('-');
    if (plain == "utf8")
        return "UTF-8";
    // ICU's "cp950" is IBM's table, which turns some everyday characters into private-use ones.
    return QStringList{"big5", "cp950", "ms950", "windows950"}.contains(plain) ? "Big5" : name;
}

/// ICU counts an encoding's common characters. A table repeats a few labels, so one chance likeness would count
/// hundreds of times.
std::string distinctCells(std::string_view text)
{
    std::set<std::string_view> seen;
    std::string cells;
    while (!text.empty()) {
        const std::string_view cell = text.substr(0, std::min(text.find_first_of("\r\n\t,;\"<"), text.size() - 1) + 1);
        if (seen.insert(cell).second)
            cells += cell;
        text.remove_prefix(cell.size());
    }
    return cells;
}

} // namespace

std::optional<QString> detectEncoding(std::string_view sample)
{
    if (std::ranges::all_of(sample, [](char c) { return static_cast<signed char>(c) > 0; }))
        return "UTF-8";
    // Any bytes are valid UTF-16, but the separators and line breaks of a table in it hold zero bytes.
    const bool mayBeUtf16 = sample.contains('\0') || startsWithAny(sample, {"\xFF\xFE", "\xFE\xFF"});
    const std::string evidence = mayBeUtf16 ? std::string(sample) : distinctCells(sample);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), evidence.data(), int32_t(evidence.size()), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    const auto confidenceIn = [&](std::string_view name) {
        for (const UCharsetMatch* match : std::span(matches, size_t(count))) {
            if (name == ucsdet_getName(match, &status))
                return ucsdet_getConfidence(match, &status);
        }
        return 0;
    };
    const auto likeliestOf = [&](Words names) { return std::ranges::max(names, {}, confidenceIn); };
    const std::string_view ours =
        mayBeUtf16 ? likeliestOf({"UTF-8", "Big5", "UTF-16LE", "UTF-16BE"}) : likeliestOf({"UTF-8", "Big5"});
    const int32_t confidence = confidenceIn(ours);
    if (confidence == 0 ||
        confidenceIn(likeliestOf({"GB18030", "Shift_JIS", "EUC-JP", "EUC-KR"})) > confidence + chanceLead)
        return {};
    // The Western encodings score by any English in a file. Their accented letters stand alone, unlike Chinese bytes.
    const bool hasRun =
        std::ranges::adjacent_find(sample, [](char a, char b) { return uchar(a & b) >= 0x80; }) != sample.end();
    if (!hasRun && confidence <= merelyValid && confidenceIn(likeliestOf({"ISO-8859-1", "windows-1252"})) > confidence)
        return {};
    return toQString(ours);
}

Decoder::Decoder(const QString& encoding) : m_name(canonicalName(encoding))
{
    // A file can name its encoding, and ICU would take a name with a slash or a comma for a path or for options.
    static const QRegularExpression plainName("^[A-Za-z0-9][-_:A-Za-z0-9]*$");
    UErrorCode status = U_ZERO_ERROR;
    if (plainName.match(m_name).hasMatch())
        m_converter.reset(ucnv_open(qPrintable(m_name), &status), ucnv_close);
    if (!m_converter)
        fail({.what = [name = m_name] { return Tr::tr("\"%1\" is not a known encoding.").arg(name); },
              .advice = [] { return Tr::tr("Try UTF-8, Big5 or UTF-16."); },
              .cause = Error::Cause::Encoding});
    ucnv_setToUCallBack(m_converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
}

bool Decoder::append(std::string_view bytes, std::string& out)
{
    const char* source = bytes.data();
    for (;;) {
        std::array<char16_t, 4096> units;
        std::array<char, 3 * units.size()> utf8;
        units[0] = std::exchange(m_leadSurrogate, 0);
        char16_t* end = units.data() + size_t(units[0] != 0);
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.get(), &end, units.data() + units.size(), &source, bytes.data() + bytes.size(),
                       nullptr, UBool(bytes.empty()), &status);
        if (end != units.data() && U16_IS_LEAD(end[-1]))
            m_leadSurrogate = *--end;
        int32_t length = 0;
        UErrorCode encoded = U_ZERO_ERROR;
        u_strToUTF8(utf8.data(), int32_t(utf8.size()), &length, units.data(), int32_t(end - units.data()), &encoded);
        out.append(utf8.data(), size_t(length));
        if (status != U_BUFFER_OVERFLOW_ERROR || U_FAILURE(encoded) != 0)
            return U_SUCCESS(status) != 0 && U_SUCCESS(encoded) != 0;
    }
}

std::string Decoder::decode(std::string_view wholeText)
{
    std::string text;
    if (!append(wholeText, text) || !append({}, text))
        failToDecode(0);
    return text;
}

void Decoder::failToDecode(qint64 line) const
{
    fail({.what = [name = m_name] { return Tr::tr("The bytes here are not %1 text.").arg(name); },
          .advice = [] { return Tr::tr("If the file is a table, choose another encoding (--encoding)."); },
          .line = line,
          .cause = Error::Cause::Encoding});
}

} // namespace twstats
