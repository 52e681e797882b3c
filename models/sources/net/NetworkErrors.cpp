#include "models/sources/net/NetworkErrors.h"

#include <QNetworkReply>

namespace twstats {
namespace {

QString tryLater()
{
    return Tr::tr("Try again later.");
}

QString useBrowser()
{
    return Tr::tr("Download the file in a browser, and open it here.");
}

Error unreachable(Message what, Message advice)
{
    return {.what = std::move(what), .advice = std::move(advice), .cause = Error::Cause::Unreachable};
}

Error certificateError(QSslError::SslError error)
{
    const auto what = [error] {
        if (error == QSslError::CertificateExpired || error == QSslError::CertificateNotYetValid)
            return Tr::tr("The server's certificate is out of date.");
        if (error == QSslError::HostNameMismatch)
            return Tr::tr("The server's certificate is for another host.");
        return Tr::tr("The server's certificate is not from a trusted authority.");
    };
    return unreachable(
        what, [] { return Tr::tr("Nothing was downloaded. Check this computer's clock, or try again later."); });
}

Error statusError(int status)
{
    if (status == 404 || status == 410)
        return {.what = [status] { return Tr::tr("The server has no such file (%1).").arg(status); },
                .advice = [] { return Tr::tr("It may have moved: look for it on data.gov.tw."); },
                .cause = Error::Cause::NotFound};
    if (status == 401 || status == 403)
        return {[status] { return Tr::tr("The server refused the request (%1).").arg(status); }, useBrowser};
    if (status == 429)
        return unreachable([] { return Tr::tr("The server has had too many requests (429)."); }, tryLater);
    return {[status] { return Tr::tr("The server has a fault (%1).").arg(status); }, tryLater};
}

} // namespace

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

Error replyError(const QNetworkReply& reply, const QList<QSslError>& tlsErrors)
{
    const int status = statusOf(reply);
    if (!tlsErrors.isEmpty())
        return certificateError(tlsErrors.front().error());
    switch (reply.error()) {
    case QNetworkReply::TooManyRedirectsError:
        return {[] { return Tr::tr("The server keeps redirecting the request."); }, useBrowser};
    case QNetworkReply::InsecureRedirectError:
    case QNetworkReply::ProtocolUnknownError:
        return {[] { return Tr::tr("The server redirects to an address that is not safe to follow."); }, useBrowser};
    case QNetworkReply::RemoteHostClosedError:
        return cutOffError();
    default:
        break;
    }
    if (status != 0)
        return status == 200 ? cutOffError() : statusError(status);
    return unreachable([] { return Tr::tr("The server could not be reached."); },
                       [] { return Tr::tr("Check the network connection and the proxy settings, and try again."); });
}

Error stalledError()
{
    return unreachable([] { return Tr::tr("The server stopped answering."); }, tryLater);
}

Error cutOffError()
{
    return {[] { return Tr::tr("The download was cut off."); }, tryLater};
}

Error tooLargeError(qint64 limit)
{
    return {[limit] { return Tr::tr("It is larger than the limit of %L1 bytes.").arg(limit); }, useBrowser};
}

} // namespace twstats
