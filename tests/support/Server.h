#pragma once

#include <QSslCertificate>
#include <QSslKey>
#include <QThread>

#include <functional>
#include <mutex>

namespace twstats::test {

/// An HTTP server on loopback, on a thread of its own, that sends whatever bytes the test gives it.
class Server {
public:
    /// Given the request's path and its whole text. After the reply the connection closes, unless it ends in `stall`.
    using Handler = std::function<QByteArray(const QByteArray& path, const QByteArray& request)>;
    static constexpr auto stall = "<stall>";

    /// With a chain, it speaks TLS.
    explicit Server(Handler handler, const QList<QSslCertificate>& chain = {}, const QSslKey& key = {});
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    QString url() const { return m_url; }
    void setHandler(Handler handler);
    QByteArrayList requests() const;

private:
    QByteArray respond(const QByteArray& request);

    mutable std::mutex m_mutex;
    Handler m_handler;
    QByteArrayList m_requests;
    QString m_url;
    QThread m_thread;
};

QByteArray reply(int status, const QByteArray& body = {}, const QByteArray& headers = {});
Server::Handler always(const QByteArray& response);
/// The portal's description of a dataset with these files. Each is named after its address's last part.
QByteArray portalReply(const QString& title, const QStringList& addresses);

/// The practice data, as the publishers' files of the real datasets.
QByteArray unemploymentFile();
QByteArray publishers(const QByteArray& path, const QByteArray& request);

} // namespace twstats::test
