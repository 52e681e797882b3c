#include "models/sources/Downloads.h"

#include "models/base/Files.h"
#include "models/sources/Fetch.h"
#include "models/sources/net/Paging.h"

#include <QDir>

namespace twstats {
namespace {

Error lossError(const Message& what, const QString& location)
{
    return {.what = what,
            .advice =
                [] {
                    return Tr::tr(
                        "The saved copy is kept. If the publisher meant this, take the new one with --accept-loss.");
                },
            .cause = Error::Cause::Loss,
            .file = location};
}

Notice noticeOfOldCopy(const Error& error, const QDateTime& fetched)
{
    return {[error, date = fetched.date().toString(Qt::ISODate)] {
        return Tr::tr("This is the copy downloaded on %1, as it could not be refreshed. %2")
            .arg(date, error.cause == Error::Cause::Loss ? error.text() : error.summary());
    }};
}

} // namespace

Downloads::Downloads(NetworkOptions network, const QString& folder)
    : m_network(std::move(network)),
      m_store(folder, m_network.mirror.isEmpty() || isAddress(m_network.mirror) ? m_network.mirror
                                                                                : QDir(m_network.mirror).absolutePath())
{
}

SavedCopy Downloads::fetch(const SourceFile& file, const SavedCopy* previous, Loss loss, Progress& progress) const
{
    Downloader downloader(m_network, progress);
    if (const QString id = portalIdIn(file.location); !id.isEmpty())
        return {{downloader.get(listingAddress(id))}, QDateTime::currentDateTime(), {}};
    const FetchContext context{previous, loss, downloader, progress};
    const Dataset* dataset = findDataset(file.location);
    Result<SavedCopy> copy =
        attempt([&] { return dataset != nullptr ? fetchDataset(*dataset, context) : fetchAddress(file, context); });
    if (!copy)
        fail(copy.error().cause == Error::Cause::Loss ? lossError(copy.error().what, file.location) : copy.error());
    return std::move(*copy);
}

Loaded Downloads::load(const SourceFile& file, Renewal renewal, const std::function<Loaded(const SavedCopy&)>& read,
                       Progress& progress) const
{
    const auto saved = attempt([&] { return m_store.load(file.location); });
    const SavedCopy* previous = saved && *saved ? &**saved : nullptr;
    if (previous != nullptr && !previous->hasAllPages && isAddress(file.location) &&
        mayBeOnePage(previous->files.front(), file.options, progress))
        previous = nullptr;
    const bool isAsked = renewal.when == Renewal::When::Always;
    if (previous != nullptr && !isAsked &&
        (renewal.when == Renewal::When::Never || !previous->isOlderThan(freshDaysOf(file.location))))
        return read(*previous);

    SavedCopy current;
    Result<Loaded> loaded = attempt([&] {
        current = fetch(file, previous, renewal.loss, progress);
        Loaded fresh = read(current);
        if (previous == nullptr || renewal.loss == Loss::Accept || previous->bodies() == current.bodies())
            return fresh;
        const Result<Loaded> before = attempt([&] { return read(*previous); });
        if (const Message lost = before ? lossBetween(*before->slice.table, *fresh.slice.table) : Message())
            fail(lossError(lost, file.location));
        return fresh;
    });
    // A cancel above must not pass for an old copy that cannot be read.
    progress.check();
    if (!loaded && (previous == nullptr || isAsked))
        fail(loaded.error());
    if (!loaded) {
        Loaded old = read(*previous);
        old.notices.insert(old.notices.begin(), noticeOfOldCopy(loaded.error(), previous->fetched));
        return old;
    }

    const auto stored = attempt([&] { m_store.save(file.location, current); });
    if (!stored && isAsked)
        fail(stored.error());
    std::vector<Notice>& notices = loaded->notices;
    if (!stored)
        notices.insert(notices.begin(), {[error = stored.error()] {
                           return Tr::tr("The download could not be saved for next time. %1").arg(error.summary());
                       }});
    if (!saved)
        notices.insert(notices.begin(),
                       {[] { return Tr::tr("The saved copy was damaged, so it was downloaded again."); }});
    return std::move(*loaded);
}

} // namespace twstats
