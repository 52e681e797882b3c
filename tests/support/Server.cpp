#include "tests/support/Server.h"

#include "models/base/Files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSslSocket>
#include <QTcpServer>

namespace twstats::test {
namespace {

class Listener : public QTcpServer {
public:
    std::function<QByteArray(const QByteArray&)> respond;
    QList<QSslCertificate> chain;
    QSslKey key;

protected:
    void incomingConnection(qintptr descriptor) override
    {
        QTcpSocket* socket = chain.isEmpty() ? new QTcpSocket(this) : new QSslSocket(this);
        socket->setSocketDescriptor(descriptor);
        if (auto* tls = qobject_cast<QSslSocket*>(socket)) {
            tls->setLocalCertificateChain(chain);
            tls->setPrivateKey(key);
            tls->setPeerVerifyMode(QSslSocket::VerifyNone);
            tls->startServerEncryption();
        }
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (!socket->peek(65536).contains("\r\n\r\n"))
                return;
            QByteArray response = respond(socket->readAll());
            const bool stalls = response.endsWith(Server::stall);
            socket->write(response.replace(Server::stall, ""));
            if (!stalls)
                socket->disconnectFromHost();
        });
    }
};

} // namespace

Server::Server(Handler handler, const QList<QSslCertificate>& chain, const QSslKey& key) : m_handler(std::move(handler))
{
    auto* listener = new Listener;
    listener->respond = [this](const QByteArray& request) { return respond(request); };
    listener->chain = chain;
    listener->key = key;
    listener->listen(QHostAddress::LocalHost);
    m_url = QString("%1://127.0.0.1:%2").arg(chain.isEmpty() ? "http" : "https").arg(listener->serverPort());
    listener->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.start();
}

Server::~Server()
{
    m_thread.quit();
    m_thread.wait();
    setHandler({}); // Under the lock, which unlike that wait is visible to ThreadSanitizer.
}

void Server::setHandler(Handler handler)
{
    const std::scoped_lock lock(m_mutex);
    m_handler = std::move(handler);
    m_requests.clear();
}

QByteArrayList Server::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QByteArray Server::respond(const QByteArray& request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests << request;
    return m_handler(request.split(' ').value(1), request);
}

QByteArray reply(int status, const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) +
           " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" + headers + "\r\n" +
           body;
}

Server::Handler always(const QByteArray& response)
{
    return [response](const QByteArray&, const QByteArray&) { return response; };
}

QByteArray portalReply(const QString& title, const QStringList& addresses)
{
    QJsonArray files;
    for (const QString& address : addresses)
        files << QJsonObject{{"resourceDescription", QFileInfo(address).baseName()},
                             {"resourceFormat", QFileInfo(address).suffix().toUpper()},
                             {"resourceDownloadUrl", address}};
    const QJsonObject result{{"title", title},
                             {"publisherOID", "2.16.886 | 範例部"},
                             {"dataProvider", "login"},
                             {"license", "1"},
                             {"distribution", files}};
    return reply(200, QJsonDocument({{"success", true}, {"result", result}}).toJson());
}

QByteArray unemploymentFile()
{
    return readResource(":/practice/unemployment.xml").replace("虛構失業率", "失業率");
}

QByteArray publishers(const QByteArray& path, const QByteArray& /*request*/)
{
    if (path.endsWith("/mp0101a07.xml"))
        return reply(200, unemploymentFile());
    if (path.endsWith("/103-112_student.csv"))
        return reply(200, readResource(":/practice/111-112_student.csv"));
    return path.endsWith("/110_student.csv") ? reply(200, readResource(":/practice/110_student.csv")) : reply(404);
}

} // namespace twstats::test
