#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <string>

struct UConverter;

namespace twstats {

/// Which of UTF-8, Big5 and UTF-16 the bytes are in, by ICU. Nothing if they fit none, or fit another encoding better.
std::optional<QString> detectEncoding(std::string_view sample);

/// Turns bytes into UTF-8 through ICU.
class Decoder {
public:
    /// Fails if ICU does not know the encoding.
    explicit Decoder(const QString& encoding);

    /// One name for each of the encodings that detectEncoding() gives, and otherwise the name that was asked for.
    const QString& name() const { return m_name; }

    /// Appends the text of the next bytes, which may end inside a character. Empty bytes end the text.
    /// False at bytes that do not decode; the text before them has been appended.
    [[nodiscard]] bool append(std::string_view bytes, std::string& out);
    /// Fails at bytes that do not decode.
    std::string decode(std::string_view wholeText);

    [[noreturn]] void failToDecode(qint64 line) const;

private:
    QString m_name;
    std::shared_ptr<UConverter> m_converter;
    /// The first half of a pair whose second is yet to come, or 0.
    char16_t m_leadSurrogate = 0;
};

} // namespace twstats
