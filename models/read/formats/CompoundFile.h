#pragma once

#include <QByteArray>

#include <optional>

namespace twstats {

/// A stream at the top of an OLE compound file, read through libolecf; nothing if the file has none of that name.
std::optional<QByteArray> compoundFileStream(const QByteArray& file, std::string_view name);

} // namespace twstats
