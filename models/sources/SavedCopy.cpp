#include "models/sources/SavedCopy.h"

#include "models/base/Files.h"
#include "models/read/Limits.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QDir>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace twstats {
namespace {

constexpr int formatVersion = 1;

qint64 checksum(const QByteArray& bytes)
{
    return qint64(XXH3_64bits(bytes.constData(), size_t(bytes.size())));
}

} // namespace

const Download* SavedCopy::find(const QString& address) const
{
    const auto found = std::ranges::find(files, address, &Download::address);
    return found != files.end() ? &*found : nullptr;
}

QByteArrayList SavedCopy::bodies() const
{
    QByteArrayList all;
    for (const Download& file : files)
        all << file.body;
    return all;
}

QString CopyStore::pathOf(const QString& key) const
{
    const QByteArray hash = QCryptographicHash::hash((m_mirror + '\n' + key).toUtf8(), QCryptographicHash::Sha256);
    return m_folder + "/downloads/" + hash.toHex().left(32) + ".cbor";
}

std::optional<SavedCopy> CopyStore::load(const QString& key) const
{
    const QString path = pathOf(key);
    if (!QFile::exists(path))
        return {};
    const QCborMap map = QCborValue::fromCbor(readWholeFile(path, limits::fileBytes)).toMap();
    SavedCopy copy{{}, QDateTime::fromSecsSinceEpoch(map.value("fetched").toInteger()), {}};
    copy.hasAllPages = map.value("all-pages").toBool();
    bool isWhole = map.value("version") == formatVersion;
    for (const QCborValue file : map.value("files").toArray()) {
        copy.files.push_back({file["address"].toString(), file["body"].toByteArray(), file["etag"].toByteArray(),
                              file["modified"].toByteArray()});
        isWhole = isWhole && checksum(copy.files.back().body) == file["xxh3"].toInteger();
    }
    for (const QCborValue failure : map.value("failures").toArray())
        copy.failures[int(failure["year"].toInteger())] = {failure["zh"].toString(), failure["en"].toString()};
    if (!isWhole || copy.files.empty())
        fail({.what = [] { return Tr::tr("The saved copy is damaged."); }, .file = path});
    return copy;
}

void CopyStore::save(const QString& key, const SavedCopy& copy) const
{
    QCborArray files;
    for (const Download& file : copy.files)
        files << QCborMap{{"address", file.address},
                          {"body", file.body},
                          {"xxh3", checksum(file.body)},
                          {"etag", file.etag},
                          {"modified", file.lastModified}};
    QCborArray failures;
    for (const auto& [year, reason] : copy.failures)
        failures << QCborMap{{"year", year}, {"zh", reason.chinese}, {"en", reason.english}};
    const QCborMap map{{"version", formatVersion},
                       {"fetched", copy.fetched.toSecsSinceEpoch()},
                       {"all-pages", copy.hasAllPages},
                       {"files", files},
                       {"failures", failures}};
    QDir().mkpath(QFileInfo(pathOf(key)).path());
    writeWholeFile(pathOf(key), map.toCborValue().toCbor());
}

void CopyStore::remove(const QString& key) const
{
    QFile::remove(pathOf(key));
}

} // namespace twstats
