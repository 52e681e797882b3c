#pragma once

#include <QString>

#include <string>
#include <string_view>

/// Helpers for the UTF-8 text in which cells are kept.
namespace twstats {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Whether it is the first byte of a character from U+4000 to U+9FFF, where the common ideographs are.
inline bool beginsIdeograph(char c)
{
    return uchar(c - 0xE4) < 6;
}

/// Without the spaces of any width, control characters and invisible marks at its ends.
std::string_view trimmed(std::string_view text);

enum class Case { Keep, Ignore };

/// Appends the form in which texts are compared: half-width, with 台 as 臺 and 新 北 市 as 新北市.
void appendFolded(std::string& out, std::string_view text, Case letterCase);
std::string folded(std::string_view text, Case letterCase);
/// For text that the user typed: also trimmed and composed (NFC), as cells are.
std::string folded(const QString& typed, Case letterCase);

/// False if no ideograph in it has a space after it.
bool maySpreadIdeographs(std::string_view text);
/// Whether, such spaces aside, no other text folds to this folded one.
bool hasOneSpelling(std::string_view text);

/// Folded, in lower case and without any spaces: the form in which headings and labels are recognised.
std::string squeezed(std::string_view text);
QString squeezed(const QString& text);

/// With a space for each character that XML does not allow and no font can draw. Line breaks stay.
QString printable(QString text);

bool hasChinese(QStringView text);

} // namespace twstats
