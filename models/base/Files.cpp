#include "models/base/Files.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>

namespace twstats {
namespace {

/// QSaveFile alone takes a large write that a full disk cut short for a success, and commits the stump.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// The errno of the first write that failed, which may have been on another thread.
    int failure = 0;

protected:
    qint64 writeData(const char* data, qint64 length) override
    {
        const qint64 written = QSaveFile::writeData(data, length);
        if (written != length && failure == 0) {
            failure = errno;
            cancelWriting();
        }
        return written;
    }
};

} // namespace

bool isAddress(const QString& location)
{
    return location.startsWith("http://", Qt::CaseInsensitive) || location.startsWith("https://", Qt::CaseInsensitive);
}

Message reasonFor(int errorNumber, const QString& systemText)
{
    return [=] {
        switch (errorNumber) {
        case ENOENT:
        case ENOTDIR:
            return Tr::tr("there is no such file or folder");
        case EACCES:
        case EPERM:
        case EROFS:
            return Tr::tr("permission is denied");
        case ENOSPC:
        case EFBIG:
            return Tr::tr("the disk is full");
        case EISDIR:
            return Tr::tr("it is a folder");
        default:
            return systemText;
        }
    };
}

QByteArray readWholeFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    errno = 0;
    if (!file.open(QIODevice::ReadOnly)) {
        const Message reason = reasonFor(errno, file.errorString());
        fail({.what = [reason] { return Tr::tr("It could not be read (%1).").arg(reason()); },
              .cause = file.exists() ? Error::Cause::Other : Error::Cause::NotFound,
              .file = QDir::toNativeSeparators(path)});
    }
    if (file.size() > mostBytes)
        fail({.what = [mostBytes] { return Tr::tr("It is larger than the limit of %L1 bytes.").arg(mostBytes); },
              .file = QDir::toNativeSeparators(path)});
    return file.readAll();
}

QByteArray readResource(const QString& path)
{
    return readWholeFile(path, std::numeric_limits<qint64>::max());
}

std::vector<QStringList> readResourceTable(const QString& path)
{
    std::vector<QStringList> lines;
    for (const QString& line : QString(readResource(path)).remove('\r').split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#'))
            lines.push_back(line.split('\t'));
    }
    return lines;
}

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write)
{
    WholeSaveFile file(path);
    const auto failToWrite = [&] {
        const Message reason = reasonFor(QFileInfo(path).isDir() ? EISDIR
                                         : file.failure != 0     ? file.failure
                                                                 : errno,
                                         file.errorString());
        fail({.what = [reason] { return Tr::tr("It could not be written (%1).").arg(reason()); },
              .advice = [] { return Tr::tr("Choose another folder, or make room."); },
              .file = QDir::toNativeSeparators(path)});
    };
    errno = 0;
    if (!file.open(QIODevice::WriteOnly))
        failToWrite();
    write(file);
    // Flushed first, so that a disk that fills up on the last buffered bytes is noticed before the rename.
    if (!file.flush() || file.failure != 0 || !file.commit())
        failToWrite();
}

void writeWholeFile(const QString& path, const QByteArray& bytes)
{
    writeAtomically(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace twstats
