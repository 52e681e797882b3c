#include "models/read/Encoding.h"

#include "models/base/Error.h"
#include "models/base/Match.h"
#include "models/base/Text.h"

#include <QRegularExpression>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

namespace twstats {
namespace {

/// What ICU gives a double-byte encoding in which the bytes are valid, with nothing else in its favour.
constexpr int32_t merelyValid = 10;

QString canonicalName(const QString& name)
{
    const QString plain = name.toLower().remove('-');
    if (plain == "utf8")
        return "UTF-8";
    // ICU's "cp950" is IBM's table, which turns some everyday characters into private-use ones.
    return QStringList{"big5", "cp950", "ms950", "windows950"}.contains(plain) ? "Big5" : name;
}

} // namespace

std::optional<QString> detectEncoding(std::string_view sample)
{
    if (std::ranges::all_of(sample, [](char c) { return static_cast<signed char>(c) > 0; }))
        return "UTF-8";
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), int32_t(sample.size()), &status);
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
    // Any bytes are valid UTF-16, but the separators and line breaks of a table in it hold zero bytes.
    const bool mayBeUtf16 =
        sample.find('\0') != std::string_view::npos || startsWithAny(sample, {"\xFF\xFE", "\xFE\xFF"});
    const std::string_view ours =
        mayBeUtf16 ? likeliestOf({"UTF-8", "Big5", "UTF-16LE", "UTF-16BE"}) : likeliestOf({"UTF-8", "Big5"});
    const int32_t confidence = confidenceIn(ours);
    if (confidence == 0 || confidenceIn(likeliestOf({"GB18030", "Shift_JIS", "EUC-JP", "EUC-KR"})) > confidence)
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
    // A byte gives at most a surrogate pair, and the converter may hold a few bytes back from the call before.
    constexpr size_t heldBack = 32;
    const size_t kept = m_units.size();
    m_units.resize(kept + 2 * bytes.size() + heldBack);
    char16_t* end = m_units.data() + kept;
    const char* source = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(m_converter.get(), &end, m_units.data() + m_units.size(), &source, source + bytes.size(), nullptr,
                   UBool(bytes.empty()), &status);
    m_units.resize(size_t(end - m_units.data()));

    const size_t whole = m_units.size() - size_t(!m_units.empty() && U16_IS_LEAD(m_units.back()));
    const size_t start = out.size();
    out.resize(start + 3 * whole);
    int32_t length = 0;
    UErrorCode encoded = U_ZERO_ERROR;
    u_strToUTF8(&out[start], int32_t(3 * whole), &length, m_units.data(), int32_t(whole), &encoded);
    out.resize(start + size_t(length));
    m_units.erase(0, whole);
    return U_SUCCESS(status) != 0 && U_SUCCESS(encoded) != 0;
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
