#pragma once

#include "models/base/Progress.h"

#include <QIODevice>
#include <QStringDecoder>
#include <QStringEncoder>

#include <string>

namespace twstats {

/// A text file as blocks of UTF-8. A UTF-8 file is passed through unchecked, because its reader can check
/// the distinct cells in a fraction of the time.
class TextStream {
public:
    /// With no `encoding`, an XML declaration or else ICU names it. The device must be seekable.
    TextStream(QIODevice& device, const QString& encoding, Progress& progress);

    const QString& encoding() const { return m_encoding; }
    qint64 fileSize() const { return m_device.size(); }

    /// The start of the text, until the first read().
    std::string_view head() const { return m_head; }
    void skipLine();

    /// Appends a block, which may end inside a character. False at the end.
    bool read(std::string& out);

    [[noreturn]] void failToDecode(qint64 line) const;

private:
    bool readFromDevice(std::string& out, qint64 bytes);

    QIODevice& m_device;
    Progress& m_progress;
    QString m_encoding;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::string m_head;
    qint64 m_line = 1;
};

} // namespace twstats
