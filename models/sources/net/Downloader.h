#pragma once

#include "models/base/Progress.h"

#include <QSslCertificate>
#include <QUrl>

#include <chrono>
#include <memory>

class QNetworkAccessManager;

namespace twstats {

struct NetworkOptions {
    /// A folder or an http(s) address. https://host/path is then fetched from MIRROR/host/path, and from nowhere else.
    QString mirror = {};
    std::chrono::milliseconds stallLimit = std::chrono::seconds(30);
    std::chrono::milliseconds firstRetryDelay{400};
    qint64 sizeLimit = 1'000'000'000;
    /// Trusted besides the system's. Only an intermediate that leads to a trusted root has any effect, or a root.
    /// If unset, the intermediate that ws.dgbas.gov.tw fails to send.
    std::optional<QList<QSslCertificate>> extraCertificates = {};
};

struct Download {
    /// The publisher's address, even with a mirror.
    QString address;
    QByteArray body = {};
    /// With these, the next request can ask whether anything has changed.
    QByteArray etag = {};
    QByteArray lastModified = {};
    /// The address of the next page, if a Link header gave one. Not saved.
    QString next = {};
};

/// The path of an address inside a mirror's folder. It never leads out of the folder.
QString mirrorPath(const QUrl& address);

/// Fetches on the calling thread, which waits. Failures name the address and say what to do next.
class Downloader {
public:
    Downloader(NetworkOptions options, Progress& progress);
    ~Downloader();

    /// Returns `previous` if the server says that it is still current.
    Download get(const QString& address, const Download* previous = nullptr);
    /// The same for one of many pages, whose progress as a whole the caller reports.
    Download getPart(const QString& address);
    qint64 sizeLimit() const { return m_options.sizeLimit; }

private:
    Download fromServer(const QUrl& url, const Download* previous);

    NetworkOptions m_options;
    Progress& m_progress;
    bool m_reportsBytes = true;
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace twstats
