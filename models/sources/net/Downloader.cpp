#include "models/sources/net/Downloader.h"

#include "models/base/Files.h"
#include "models/sources/net/NetworkErrors.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

namespace twstats {
namespace {

using namespace std::chrono_literals;

constexpr auto pollInterval = 20ms;

QNetworkRequest requestFor(const QUrl& url, const Download* previous, const NetworkOptions& options)
{
    QNetworkRequest request(url);
    // data.gov.tw turns away the names that HTTP libraries give themselves.
    request.setHeader(QNetworkRequest::UserAgentHeader, "Mozilla/5.0 (compatible; twstats/" TWSTATS_VERSION ")");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, options.mirror.isEmpty()
                                                                       ? QNetworkRequest::NoLessSafeRedirectPolicy
                                                                       : QNetworkRequest::SameOriginRedirectPolicy);
    request.setMaximumRedirectsAllowed(10);
    // Tables compress so well that Qt would take them for a bomb. The size limit guards instead.
    request.setDecompressedSafetyCheckThreshold(-1);
    if (previous != nullptr && !previous->etag.isEmpty())
        request.setRawHeader("If-None-Match", previous->etag);
    if (previous != nullptr && !previous->lastModified.isEmpty())
        request.setRawHeader("If-Modified-Since", previous->lastModified);
    // An http address may lead to an https one, but not within a mirror.
    if (url.scheme() == "https" || options.mirror.isEmpty()) {
        // Naming any certificate turns the system's off, so they are named too.
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setCaCertificates(QSslConfiguration::systemCaCertificates() +
                              options.extraCertificates.value_or(
                                  QSslCertificate::fromData(readResource(":/certificates/twca-secure-ssl.pem"))));
        request.setSslConfiguration(tls);
    }
    return request;
}

/// Runs the transfer to its end, and returns the body.
QByteArray receive(QNetworkReply& reply, const NetworkOptions& options, const Progress& progress,
                   const std::function<void(qint64, qint64)>& report)
{
    QByteArray body;
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(pollInterval);
    reply.setReadBufferSize(qint64(16) * 1024 * 1024);
    for (QDeadlineTimer stall(options.stallLimit);; loop.exec()) {
        progress.check();
        const qint64 declared = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        while (reply.bytesAvailable() > 0 && body.size() <= options.sizeLimit) {
            body += reply.read(qint64(1024) * 1024);
            stall.setRemainingTime(options.stallLimit);
        }
        report(body.size(), declared);
        if (std::max<qint64>(body.size(), declared) > options.sizeLimit)
            fail(tooLargeError(options.sizeLimit));
        if (reply.isFinished())
            return body;
        if (stall.hasExpired())
            fail(stalledError());
    }
}

QString nextLinkOf(const QNetworkReply& reply)
{
    static const QRegularExpression next(R"(<([^>]*)>[^<]*rel="?next)");
    return next.match(reply.rawHeader("Link")).captured(1);
}

/// How long to wait before trying again; nothing if that cannot help, or if the server asks for too long.
std::optional<std::chrono::milliseconds> retryDelay(const QNetworkReply& reply, std::chrono::milliseconds backOff)
{
    const int status = statusOf(reply);
    if (status != 429 && status != 500 && status != 502 && status != 503 && status != 504)
        return {};
    const QString asked = reply.rawHeader("Retry-After");
    const QDateTime until = QDateTime::fromString(QString(asked).replace("GMT", "+0000"), Qt::RFC2822Date);
    const std::chrono::seconds wait(until.isValid() ? QDateTime::currentDateTime().secsTo(until) + 1 : asked.toInt());
    return wait > 30s ? std::nullopt : std::optional(std::max<std::chrono::milliseconds>(wait, backOff));
}

} // namespace

QString mirrorPath(const QUrl& address)
{
    QStringList parts = QString(address.host() + address.path()).replace('\\', '/').split('/', Qt::SkipEmptyParts);
    parts.removeAll("..");
    return parts.join('/') + (address.hasQuery() ? '@' + QString(QUrl::toPercentEncoding(address.query())) : QString());
}

Downloader::Downloader(NetworkOptions options, Progress& progress) : m_options(std::move(options)), m_progress(progress)
{
}

Downloader::~Downloader() = default;

Download Downloader::get(const QString& address, const Download* previous)
{
    m_progress.check();
    m_progress.setDownloading(true);
    const auto done = qScopeGuard([this] { m_progress.setDownloading(false); });
    QUrl url(address);
    if (!isAddress(address) || !url.isValid() || url.host().isEmpty())
        fail({.what = [] { return Tr::tr("This is not an http or https address."); }, .file = address});
    if (!m_options.mirror.isEmpty() && !isAddress(m_options.mirror))
        return {address, readWholeFile(QDir(m_options.mirror).filePath(mirrorPath(url)), m_options.sizeLimit)};
    if (!m_options.mirror.isEmpty()) {
        QUrl mirrored(m_options.mirror);
        mirrored.setPath(
            QDir::cleanPath(mirrored.path(QUrl::FullyEncoded) + '/' + url.host() + url.path(QUrl::FullyEncoded)),
            QUrl::TolerantMode);
        mirrored.setQuery(url.hasQuery() ? url.query(QUrl::FullyEncoded) : QString());
        url = mirrored;
    }
    Download download = concerning(url.toDisplayString(), [&] { return fromServer(url, previous); });
    download.address = address;
    return download;
}

Download Downloader::getPart(const QString& address)
{
    const QScopedValueRollback quiet(m_reportsBytes, false);
    return get(address);
}

Download Downloader::fromServer(const QUrl& url, const Download* previous)
{
    if (!m_network)
        m_network = std::make_unique<QNetworkAccessManager>();
    constexpr int mostTries = 3;
    auto backOff = m_options.firstRetryDelay;
    for (int tries = 1;; ++tries, backOff *= 3) {
        const std::unique_ptr<QNetworkReply> reply(m_network->get(requestFor(url, previous, m_options)));
        QList<QSslError> tlsErrors;
        QObject::connect(reply.get(), &QNetworkReply::sslErrors, reply.get(),
                         [&](const QList<QSslError>& errors) { tlsErrors = errors; });
        QByteArray body = receive(*reply, m_options, m_progress, [this](qint64 done, qint64 total) {
            if (m_reportsBytes)
                m_progress.report(done, total);
        });
        if (statusOf(*reply) == 304 && previous != nullptr)
            return *previous;
        if (reply->error() == QNetworkReply::NoError && statusOf(*reply) == 200)
            return {
                {}, std::move(body), reply->rawHeader("ETag"), reply->rawHeader("Last-Modified"), nextLinkOf(*reply)};
        const auto delay = retryDelay(*reply, backOff);
        if (!delay || tries == mostTries)
            fail(replyError(*reply, tlsErrors));
        for (const QDeadlineTimer wait(*delay); !wait.hasExpired(); QThread::msleep(pollInterval.count()))
            m_progress.check();
    }
}

} // namespace twstats
