#include "tests/support/Server.h"
#include "tests/support/Support.h"
#include <QProcess>

using namespace twstats;
using namespace twstats::test;

namespace {

/// A certificate authority for one test run, made with the openssl program.
class Authority {
public:
    /// Self-signed if there is no issuer.
    QSslCertificate issue(const QString& name, const QString& issuer, const QString& extension, int days = 2)
    {
        writeWholeFile(m_folder.filePath("extension"), extension.toUtf8());
        run({"req", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=" + name, "-keyout",
             name + ".key", "-out", "request"});
        const QStringList signer = issuer.isEmpty() ? QStringList{"-key", name + ".key"}
                                                    : QStringList{"-CA", issuer + ".pem", "-CAkey", issuer + ".key"};
        run(QStringList{"x509", "-req", "-in", "request", "-days", QString::number(days), "-extfile", "extension",
                        "-out", name + ".pem"} +
            signer);
        return QSslCertificate(readResource(m_folder.filePath(name + ".pem")));
    }

    QSslKey key(const QString& name) const { return {readResource(m_folder.filePath(name + ".key")), QSsl::Ec}; }

private:
    void run(const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start("openssl", arguments);
        process.waitForFinished();
    }

    QTemporaryDir m_folder;
};

constexpr auto forLoopback = "subjectAltName=IP:127.0.0.1";

/// Goes straight to the test's own server, since a mirror would put its own rule on redirects.
QString fetchFrom(const Server& server, const QList<QSslCertificate>& extra)
{
    Progress progress;
    const auto result =
        attempt([&] { return Downloader({.extraCertificates = extra}, progress).get(server.url() + "/a"); });
    return result ? result->body : result.error().what();
}

} // namespace

class TlsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        m_root = m_authority.issue("root", {}, "basicConstraints=critical,CA:true");
        m_intermediate = m_authority.issue("intermediate", "root", "basicConstraints=critical,CA:true");
    }

    void anOmittedIntermediateNeedsSupplyingAndATrustedRoot()
    {
        const QSslCertificate leaf = m_authority.issue("leaf", "intermediate", forLoopback);
        const Server server(always(reply(200, "data")), {leaf}, m_authority.key("leaf"));
        QCOMPARE(fetchFrom(server, {m_root, m_intermediate}), "data");
        QVERIFY(fetchFrom(server, {m_root}).contains("not from a trusted"));
        QVERIFY(fetchFrom(server, {m_intermediate}).contains("not from a trusted"));
    }

    void badCertificatesAreRefusedByName()
    {
        const auto refusal = [this](const QString& issuer, const QString& extension, int days) {
            const QSslCertificate leaf = m_authority.issue("leaf", issuer, extension, days);
            return fetchFrom(Server(always(reply(200, "data")), {leaf}, m_authority.key("leaf")), {m_root});
        };
        QVERIFY(refusal("root", forLoopback, -1).contains("out of date"));
        QVERIFY(refusal({}, forLoopback, 2).contains("not from a trusted"));
        QVERIFY(refusal("root", "subjectAltName=DNS:other.invalid", 2).contains("another host"));
    }

    void aRedirectFromHttpsToHttpIsNotFollowed()
    {
        const Server plain(always(reply(200, "data")));
        const QSslCertificate leaf = m_authority.issue("leaf", "root", forLoopback);
        const Server server(always(reply(302, {}, "Location: " + plain.url().toUtf8() + "/a\r\n")), {leaf},
                            m_authority.key("leaf"));
        QVERIFY(fetchFrom(server, {m_root}).contains("not safe"));
        QVERIFY(plain.requests().isEmpty());
    }

    void theBuiltInIntermediateIsThePublishers()
    {
        QCOMPARE(QSslCertificate(readResource(":/certificates/twca-secure-ssl.pem"))
                     .digest(QCryptographicHash::Sha256)
                     .toHex(),
                 "1a2c75fd096e0499e9ff6ac74e526f61eaae3edfc8c2ea4436fee0c24d8b7d0e");
    }

private:
    Authority m_authority;
    QSslCertificate m_root;
    QSslCertificate m_intermediate;
};

QTEST_GUILESS_MAIN(TlsTest)
#include "TlsTest.moc"
