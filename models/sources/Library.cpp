#include "models/sources/Library.h"

#include "models/base/Files.h"
#include "models/base/Parallel.h"
#include "models/engine/Evaluate.h"
#include "models/sources/Fetch.h"
#include "models/sources/adapters/Adapter.h"
#include "models/table/Concatenate.h"
#include "models/view/ViewFile.h"

#include <algorithm>

namespace twstats {
namespace {

/// A file from disk or from an address, which gets a dataset's adapter if it has its columns.
void takeFile(ReadTable file, Loaded& loaded)
{
    const QString& location = loaded.source.location;
    loaded.dataset = recognise(file, QFileInfo(location).fileName());
    if (loaded.dataset != nullptr)
        file.table = combineFiles(*loaded.dataset, {adaptFile(*loaded.dataset, file, location)});
    loaded.slice = Slice::whole(std::move(file.table));
    loaded.report = std::move(file.report);
}

void noteMissingYears(Loaded& loaded)
{
    const std::vector<int> years = academicYears(*loaded.slice.table);
    const std::map<int, Name>& failures = loaded.copy.failures;
    // A year after the last that was found is not yet published, unless the server failed to say so.
    const auto firstFailureAfter = failures.upper_bound(years.back());
    const int last = firstFailureAfter != failures.end() ? firstFailureAfter->first : years.back();
    QStringList missing;
    QStringList old;
    for (int year = loaded.dataset->firstYear; year <= last; ++year) {
        if (!std::ranges::binary_search(years, year))
            missing << QString::number(year);
        else if (failures.contains(year))
            old << QString::number(year);
    }
    const Name reason = failures.empty() ? Name() : failures.begin()->second;
    if (!missing.isEmpty())
        loaded.notices.emplace_back([=] {
            return Tr::tr("%1 %2", "two sentences")
                .arg(
                    Tr::tr("No data could be found for academic year %1, which is left as a gap.").arg(listed(missing)),
                    reason.text())
                .trimmed();
        });
    if (!old.isEmpty())
        loaded.notices.emplace_back(
            [=] { return Tr::tr("Academic year %1 is from an earlier download.").arg(listed(old)); });
}

void takeDataset(const Dataset& dataset, const std::vector<Download>& files, Loaded& loaded, Progress& progress)
{
    std::vector<Table> tables(files.size());
    std::vector<ReadReport> reports(files.size());
    parallelFor(files.size(), [&](size_t index) {
        concerning(files[index].address, [&] {
            ReadTable file = readTable(files[index].body, {}, progress);
            tables[index] = adaptFile(dataset, file, files[index].address);
            reports[index] = std::move(file.report);
        });
    });
    for (const ReadReport& report : reports)
        std::ranges::copy(report.problems(), std::back_inserter(loaded.notices));
    loaded.dataset = &dataset;
    loaded.slice = Slice::whole(combineFiles(dataset, std::move(tables)));
    if (!dataset.yearlyAddress.isEmpty())
        noteMissingYears(loaded);
    // The portal's list is there to be searched, so its first keystroke should be as quick as the rest.
    const auto& columns = loaded.slice.table->columns;
    parallelFor(dataset.id == portalCatalogId ? columns.size() : 0,
                [&](size_t index) { columns[index].dictionary().containing("\x01"); });
}

} // namespace

Name Loaded::title() const
{
    if (dataset != nullptr)
        return dataset->name;
    if (!source.credit.title.isEmpty())
        return Name::same(source.credit.title);
    const auto titles = report.notes.mid(0, report.titleCount);
    const bool hasTitle =
        !titles.isEmpty() && !titles[0].contains(':') && !titles[0].contains("：") && !titles[0].startsWith('`');
    return Name::same(hasTitle ? titles[0].simplified()
                               : QFileInfo(isAddress(source.location) ? QUrl(source.location).path() : source.location)
                                     .completeBaseName());
}

Library::Library(NetworkOptions network, const QString& folder)
    : m_network(std::move(network)), m_folder(folder),
      m_store(folder, m_network.mirror.isEmpty() || isAddress(m_network.mirror) ? m_network.mirror
                                                                                : QDir(m_network.mirror).absolutePath())
{
}

LoadedPtr Library::open(const Source& source, Progress& progress)
{
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_recent, source, &Loaded::source);
        if (found != m_recent.end()) {
            std::rotate(m_recent.begin(), found, found + 1);
            return m_recent.front();
        }
    }
    return load(source, false, progress);
}

LoadedPtr Library::refresh(const Source& source, Progress& progress)
{
    return load(source, true, progress);
}

LoadedPtr Library::load(const Source& source, bool anew, Progress& progress)
{
    const Dataset* dataset = findDataset(source.location);
    Loaded loaded{source};
    if (dataset != nullptr && dataset->madeUp) {
        std::vector<Download> files;
        for (const QString& resource : dataset->addresses)
            files.push_back({resource, readResource(resource)});
        takeDataset(*dataset, files, loaded, progress);
    } else if (dataset != nullptr || isAddress(source.location)) {
        loaded = download(source, anew, progress);
    } else {
        loaded.modified = QFileInfo(source.location).lastModified();
        takeFile(readFile(source.location, source.options, progress), loaded);
    }

    auto shared = std::make_shared<const Loaded>(std::move(loaded));
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recent, [&](const LoadedPtr& other) {
        return other->source.location == source.location && (anew || other->source == source);
    });
    m_recent.push_front(shared);
    // The newest stays whatever its size; older ones only while they are small.
    constexpr size_t mostCellsKept = 50'000'000;
    constexpr size_t mostKept = 8;
    size_t cells = 0;
    for (size_t at = 1; at < m_recent.size(); ++at) {
        cells += m_recent[at]->slice.size() * m_recent[at]->slice.table->columns.size();
        if (cells > mostCellsKept || at == mostKept)
            m_recent.resize(at);
    }
    return shared;
}

Loaded Library::download(const Source& source, bool anew, Progress& progress)
{
    const Dataset* dataset = findDataset(source.location);
    Loaded loaded{source};
    loaded.mirror = m_network.mirror;
    const auto saved = attempt([&] { return m_store.load(source.location); });
    const SavedCopy* previous = saved && *saved ? &**saved : nullptr;
    if (previous != nullptr && !anew) {
        loaded.copy = *previous;
    } else {
        Downloader downloader(m_network, progress);
        loaded.copy = dataset != nullptr ? fetchDataset(*dataset, previous, downloader, progress)
                                         : fetchAddress(source, previous, downloader, progress);
        if (!saved)
            loaded.notices.emplace_back(
                [] { return Tr::tr("The saved copy was damaged, so it was downloaded again."); });
        const auto stored = attempt([&] {
            m_store.save(source.location, loaded.copy);
            return true;
        });
        if (!stored && anew)
            fail(stored.error());
        if (!stored)
            loaded.notices.emplace_back([error = stored.error()] {
                return Tr::tr("The download could not be saved for next time. %1").arg(error.summary());
            });
    }
    if (dataset != nullptr)
        takeDataset(*dataset, loaded.copy.files, loaded, progress);
    else
        takeFile(concerning(source.location,
                            [&] { return readTable(loaded.copy.files.front().body, source.options, progress); }),
                 loaded);
    return loaded;
}

ReadTable Library::readAsItIs(const Source& source, Progress& progress)
{
    if (findDataset(source.location) != nullptr) {
        const LoadedPtr loaded = open(source, progress);
        ReadTable whole{*loaded->slice.table, {}};
        whole.report.warnings = loaded->notices;
        return whole;
    }
    if (isAddress(source.location))
        return readTable(open(source, progress)->copy.files.front().body, source.options, progress);
    return readFile(source.location, source.options, progress);
}

Slice Library::table(const Source& source, Progress& progress, int depth)
{
    if (!isViewFile(source.location))
        return open(source, progress)->slice;
    constexpr int deepest = 4;
    if (depth > deepest)
        fail({.what = [] { return Tr::tr("Saved views use one another in a circle."); }, .file = source.location});
    const View view = readViewFile(source.location);
    const auto loadDeeper = [&](const Source& other) { return table(other, progress, depth + 1); };
    const Outcome outcome = evaluate(view, loadDeeper(view.source), loadDeeper, progress);
    if (outcome.error)
        concerning(source.location, [&] { fail(*outcome.error); });
    Table shown = *outcome.result().table;
    shown.columns.clear();
    for (const size_t index : outcome.columns)
        shown.columns.push_back(outcome.result().table->columns[index]);
    return Slice::whole(gathered(shown, *outcome.result().rows));
}

void Library::dropChangedFiles()
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recent, [](const LoadedPtr& loaded) {
        return loaded->modified.isValid() && loaded->modified != QFileInfo(loaded->source.location).lastModified();
    });
}

void Library::forget(const Source& source)
{
    m_store.remove(source.location);
    if (QFileInfo(source.location).dir() == QDir(pastedFolder()))
        QFile::remove(source.location);
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recent, [&](const LoadedPtr& other) { return other->source.location == source.location; });
}

QString resolveLocation(const QString& typed)
{
    return findDataset(typed) != nullptr || isAddress(typed) ? typed : QFileInfo(typed).absoluteFilePath();
}

} // namespace twstats
