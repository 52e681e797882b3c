#include "models/base/Error.h"

namespace twstats {

QString Error::summary() const
{
    QString place = file;
    if (line > 0 && column > 0)
        place = Tr::tr("%1, line %2, column %3").arg(file, QString::number(line), QString::number(column));
    else if (line > 0)
        place = Tr::tr("%1, line %2").arg(file, QString::number(line));
    return place.isEmpty() ? what() : Tr::tr("%1: %2").arg(place, what());
}

QString Error::text() const
{
    return advice ? Tr::tr("%1 %2", "two sentences").arg(summary(), advice()) : summary();
}

void fail(Error error)
{
    throw Failure(std::move(error));
}

Error outOfMemory()
{
    return {[] { return Tr::tr("There is not enough memory."); },
            [] { return Tr::tr("Close other programs, or use a smaller file."); }};
}

Error currentError()
{
    QString detail;
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.error;
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& other) {
        detail = QString::fromLocal8Bit(other.what());
    } catch (...) {
        detail = "?";
    }
    return {[detail] { return Tr::tr("A fault in the program stopped this (%1).").arg(detail); },
            [] { return Tr::tr("Nothing has been changed. Please report it."); }};
}

} // namespace twstats
