#pragma once

#include <memory>
#include <string_view>

class QIODevice;
struct archive;

namespace twstats {

/// Packs files straight into a device, through libarchive. A file may have up to 4 GB. Calls fail().
class ZipWriter {
public:
    explicit ZipWriter(QIODevice& out);

    void startFile(const char* name);
    void write(std::string_view bytes);
    /// Without this, what was written is no archive.
    void finish();

private:
    void check(bool succeeded) const;

    std::shared_ptr<archive> m_archive;
};

} // namespace twstats
