#pragma once

#include "models/base/Progress.h"
#include "models/read/Encoding.h"

#include <QIODevice>

#include <string>

namespace twstats {

/// A text file as blocks of UTF-8. A UTF-8 file is passed through unchecked, because its reader can check
/// the distinct cells in a fraction of the time.
class TextStream {
public:
    /// With no `encoding`, an XML declaration or else ICU names it, and text that seems to be in none of ours
    /// is refused. The device must be seekable.
    TextStream(QIODevice& device, const QString& encoding, Progress& progress);

    const QString& encoding() const { return m_decoder.name(); }
    qint64 fileSize() const { return m_device.size(); }

    /// The start of the text, until the first read().
    std::string_view head() const { return m_head; }
    void skipLine();

    /// Appends a block, which may end inside a character. False at the end.
    bool read(std::string& out);
    /// All of the text, which is then certain to be UTF-8.
    std::string readAllChecked();
    std::string readAll();

    /// Fails, naming the line within `text`, if it is not UTF-8.
    void requireUtf8(std::string_view text) const;

private:
    bool readFromDevice(std::string& out, qint64 bytes);

    QIODevice& m_device;
    Progress& m_progress;
    Decoder m_decoder;
    std::string m_bytes;
    std::string m_head;
    qint64 m_line = 1;
};

} // namespace twstats
