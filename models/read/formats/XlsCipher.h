#pragma once

#include <QByteArray>

namespace twstats::xls {

/// Excel encrypts a workbook that is only protected against changes with a fixed, published password, and opens it
/// without asking. Decrypts the stream of such a workbook, leaves a plain one alone, and fails for any other.
void decryptIfOnlyProtected(QByteArray& stream);

} // namespace twstats::xls
