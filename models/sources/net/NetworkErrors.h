#pragma once

#include "models/base/Error.h"

#include <QSslError>

class QNetworkReply;

/// What to tell the user when a download fails.
namespace twstats {

int statusOf(const QNetworkReply& reply);

Error replyError(const QNetworkReply& reply, const QList<QSslError>& tlsErrors);
Error stalledError();
Error cutOffError();
Error tooLargeError(qint64 limit);

} // namespace twstats
