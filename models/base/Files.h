#pragma once

#include "models/base/Error.h"

class QIODevice;

/// These call fail() with the file's name and the cause.
namespace twstats {

/// An http or https address, rather than a path.
bool isAddress(const QString& location);

QByteArray readWholeFile(const QString& path, qint64 mostBytes);

/// A file that is built into the program.
QByteArray readResource(const QString& path);
/// Such a file as lines of cells between tabs, less the empty lines and those that start with #.
std::vector<QStringList> readResourceTable(const QString& path);

/// The file is replaced only if all of it was written. If `write` throws, the old file stays as it was.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeWholeFile(const QString& path, const QByteArray& bytes);

/// The system's reason for a failure, in the user's language where it is a common one.
Message reasonFor(int errorNumber, const QString& systemText);

} // namespace twstats
